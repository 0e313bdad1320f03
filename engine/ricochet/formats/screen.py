"""The text game's own screen, pasted back."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from engine.errors import InputError, at_place, located, quoted
from engine.formats.reading import Guess, Reading
from engine.formats.text import Line, filled_lines
from engine.game import Game
from engine.grid import Direction, Grid, Square, Wall
from engine.messages import msg, plural
from engine.ricochet.board import (
    COLOURS,
    Barrier,
    Board,
    Slant,
    Symbol,
    Target,
    check_size,
    target_marked,
)
from engine.ricochet.puzzles.goals import default_goal, guessed_task
from engine.ricochet.rules import Goal, Puzzle, RicochetGame
from engine.ricochet.text_game import EMPTY_MARK, OTHER_SYMBOL_MARK, SYMBOL_MARK

_RIM = r"\|-(?: -)++\|"
_TASK = (
    r"move (?:robot (\d)|any robot) to "
    r"(?:square ([a-z])\b|the ((?:\w+ )?\w+)|row (\d{1,3}), column (\d{1,3}))( \(turn rule\))?"
)


def is_in(text: str) -> bool:
    return re.search(rf"{_RIM}\s*\n\s*\|[^\s-]", text) is not None


def read(text: str) -> Reading[RicochetGame]:
    lines = [Line(number, line.expandtabs().strip()) for number, line in filled_lines(text)]
    runs = (list(run) for is_drawn, run in groupby(lines, _is_drawn) if is_drawn)
    rows, *later = [run for run in runs if re.search(_RIM, run[0].text)] or [lines]
    _check_shape(rows)
    width, height = len(rows[0].text) // 2, len(rows) // 2
    check_size(width, height)
    grid = Grid.build(width, height, _walls(Grid.build(width, height), rows))
    marks = "".join(row.text[1::2] for row in rows[1::2]).upper()
    targets = tuple(Target(s, mark) for s, mark in enumerate(marks) if mark.isalpha())
    below = lines[lines.index(rows[-1]) + 1 : lines.index(later[0][0]) if later else None]
    board = Board(grid, targets, tuple(_barriers(grid, marks, below)))
    above = " ".join(" ".join(line.text for line in lines[: lines.index(rows[0])]).split())
    guesses = (
        [Guess(msg("of {number} screens, the first is meant", number=len(later) + 1))]
        if later
        else []
    )
    if others := marks.count(OTHER_SYMBOL_MARK):
        guesses.append(
            Guess(
                plural(
                    "the {count} target shown only as + can be left out",
                    "the {count} targets shown only as + can be left out",
                    others,
                )
            )
        )
    if task := re.search(_TASK, above.lower()):
        puzzle = _with_task(board, marks, task)
    else:
        puzzle = _without_task(board, marks)
        guesses.append(guessed_task(puzzle))
    return Reading(Game.begin(puzzle), tuple(guesses))


def _is_drawn(line: Line) -> bool:
    return line.text.startswith("|")


def _check_shape(rows: list[Line]) -> None:
    length = len(rows[0].text)
    for index, row in enumerate(rows):
        if len(row.text) != length:
            raise InputError(
                at_place(
                    row.place,
                    msg(
                        "it is {width} characters wide, but the top wall is {top_width}",
                        width=len(row.text),
                        top_width=length,
                    ),
                )
            )
        squares = rf"[1-9A-Z/\\{EMPTY_MARK}{SYMBOL_MARK}{OTHER_SYMBOL_MARK}][ |]"
        pattern = rf"\|(?:{squares})*" if index % 2 else r"\|(?:[- ][ |])*"
        if stray := re.sub(f"^{pattern}", "", row.text.upper()):
            if index % 2:
                cause = msg("expected a line of squares, found {found}", found=quoted(stray))
            else:
                cause = msg("expected a line of walls, found {found}", found=quoted(stray))
            raise InputError(at_place(row.place, cause))
    if len(rows) == 1 or not re.fullmatch(_RIM, rows[-1].text):
        raise InputError(
            at_place(rows[-1].place, msg("the screen is cut short; its bottom wall is missing"))
        )


def _walls(grid: Grid, rows: list[Line]) -> Iterator[Wall]:
    for square, side in grid.inner_sides():
        row, column = grid.row_column(square)
        down, across = (1, 2) if side == Direction.RIGHT else (2, 1)
        if rows[2 * row + down].text[2 * column + across] != " ":
            yield square, side


def _barriers(grid: Grid, marks: str, below: list[Line]) -> Iterator[Barrier]:
    """Yields the barriers. The board shows their slants, and the key under it their colours."""
    robots = {
        place: COLOURS.index(line.split()[0])
        for line in (" ".join(line.text.lower().split()) for line in below)
        if line.split()[0] in COLOURS
        for place in re.findall(r"row \d+, column \d+", line)
    }
    for square, mark in enumerate(marks):
        if mark in list(Slant):
            if (place := grid.name(square)) not in robots:
                raise InputError(
                    msg(
                        "the barrier at {place} has no colour; copy the key below the board too",
                        place=place,
                    )
                )
            yield Barrier(square, robots[place], Slant(mark))


def _robots(marks: str) -> tuple[Square, ...]:
    shown = sorted(mark for mark in marks if mark.isdigit())
    if shown != [str(number + 1) for number in range(len(shown))]:
        raise InputError(
            msg("robots are numbered from 1, once each, not {found}", found=quoted(" ".join(shown)))
        )
    return tuple(map(marks.index, shown))


def _with_task(board: Board, marks: str, task: re.Match[str]) -> Puzzle:
    robot, letter, symbol, row, column, turn_rule = task.groups()
    if row:
        if not board.grid.contains(int(row), int(column)):
            raise InputError(
                msg(
                    "the task's row {row}, column {column} is off the board", row=row, column=column
                )
            )
        square = board.grid.square(int(row), int(column))
    elif (square := marks.find(letter.upper() if letter else SYMBOL_MARK)) < 0:
        raise InputError(msg("the target is not shown; if a robot hides it, use Share or a link"))
    elif symbol:
        with located(msg("the task")):
            board = replace(board, targets=(*board.targets, target_marked(square, symbol)))
    goal = Goal(int(robot) - 1 if robot else None, square)
    return Puzzle(board, _robots(marks), goal, turn_rule=bool(turn_rule))


def _without_task(board: Board, marks: str) -> Puzzle:
    robots = _robots(marks)
    if SYMBOL_MARK not in marks:
        return Puzzle(board, robots, default_goal(board, len(robots)))
    vortex = Target(marks.index(SYMBOL_MARK), symbol=Symbol.VORTEX)
    return Puzzle(
        replace(board, targets=(*board.targets, vortex)), robots, Goal(None, vortex.square)
    )
