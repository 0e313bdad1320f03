"""Finding out which moves a student's Ricochet game obeys, and how they must be spelt."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple, TypeAlias

from engine.errors import IllegalMoveError
from engine.game import Game
from engine.grid import DIRECTIONS, Direction, Square
from engine.lab.course.model import Case, Expected, Stage
from engine.lab.course.step import Examiner, Verdict
from engine.lab.course.text_games import boards, openings
from engine.lab.course.text_games.board_reader import DrawnBoard, boards_in
from engine.lab.course.text_games.player import SECONDS_A_LINE, Entry, Play, Player
from engine.lab.course.worlds.board import puzzle_from
from engine.maze.mouse.simulator import Ending
from engine.ricochet import text_game
from engine.ricochet.board import Robot
from engine.ricochet.formats.board_txt import ROBOTS
from engine.ricochet.rules import Move, RicochetGame, parse_move
from engine.seeded_random import SeededRandom

CLASSIC = Case(Stage.RICOCHET_GAME, boards.CLASSIC, seconds=SECONDS_A_LINE)
TOUR = tuple(
    Move(robot, direction.turned(robot)) for direction in DIRECTIONS for robot in range(ROBOTS)
)
# These work in the rooms, and in a game that always plays the classic board. The pairs share no
# robot and no direction.
PROBES = tuple(tuple(map(parse_move, pair)) for pair in (("2L", "1L"), ("4D", "3D")))

BoardPlay: TypeAlias = Play[DrawnBoard]


class Spelling(NamedTuple):
    gap: str
    is_lower: bool

    def of(self, move: Move) -> Entry:
        letter = move.direction.letter
        text = f"{move.robot + 1}{self.gap}{letter.lower() if self.is_lower else letter}"
        return tuple(text.split("\n"))


SPELLINGS = tuple(Spelling(gap, is_lower) for gap in (" ", "") for is_lower in (False, True))
# A game that asks for the robot and the direction apart is wrong, but can still be played.
ON_TWO_LINES = Spelling("\n", is_lower=False)


@dataclass(frozen=True)
class RicochetPlayer:
    player: Player[DrawnBoard]
    spelling: Spelling = SPELLINGS[0]
    can_move: bool = False  # on whatever board it shows

    def play(self, layout: str, moves: Sequence[Move] = ()) -> BoardPlay:
        return self.player.play([self.spelling.of(move) for move in moves], layout)

    @cached_property
    def obeyed(self) -> list[Move]:
        """The moves that go the right way on a new board, wherever they then stop."""
        if not self.can_move or not self.reads_the_file:
            return []
        tour = self.play(rooms(), TOUR)
        if first_astray(tour, TOUR) is None:
            return list(TOUR)
        return [move for move in TOUR if has_gone(self.play(rooms(), [move]), 1, move)]

    @cached_property
    def robots(self) -> list[Robot]:
        return sorted({move.robot for move in self.obeyed})

    @cached_property
    def directions(self) -> list[Direction]:
        """Those that all of its robots obey."""
        return [
            way
            for way in DIRECTIONS
            if self.robots and all(Move(robot, way) in self.obeyed for robot in self.robots)
        ]

    @cached_property
    def reads_the_file(self) -> bool:
        classic, new = (self.play(each).sight(0).drawing for each in (boards.CLASSIC, rooms()))
        return not (classic and new and robots_on(classic) == robots_on(new))


@cache
def rooms() -> str:
    """Every check learns what a game obeys on this one board, so that they share the runs."""
    return boards.with_rooms(SeededRandom("rooms"))


def introduced(examiner: Examiner) -> Player[DrawnBoard]:
    return openings.opened(Player(examiner, CLASSIC, boards_in), "2 L")


def player_for(examiner: Examiner) -> RicochetPlayer:
    usual = introduced(examiner)
    if usual.play().is_waiting or usual.case.ends_input:
        for moves, (spare, _) in zip(PROBES, reversed(PROBES), strict=True):
            for each in _ways_to_play(usual, spare):
                play = each.play(rooms(), moves)
                if _obeys_only(play, moves, spare, usual.play(layout=rooms())):
                    return replace(each, player=each.player.with_plain_pauses(usual), can_move=True)
                if play.attempt.end.ending is Ending.TIME_LIMIT:
                    break
    return RicochetPlayer(usual)


def _ways_to_play(usual: Player[DrawnBoard], spare: Move) -> Iterator[RicochetPlayer]:
    yield from (RicochetPlayer(usual, spelling) for spelling in (*SPELLINGS, ON_TWO_LINES))
    yield from map(RicochetPlayer, usual.habits(SPELLINGS[0].of(spare)))


def _obeys_only(play: BoardPlay, moves: Sequence[Move], spare: Move, unplayed: BoardPlay) -> bool:
    if not all(has_gone(play, count, move) for count, move in enumerate(moves, 1)):
        return False
    start, end = robots_before(unplayed, 1), robots_before(play, len(moves) + 1)
    return set(end[spare.robot]) <= set(start[spare.robot])


def robots_on(board: DrawnBoard) -> list[list[Square]]:
    """Returns the squares that show each robot. A faulty game may show none, or several."""
    return [board.squares_of(str(robot + 1)) for robot in range(ROBOTS)]


def robots_before(play: BoardPlay, count: int) -> list[list[Square]]:
    if board := play.sight(count - 1).drawing:
        return robots_on(board)
    return [[square] for square in puzzle_from(play.layout).robots]


def has_gone(play: BoardPlay, count: int, move: Move) -> bool:
    """Whether that entry showed the robot further along its way."""
    board, before = play.sight(count).drawing, robots_before(play, count)[move.robot]
    ahead = {square for start in before for square in boards.GRID.ray(start, move.direction)}
    return board is not None and not ahead.isdisjoint(robots_on(board)[move.robot])


def is_astray(play: BoardPlay, count: int, move: Move) -> bool:
    """Whether that entry did anything but move its robot along its way."""
    if not (board := play.sight(count).drawing) or not has_gone(play, count, move):
        return True
    before, after = robots_before(play, count), robots_on(board)
    del before[move.robot]
    return len(after.pop(move.robot)) > 1 or before != after


def first_astray(play: BoardPlay, moves: Sequence[Move]) -> int | None:
    return next((n for n, move in enumerate(moves, 1) if is_astray(play, n, move)), None)


def game_after(layout: str, moves: Sequence[Move]) -> RicochetGame:
    game: RicochetGame = Game.begin(puzzle_from(layout))
    for move in moves:
        with suppress(IllegalMoveError):
            game = game.play(move)
    return game


def screens_for(layout: str, moves: Sequence[Move] = ()) -> Callable[[int], str]:
    """The function gives the screen that is expected after a number of the moves."""

    def screen(count: int) -> str:
        game = game_after(layout, moves[:count])
        return text_game.screen(game) + (f"\n{game.result}" if game.solved else "")

    return screen


def verdict(play: BoardPlay, moves: Sequence[Move], message: str, *squares: Square) -> Verdict:
    """Reports a fault in the last of the moves, with which the play began."""
    screens = screens_for(play.layout, moves)
    return play.cut(len(moves)).verdict(message, screens, Expected(squares=squares))
