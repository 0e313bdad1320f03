"""board.txt: two counts, a record for each square with walls, and four robots.

The format has no place for a goal, so any but the default is kept in a comment at the end.
"""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from string import ascii_uppercase
from typing import NamedTuple

from engine.errors import InputError, at_place, located, quoted
from engine.formats.reading import Reading
from engine.formats.registry import Likeness
from engine.formats.text import Line, as_title, filled_lines, whole_number, words_of
from engine.game import Game
from engine.grid import Direction, Grid, Square, Wall
from engine.messages import msg, plural
from engine.ricochet.board import COLOURS, Board, Target
from engine.ricochet.puzzles.goals import DEFAULT_LETTER, DEFAULT_ROBOT, default_goal, guessed_task
from engine.ricochet.rules import Goal, Puzzle, RicochetGame

SIDE = 16
ROBOTS = 4
FLAG_ORDER = (Direction.LEFT, Direction.UP, Direction.RIGHT, Direction.DOWN)

_FLAGS = re.compile(r"[01|-]{4}")
_LETTER = re.compile(r"[A-Za-z]")
_DATA_WORD = re.compile(rf"[0-9|-]+|[A-Z]|{'|'.join(COLOURS)}", re.IGNORECASE)
_GOAL_NOTE = re.compile(
    r"#\s?goal:\s(?:robot\s(\d)|any\srobot)\sto\s([a-z])\b(,\sturn\srule)?", re.IGNORECASE
)
_OPENING = re.compile(r"(?<!\S)\d{1,3}\s++\d{1,3}\s++\d++\s++[01|-]{4}(?!\S)")


class _Record(NamedTuple):
    place: str
    square: Square
    walls: list[Wall]
    letter: str


def likeness(text: str) -> Likeness:
    """Rates how like a board.txt the text is.

    A block maze four squares wide, under a size line, begins as a board does, and must not be taken
    for one.
    """
    if _OPENING.search(text) and not re.search(r"(?<!\S)[01]{4}(?:\s++[01]{4}(?!\S)){2}", text):
        return Likeness.SHAPE
    has_record = re.search(r"(?m)^[ \t]*+\d{1,3}[ \t,;]++[01|-]{4}(?![\w|-])", text)
    return Likeness.FAINT if has_record else Likeness.NONE


def reading(text: str) -> Reading[RicochetGame]:
    """The format's own goal is robot 2 to M. With no M and no comment, the goal is a guess."""
    puzzle = read(text)
    has_letter = any(target.letter == DEFAULT_LETTER for target in puzzle.board.targets)
    if has_letter or _GOAL_NOTE.search(text):
        return Reading(Game.begin(puzzle))
    return Reading(Game.begin(puzzle), (guessed_task(puzzle),))


def read(text: str) -> Puzzle:
    title, lines = _split_title(text)
    words = deque(_words(lines))
    counts_place = words[0].place if words else Line(1, "").place
    letter_count = _take_number(words, msg("the number of lettered squares"))
    record_count = _take_number(words, msg("the number of records"))
    records = list(_take_records(words))
    if len(records) < record_count:
        _explain_missing_record(words, len(records), record_count)
    targets = _targets(records)
    with located(counts_place):
        _check_count(
            plural("{count} record", "{count} records", record_count), record_count, len(records)
        )
        _check_count(
            plural("{count} lettered square", "{count} lettered squares", letter_count),
            letter_count,
            len(targets),
        )
    robots = _take_robots(words)
    walls = [wall for record in records for wall in record.walls]
    board = Board(Grid.build(SIDE, SIDE, walls), targets)
    puzzle = Puzzle(board, robots, default_goal(board, ROBOTS), title=title)
    if note := _GOAL_NOTE.search(text):
        with located(msg("the goal's comment")):
            goal = Goal(int(note[1]) - 1 if note[1] else None, board.target_named(note[2]).square)
            return replace(puzzle, goal=goal, turn_rule=bool(note[3]))
    return puzzle


def write(puzzle: Puzzle) -> str:
    grid = puzzle.board.grid
    if (grid.width, grid.height, len(puzzle.robots)) != (SIDE, SIDE, ROBOTS):
        raise InputError(
            msg(
                "board.txt holds only {side} by {side} boards with {robots} robots; this one "
                "is {width} by {height} with {found}",
                side=SIDE,
                robots=ROBOTS,
                width=grid.width,
                height=grid.height,
                found=len(puzzle.robots),
            )
        )
    letters = _letters(puzzle)
    walls = set(grid.walls())
    records = [
        f"{square} {''.join('1' if (square, side) in walls else '0' for side in FLAG_ORDER)} "
        + letters.get(square, "")
        for square in sorted({square for square, _ in walls} | set(letters))
    ]
    lines = [len(letters), len(records), *map(str.rstrip, records), *puzzle.robots]
    is_usual = (puzzle.goal.robot, letters[puzzle.goal.square]) == (DEFAULT_ROBOT, DEFAULT_LETTER)
    if puzzle.turn_rule or not is_usual:
        rule = ", turn rule" if puzzle.turn_rule else ""
        lines.append(f"# Goal: {puzzle.goal.who} to {letters[puzzle.goal.square]}{rule}")
    return "\n".join(map(str, lines))


def _letters(puzzle: Puzzle) -> dict[Square, str]:
    """Gives each target a letter.

    Those that have one keep it. The goal, and then the rest, take what letters are left.
    """
    targets = sorted(puzzle.board.targets, key=lambda target: target.square != puzzle.goal.square)
    letters: dict[Square, str] = {}
    spare = list(dict.fromkeys(DEFAULT_LETTER + ascii_uppercase))
    for target in targets:
        if target.letter in spare and (len(spare) > 1 or puzzle.goal.square in letters):
            letters[target.square] = target.letter
            spare.remove(target.letter)
    for square in (puzzle.goal.square, *(target.square for target in targets)):
        if spare and square not in letters:
            letters[square] = spare.pop(0)
    return letters


def _split_title(text: str) -> tuple[str, list[Line]]:
    """The heading, if there is one, and the lines after it without their comments."""
    lines = filled_lines(text)
    if len(lines) == 1 and (opening := _OPENING.search(lines[0].text)):
        # Pasted from a web page: a comment has lost its line end and would swallow the rest.
        heading = lines[0].text[: opening.start()]
        if _is_prose(heading):
            title = "" if "#" in heading else as_title(heading)
            return title, [Line(lines[0].number, lines[0].text[opening.start() :])]
    lines = [Line(number, code) for number, line in lines if (code := line.split("#")[0].strip())]
    if len(lines) > 1 and _is_prose(lines[0].text):
        return as_title(lines[0].text), lines[1:]
    return "", lines


def _is_prose(text: str) -> bool:
    return any(len(word) > 1 and not _DATA_WORD.fullmatch(word) for word in text.split())


def _words(lines: list[Line]) -> Iterator[Line]:
    for number, text in lines:
        for word in words_of(text):
            yield Line(number, word)


def _take_number(words: deque[Line], meaning: str) -> int:
    if not words:
        raise InputError(msg("the file is cut short: it ends before {meaning}", meaning=meaning))
    word = words.popleft()
    with located(word.place):
        return whole_number(word.text, meaning)


def _take_square(words: deque[Line], meaning: str) -> Square:
    place = words[0].place if words else ""
    square = _take_number(words, meaning)
    if square >= SIDE * SIDE:
        raise InputError(
            at_place(
                place,
                msg(
                    "square {square} is off the board (0 to {last})",
                    square=square,
                    last=SIDE * SIDE - 1,
                ),
            )
        )
    return square


def _take_records(words: deque[Line]) -> Iterator[_Record]:
    while len(words) > 1 and _FLAGS.fullmatch(words[1].text):
        place = words[0].place
        square = _take_square(words, msg("a square's number"))
        flags = zip(FLAG_ORDER, words.popleft().text, strict=True)
        walls = [(square, side) for side, flag in flags if flag != "0"]
        letter = words.popleft().text.upper() if words and _LETTER.fullmatch(words[0].text) else ""
        yield _Record(place, square, walls, letter)


def _explain_missing_record(words: deque[Line], found: int, promised: int) -> None:
    """Too few records were read. Raise if that is because one is broken or the file ends."""
    numbers_left = sum(word.text.isdigit() for word in words)
    if numbers_left > ROBOTS:
        _take_square(words, msg("a square's number"))
        flags = words[0]
        raise InputError(
            at_place(
                flags.place,
                msg(
                    "expected four wall flags such as 0110, found {found}", found=quoted(flags.text)
                ),
            )
        )
    if numbers_left < ROBOTS:
        raise InputError(
            msg(
                "the file is cut short: it ends after record {found} of {promised}",
                found=found,
                promised=promised,
            )
        )


def _check_count(promise: str, promised: int, found: int) -> None:
    if promised != found:
        raise InputError(
            msg(
                "the counts promise {promise}, but the file has {found}",
                promise=promise,
                found=found,
            )
        )


def _targets(records: list[_Record]) -> tuple[Target, ...]:
    by_letter: dict[str, Target] = {}
    for record in records:
        if record.letter in by_letter:
            raise InputError(
                at_place(
                    record.place, msg("the letter {letter} is used twice", letter=record.letter)
                )
            )
        if record.letter:
            by_letter[record.letter] = Target(record.square, record.letter)
    return tuple(by_letter.values())


def _take_robots(words: deque[Line]) -> tuple[Square, ...]:
    robots: list[Square] = []
    for number in range(1, ROBOTS + 1):
        place = words[0].place if words else ""
        square = _take_square(words, msg("robot {robot}'s square", robot=number))
        if square in robots:
            other = robots.index(square) + 1
            raise InputError(
                at_place(
                    place,
                    msg(
                        "robots {other} and {number} are both on square {square}",
                        other=other,
                        number=number,
                        square=square,
                    ),
                )
            )
        robots.append(square)
        # A colour may follow. It is skipped, since the robot's number decides it.
        if words and words[0].text.isalpha():
            words.popleft()
    if words:
        raise InputError(
            at_place(
                words[0].place, msg("{found} follows the fourth robot", found=quoted(words[0].text))
            )
        )
    return tuple(robots)
