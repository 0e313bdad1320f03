"""DriftingDroids dumps: !DriftingDroids_game!CRC!BASE64!, around a compressed board."""

import base64
import binascii
import io
import re
import struct
import zlib

from engine.errors import InputError
from engine.grid import DIRECTIONS, Grid
from engine.messages import msg
from engine.ricochet import tiles
from engine.ricochet.board import MAX_ROBOTS, MAX_SQUARES, Board, Symbol, Target, check_size
from engine.ricochet.puzzles.goals import default_goal, goal_for
from engine.ricochet.rules import Puzzle

MARK = "!DriftingDroids_game!"
VERSION = 0
ANY_ROBOT = 255
NO_SQUARE = -1
LARGEST_PAYLOAD = 10 * MAX_SQUARES + 100  # four planes of walls, and a target on every square

_TARGET = ">iBB"
_PARTS = re.compile(rf"{MARK}([0-9A-F]{{1,8}})!([A-Z0-9+/=]+)!", re.IGNORECASE)


def is_in(text: str) -> bool:
    return MARK.lower().removesuffix("!") in "".join(text.lower().split())


def read(text: str) -> Puzzle:
    stream = io.BytesIO(_payload(text))

    def take(layout: str) -> tuple[int, ...]:
        size = struct.calcsize(layout)
        if len(data := stream.read(size)) < size:
            raise InputError(msg("the dump's board is cut short"))
        return struct.unpack(layout, data)

    version, width, height, robot_count = take(">BiiB")
    if version != VERSION:
        raise InputError(
            msg(
                "the dump is version {version}; only version {known} can be read",
                version=version,
                known=VERSION,
            )
        )
    check_size(width, height)
    robots = take(f">{robot_count}i4x")
    planes = [(side, take(f"{width * height}B")) for side in DIRECTIONS]
    walls = [(square, side) for side, plane in planes for square, on in enumerate(plane) if on]
    targets = [_target(*take(_TARGET)) for _ in range(take(">I")[0])]
    square, robot, shape = take(_TARGET)
    active = [] if square == NO_SQUARE else [_target(square, robot, shape)]
    by_square = {target.square: target for target in (*targets, *active)}
    board = Board(Grid.build(width, height, walls), tuple(by_square.values()))
    goal = goal_for(active[0], robot_count) if active else default_goal(board, robot_count)
    return Puzzle(board, robots, goal)


def write(puzzle: Puzzle) -> str:
    if puzzle.turn_rule:
        raise InputError(msg("a dump has no place for the turn rule; switch it off first"))
    grid, goal = puzzle.board.grid, puzzle.goal
    active = puzzle.board.target_on(goal.square) or Target(goal.square)
    if active.symbol is None or goal_for(active, len(puzzle.robots)) != goal:
        symbol = Symbol.VORTEX if goal.robot is None else Symbol.CIRCLE
        active = Target(goal.square, symbol=symbol, robot=goal.robot)
    targets = [active, *(t for t in puzzle.board.targets if t.square != goal.square)]
    layout = tiles.layout_of(grid)
    tile_numbers = (0, 0, 0, 0) if layout is None else layout
    payload = b"".join(
        [
            struct.pack(">BiiB", VERSION, grid.width, grid.height, len(puzzle.robots)),
            struct.pack(f">{len(puzzle.robots)}i4B", *puzzle.robots, *tile_numbers),
            *(bytes(grid.is_walled(s, side) for s in grid.squares) for side in DIRECTIONS),
            struct.pack(">I", len(targets)),
            *map(_packed, (*targets, active)),
            bytes([layout is None or tiles.board_of(layout) != puzzle.board]),
        ]
    )
    encoded = base64.b64encode(struct.pack(">I", len(payload)) + zlib.compress(payload, 9))
    return f"{MARK}{zlib.crc32(encoded):08X}!{encoded.decode()}!"


def _payload(text: str) -> bytes:
    found = _PARTS.findall("".join(text.split()))
    if not found:
        raise InputError(
            msg("the dump is cut short or damaged; a whole one reads {mark}CRC!DATA!", mark=MARK)
        )
    if len(found) > 1:
        raise InputError(msg("it holds {number} dumps; give one at a time", number=len(found)))
    checksum, encoded = found[0]
    if zlib.crc32(encoded.encode()) != int(checksum, 16):
        raise InputError(msg("the dump's checksum is wrong: a character, or its case, has changed"))
    try:
        data = base64.b64decode(encoded)
        payload = zlib.decompressobj().decompress(data[4:], LARGEST_PAYLOAD + 1)
    except (binascii.Error, zlib.error):
        raise InputError(msg("the dump's data cannot be unpacked")) from None
    if len(payload) > LARGEST_PAYLOAD:
        raise InputError(
            msg("the dump unpacks to more than the limit of {limit:,} bytes", limit=LARGEST_PAYLOAD)
        )
    if len(payload) != int.from_bytes(data[:4]):
        raise InputError(msg("the dump's data is not as long as it claims"))
    return payload


def _target(square: int, robot: int, shape: int) -> Target:
    if shape >= len(Symbol) or MAX_ROBOTS <= robot < ANY_ROBOT:
        raise InputError(
            msg("the target on square {square} has an unknown colour or shape", square=square)
        )
    return Target(square, symbol=Symbol(shape), robot=None if robot == ANY_ROBOT else robot)


def _packed(target: Target) -> bytes:
    """Packs a target. A lettered one has no symbol, and so becomes a vortex."""
    robot = ANY_ROBOT if target.robot is None else target.robot
    shape = Symbol.VORTEX if target.symbol is None else target.symbol
    return struct.pack(_TARGET, target.square, robot, shape)
