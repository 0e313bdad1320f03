"""Reading what a student's function returned, which could be anything."""

from typing import TypeAlias

from engine.lab.course.worlds.board import BY_WORD
from engine.ricochet import Move

RowColumn: TypeAlias = tuple[int, int]

LONGEST_SHOWN = 70


def shortened(value: object) -> str:
    text = repr(value).replace("`", "'")
    return text if len(text) <= LONGEST_SHOWN else f"{text[:LONGEST_SHOWN]}…"


def square_in(value: object) -> RowColumn | None:
    match value:
        case (int(row), int(column)):
            return row, column
    return None


def move_in(value: object) -> Move | None:
    match value:
        case (int(robot), str(word)) if word in BY_WORD:
            return Move(robot, BY_WORD[word])
    return None


def written(move: Move) -> str:
    """A move as the student's program has it."""
    return f'({move.robot}, "{move.direction.word}")'
