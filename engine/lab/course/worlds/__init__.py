"""What a program acts on in a case: a class for each stage."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

from engine.lab.course.model import Case, Stage
from engine.lab.course.worlds.base import CaseWorld
from engine.lab.course.worlds.board import BoardWorld
from engine.lab.course.worlds.games import GameWorld, MazeGameWorld, RicochetGameWorld
from engine.lab.course.worlds.maze import MazeWorld
from engine.lab.course.worlds.mouse import MouseWorld

__all__ = [
    "BoardWorld",
    "CaseWorld",
    "GameWorld",
    "MazeGameWorld",
    "MazeWorld",
    "MouseWorld",
    "RicochetGameWorld",
    "world_for",
]

_WORLDS: Mapping[Stage, Callable[[Case], CaseWorld]] = MappingProxyType(
    {
        Stage.MOUSE: MouseWorld,
        Stage.MAZE: MazeWorld,
        Stage.BOARD: BoardWorld,
        Stage.BARE_BOARD: BoardWorld,
        Stage.MAZE_GAME: MazeGameWorld,
        Stage.RICOCHET_GAME: RicochetGameWorld,
    }
)


def world_for(case: Case) -> CaseWorld:
    return _WORLDS[case.stage](case)
