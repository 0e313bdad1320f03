"""Squares and moves, as a student's program writes them."""

from typing import TypeAlias

from engine.lab.course.worlds.board import BY_WORD
from engine.ricochet import Move

RowColumn: TypeAlias = tuple[int, int]


def move_in(value: object) -> Move | None:
    match value:
        case (int(robot), str(word)) if word in BY_WORD:
            return Move(robot, BY_WORD[word])
    return None


def written(move: Move) -> str:
    """A move as the student's program has it."""
    return f'({move.robot}, "{move.direction.word}")'
