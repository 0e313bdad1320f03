"""Version 1 of our own puzzle file: the lines after its heading."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import TypeAlias

from engine.errors import InputError, at_place, located, quoted
from engine.formats.text import Line, as_title, filled_lines, whole_number
from engine.formats.versions import DoesNotFitError
from engine.game import Game
from engine.grid import BY_COMPASS, Grid, Square, Wall
from engine.messages import msg, plural
from engine.ricochet.board import Board, check_size, target_marked
from engine.ricochet.rules import Goal, Puzzle, RicochetGame, parse_move

Facts: TypeAlias = dict[str, list[Line]]  # what follows each keyword

FIELD_COUNTS = {
    "title": 0,
    "size": 2,
    "wall": 3,
    "target": 3,
    "robot": 2,
    "goal": 3,
    "turn-rule": 1,
    "moves": 0,
}


def write(game: RicochetGame) -> list[Line]:
    if game.puzzle.board.barriers:
        raise DoesNotFitError("this version has no place for barriers")
    return lines_of(game)


def read(lines: list[Line]) -> RicochetGame:
    facts = facts_in(lines, FIELD_COUNTS)
    return played(puzzle_of(facts), facts)


def lines_of(game: RicochetGame, more_board: Iterable[str] = ()) -> list[Line]:
    puzzle, grid = game.puzzle, game.puzzle.board.grid

    def at(square: Square) -> str:
        return "{} {}".format(*grid.row_column(square))

    scorer = "any" if puzzle.goal.robot is None else puzzle.goal.robot + 1
    lines = [
        f"title {puzzle.title}" if puzzle.title else "",
        f"size {grid.width} {grid.height}",
        *(f"robot {at(square)}" for square in puzzle.robots),
        f"goal {at(puzzle.goal.square)} {scorer}",
        f"turn-rule {'on' if puzzle.turn_rule else 'off'}",
        *(f"target {at(target.square)} {target.mark}" for target in puzzle.board.targets),
        *(f"wall {at(square)} {side.compass}" for square, side in grid.walls()),
        *more_board,
        f"moves {' '.join(map(str, game.moves))}" if game.moves else "",
        "end",
    ]
    return filled_lines("\n".join(lines))


def puzzle_of(facts: Facts) -> Puzzle:
    size = _only(facts, "size")
    with located(size.place):
        width, height = (whole_number(word, msg("a size")) for word in size.text.split()[:2])
        check_size(width, height)
    empty = Grid.build(width, height)
    walls = [wall for line in facts["wall"] for wall in _walls(empty, line)]
    targets = []
    for line in facts["target"]:
        square, mark = placed(empty, line)
        with located(line.place):
            targets.append(target_marked(square, mark))
    return Puzzle(
        Board(Grid.build(width, height, walls), tuple(targets)),
        tuple(placed(empty, line)[0] for line in facts["robot"]),
        _goal(empty, _only(facts, "goal")),
        turn_rule=bool(facts["turn-rule"]) and _is_on(_only(facts, "turn-rule")),
        title=as_title(" ".join(line.text for line in facts["title"])),
    )


def played(puzzle: Puzzle, facts: Facts) -> RicochetGame:
    game: RicochetGame = Game.begin(puzzle)
    if not facts["moves"]:
        return game
    moves = _only(facts, "moves")
    with located(moves.place):
        return game.play(*map(parse_move, moves.text.split()))


def facts_in(lines: list[Line], field_counts: Mapping[str, int]) -> Facts:
    """Gathers the lines by their keywords, as far as the line `end`."""
    facts: Facts = defaultdict(list)
    for line in lines:
        keyword, *fields = line.text.split()
        keyword = keyword.lower()
        if keyword == "end":
            return facts
        if keyword.startswith("#"):
            continue
        if keyword not in field_counts:
            raise InputError(at_place(line.place, _not_a_keyword(keyword)))
        if len(fields) < field_counts[keyword]:
            raise InputError(
                at_place(
                    line.place,
                    plural(
                        "'{keyword}' needs {count} value",
                        "'{keyword}' needs {count} values",
                        field_counts[keyword],
                        keyword=keyword,
                    ),
                )
            )
        facts[keyword].append(Line(line.number, " ".join(fields)))
    raise InputError(msg("the file is cut short: its last line should be 'end'"))


def _not_a_keyword(word: str) -> str:
    if word == "barrier":
        return msg("'barrier' is not a keyword; it needs the heading 'nobrakes puzzle 2'")
    return msg("{word} is not a keyword", word=quoted(word))


def _only(facts: Facts, keyword: str) -> Line:
    if len(facts[keyword]) != 1:
        raise InputError(
            msg(
                "expected one '{keyword}' line, found {found}",
                keyword=keyword,
                found=len(facts[keyword]),
            )
        )
    return facts[keyword][0]


def placed(grid: Grid, line: Line) -> tuple[Square, str]:
    """The square that a line names, and the rest of the line."""
    row_word, column_word, *rest = line.text.split()
    with located(line.place):
        row, column = (
            whole_number(row_word, msg("a row")),
            whole_number(column_word, msg("a column")),
        )
        if not grid.contains(row, column):
            raise InputError(
                msg("row {row}, column {column} is off the board", row=row, column=column)
            )
    return grid.square(row, column), " ".join(rest)


def _walls(grid: Grid, line: Line) -> list[Wall]:
    square, sides = placed(grid, line)
    if set(sides.upper()) - set(BY_COMPASS):
        raise InputError(
            at_place(
                line.place,
                msg("expected sides from N, E, S and W, found {found}", found=quoted(sides)),
            )
        )
    return [(square, BY_COMPASS[side]) for side in sides.upper()]


def _goal(grid: Grid, line: Line) -> Goal:
    square, who = placed(grid, line)
    with located(line.place):
        return Goal(None if who.lower() == "any" else whole_number(who, msg("a robot")) - 1, square)


def _is_on(line: Line) -> bool:
    if line.text.lower() not in ("on", "off"):
        raise InputError(
            at_place(line.place, msg("expected on or off, found {found}", found=quoted(line.text)))
        )
    return line.text.lower() == "on"
