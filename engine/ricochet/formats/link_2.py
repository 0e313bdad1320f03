"""Version 2 of a Ricochet game's share code: version 1, with barriers after the board."""

from dataclasses import replace

from engine.formats import codes
from engine.ricochet import tiles
from engine.ricochet.board import Barrier, Slant
from engine.ricochet.formats import link_1
from engine.ricochet.rules import RicochetGame

SLANTS = (Slant.RISING, Slant.FALLING)


def write(game: RicochetGame) -> bytes:
    board, packer = game.puzzle.board, codes.Packer()
    squares = len(board.grid.squares)
    link_1.put_board(packer, board)
    packer.put(are_printed := board.barriers == tiles.own_barriers(board.grid))
    if not are_printed:
        packer.put_list([barrier.square for barrier in board.barriers], squares, squares)
        for barrier in board.barriers:
            packer.put(barrier.robot, link_1.MOST_ROBOTS)
            packer.put(SLANTS.index(barrier.slant))
    link_1.put_play(packer, game)
    return packer.data()


def read(data: bytes) -> RicochetGame:
    unpacker = codes.Unpacker(data)
    board = link_1.take_board(unpacker)
    squares = len(board.grid.squares)
    if unpacker.take():
        barriers = tiles.own_barriers(board.grid)
    else:
        barriers = tuple(
            Barrier(square, unpacker.take(link_1.MOST_ROBOTS), SLANTS[unpacker.take()])
            for square in unpacker.take_list(squares, squares)
        )
    return link_1.take_play(unpacker, replace(board, barriers=barriers))
