"""Version 1 of our own puzzle file: the lines after its heading."""

from collections import defaultdict

from engine.errors import InputError, located, quoted
from engine.game import Game
from engine.grid import BY_COMPASS, Grid, Square, Wall
from engine.ricochet.board import Board, check_size, target_marked
from engine.ricochet.rules import Goal, Puzzle, RicochetGame, parse_move
from engine.text import Line, as_title, filled_lines, whole_number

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
        f"moves {' '.join(map(str, game.moves))}" if game.moves else "",
        "end",
    ]
    return filled_lines("\n".join(lines))


def read(lines: list[Line]) -> RicochetGame:
    facts = _facts(lines)
    size = _only(facts, "size")
    with located(size.place):
        width, height = (whole_number(word, "a size") for word in size.text.split()[:2])
        check_size(width, height)
    empty = Grid.build(width, height)
    walls = [wall for line in facts["wall"] for wall in _walls(empty, line)]
    targets = []
    for line in facts["target"]:
        square, mark = _placed(empty, line)
        with located(line.place):
            targets.append(target_marked(square, mark))
    puzzle = Puzzle(
        Board(Grid.build(width, height, walls), tuple(targets)),
        tuple(_placed(empty, line)[0] for line in facts["robot"]),
        _goal(empty, _only(facts, "goal")),
        turn_rule=bool(facts["turn-rule"]) and _is_on(_only(facts, "turn-rule")),
        title=as_title(" ".join(line.text for line in facts["title"])),
    )
    game: RicochetGame = Game.begin(puzzle)
    if not facts["moves"]:
        return game
    moves = _only(facts, "moves")
    with located(moves.place):
        return game.play(*map(parse_move, moves.text.split()))


def _facts(lines: list[Line]) -> dict[str, list[Line]]:
    """What follows each keyword, as far as `end`."""
    facts: dict[str, list[Line]] = defaultdict(list)
    for line in lines:
        keyword, *fields = line.text.split()
        keyword = keyword.lower()
        if keyword == "end":
            return facts
        if keyword.startswith("#"):
            continue
        if keyword not in FIELD_COUNTS:
            raise InputError(f"{line.place}: {quoted(keyword)} is not a keyword")
        if len(fields) < FIELD_COUNTS[keyword]:
            raise InputError(f"{line.place}: '{keyword}' needs {FIELD_COUNTS[keyword]} values")
        facts[keyword].append(Line(line.number, " ".join(fields)))
    raise InputError("the file is cut short: its last line should be 'end'")


def _only(facts: dict[str, list[Line]], keyword: str) -> Line:
    if len(facts[keyword]) != 1:
        raise InputError(f"expected one '{keyword}' line, found {len(facts[keyword])}")
    return facts[keyword][0]


def _placed(grid: Grid, line: Line) -> tuple[Square, str]:
    """The square that a line names, and the rest of the line."""
    row_word, column_word, *rest = line.text.split()
    with located(line.place):
        row, column = whole_number(row_word, "a row"), whole_number(column_word, "a column")
        if not grid.contains(row, column):
            raise InputError(f"row {row}, column {column} is off the board")
    return grid.square(row, column), " ".join(rest)


def _walls(grid: Grid, line: Line) -> list[Wall]:
    square, sides = _placed(grid, line)
    if set(sides.upper()) - set(BY_COMPASS):
        raise InputError(f"{line.place}: expected sides from N, E, S and W, found {quoted(sides)}")
    return [(square, BY_COMPASS[side]) for side in sides.upper()]


def _goal(grid: Grid, line: Line) -> Goal:
    square, who = _placed(grid, line)
    with located(line.place):
        return Goal(None if who.lower() == "any" else whole_number(who, "a robot") - 1, square)


def _is_on(line: Line) -> bool:
    if line.text.lower() not in ("on", "off"):
        raise InputError(f"{line.place}: expected on or off, found {quoted(line.text)}")
    return line.text.lower() == "on"
