"""What every version of a party's code holds."""

from typing import NamedTuple

from engine.grid import DIRECTIONS
from engine.ricochet.formats import link_1
from engine.ricochet.formats.packed_game import PackedGame
from engine.ricochet.friends.parties import Player
from engine.ricochet.friends.schedule import Schedule
from engine.ricochet.rules import Move

# A move is packed as its place here.
MOVES = tuple(Move(robot, way) for robot in range(link_1.MOST_ROBOTS) for way in DIRECTIONS)


class Outline(NamedTuple):
    """A party whose puzzles are still packed, and whose routes have not been replayed."""

    grade: int
    puzzles: tuple[PackedGame, ...]
    schedule: Schedule | None
    players: tuple[Player, ...]

    def move_limits(self) -> list[int]:
        """Returns how many different moves each puzzle has, which sets the width of one."""
        return [len(DIRECTIONS) * puzzle.robot_count() for puzzle in self.puzzles]
