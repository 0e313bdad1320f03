"""Wall mazes drawn in text, with `S` and `G` for the start and goals."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from engine.errors import InputError, quoted
from engine.formats.reading import OPEN_FLAG, Choices, Guess, Reading, Source
from engine.formats.registry import Likeness
from engine.formats.text import Line, as_title, filled_lines
from engine.game import Game
from engine.grid import Direction, Grid, Square, Wall
from engine.maze.formats import blocks, lattice, marks, packed, several
from engine.maze.formats.blocks import finding
from engine.maze.formats.ends import Ends
from engine.maze.formats.lattice import DrawnLattice
from engine.maze.formats.marks import Role
from engine.maze.model import Maze, MazeGame, cell_of, square_of
from engine.messages import msg

START, GOAL = "S", "G"


def likeness(source: Source, *, narrow: bool = False) -> Likeness:
    drawn = lattice.find(source.text)
    if drawn is None or (drawn.pitch == 2) != narrow:
        return Likeness.NONE
    if drawn.is_of_one_character:
        is_marked_blocks = drawn.rows[1].text[0] in marks.BLOCKS and any(drawn.insides)
        return Likeness.NONE if is_marked_blocks or source.choices.open else Likeness.SIGNATURE
    return Likeness.SIGNATURE


def read(source: Source) -> Reading[MazeGame]:
    found = lattice.find_all(source.text)
    drawings = list({tuple(row.text for row in each.rows): each for each in found}.values())
    drawn_on = {row.number for each in found for row in each.rows}
    beside = [line for line in filled_lines(source.text) if line.number not in drawn_on]
    grids = [
        several.Candidate(drawn.rows[0].number, drawn.place, partial(_read, drawn, beside))
        for drawn in drawings
    ]
    # A C array of walls often has its own drawing in a comment, and is not a second maze.
    if packed.likeness_of_array(source) is Likeness.SIGNATURE:
        return several.read_chosen(grids, source.choices)
    lines = enumerate(source.text.split("\n"), 1)
    rest = "\n".join("" if number in drawn_on else line for number, line in lines)
    tables = [table for table in finding.tables(rest) if finding.may_be_a_maze(table)]
    return several.read_chosen([*grids, *blocks.candidates(rest, tables)], source.choices)


def _read(drawn: DrawnLattice, beside: Sequence[Line], choices: Choices) -> Reading[MazeGame]:
    drawn.check_shape()
    walls, guesses = _walls(drawn)
    size, ends = drawn.size, _ends(drawn, beside, choices)
    if drawn.is_of_one_character:
        thin = msg(
            "it draws {width} by {height} cells with thin walls, not blocks",
            width=size.width,
            height=size.height,
        )
        guesses.append(Guess(thin, OPEN_FLAG))
    grid = Grid.build(size.width, size.height, walls)
    maze = Maze(grid, ends.start, ends.goals, title=_title(beside, drawn))
    return Reading(Game.begin(maze), (*guesses, *ends.guesses))


def write(maze: Maze, *, narrow: bool = False) -> str:
    labels = dict.fromkeys(maze.goals, GOAL) | {maze.start: START}
    is_plain = maze == Maze.unmarked(maze.grid)
    if maze.start in maze.goals and not is_plain:
        raise InputError(msg("a drawing cannot mark one cell as both the start and a goal"))
    return "\n".join(drawing(maze.grid, {} if is_plain else labels, narrow=narrow))


def drawing(grid: Grid, labels: Mapping[Square, str], *, narrow: bool = False) -> list[str]:
    post, span = ("+", 1) if narrow else ("o", 3)

    def posts(squares: range, side: Direction) -> str:
        walls = ("-" if grid.is_walled(square, side) else " " for square in squares)
        return post + "".join(wall * span + post for wall in walls)

    def cell(square: Square) -> str:
        wall = "|" if grid.is_walled(square, Direction.RIGHT) else " "
        return labels.get(square, " ").center(span) + wall

    lines = [posts(range(grid.width), Direction.UP)]
    for start in grid.squares[:: grid.width]:
        row = range(start, start + grid.width)
        lines += ["|" + "".join(map(cell, row)), posts(row, Direction.DOWN)]
    return lines


def _walls(drawn: DrawnLattice) -> tuple[list[Wall], list[Guess]]:
    """Returns the walls, and any guesses.

    Anything in the middle of a side is a wall, unless it is a route on its way through.
    """
    size, insides = drawn.size, drawn.insides
    rim = {drawn.look(*side) for side in drawn.outer_sides()}
    walls, route = [], set()
    for square, side in size.inner_sides():
        if look := drawn.look(square, side):
            either = insides[square], insides[square + size.stride(side)]
            if look in marks.ROUTE and look not in rim and (all(either) or look in "".join(either)):
                route.add(look)
            else:
                walls.append((square, side))
    return walls, [
        Guess(msg("{text} marks a route, not a wall", text=quoted(look))) for look in sorted(route)
    ]


def _ends(drawn: DrawnLattice, beside: Sequence[Line], choices: Choices) -> Ends:
    size, ends = drawn.size, Ends(drawn.size)
    in_rim = [(square, drawn.look(square, side)) for square, side in drawn.outer_sides()]
    written = _in_cells(drawn) + [(square, look) for square, look in in_rim if look in marks.SURE]
    counts = Counter(text for _, text in written)
    marks.refuse_robots(counts)
    roles = marks.usual_marks(counts)
    unknown = [(square, text) for square, text in written if text not in roles]
    ends.choose(choices)
    # A route says nothing against ends that are marked, but any other mark may be the true end.
    if strange := [pair for pair in unknown if not marks.ROUTE.issuperset(pair[1])]:
        ends.ask_for_the_rest(_unexplained(drawn, *strange[0]))
    for role in marks.ENDS:
        squares = sorted({square for square, text in written if roles.get(text) is role})
        if len({text for text in roles if roles[text] is role}) > 1:
            ends.ask(role, _marked_twice(role))
        ends.offer_marked(role, squares, partial(_second_start, size))
    gaps = [square for square, look in in_rim if not look]
    if len(gaps) > 2:
        raise InputError(
            msg(
                "the outer wall has {count} gaps; it may have a way in and a way out",
                count=len(gaps),
            )
        )
    if stating := [line for line in beside if marks.numbers_after_ends(line.text)]:
        ends.ask_for_the_rest(
            msg("{place} seems to give an end, but cannot be read", place=stating[0].place)
        )
    # A route has many marks. One that stands alone may be an end.
    if lone := [pair for pair in unknown if counts[pair[1]] == 1]:
        ends.ask_for_the_rest(_unexplained(drawn, *lone[0]))
    ends.offer_gaps(gaps)
    if gaps or unknown:
        ends.ask_for_the_rest()
    if set(gaps) - set(ends.known) and not ends.asked:
        ends.guesses.append(Guess(msg("the outer wall is closed at its gaps")))
    usual = Maze.unmarked(size)
    ends.offer(Role.START, [usual.start])
    ends.offer(Role.GOAL, sorted(usual.goals))
    return ends


def _in_cells(drawn: DrawnLattice) -> list[tuple[Square, str]]:
    """Returns what is written in the cells.

    Some files mark the usual start with a bar. Elsewhere, a bar is a wall that has slipped.
    """
    start_bar = square_of(drawn.size, 0, 0), lattice.BAR
    written = [pair for pair in enumerate(drawn.insides) if pair[1] and pair != start_bar]
    for square, text in written:
        if lattice.BAR in text:
            raise InputError(
                msg("{place}: a wall is out of line, inside a cell", place=_line_of(drawn, square))
            )
    return written


def _marked_twice(role: Role) -> str:
    if role is Role.START:
        return msg("two different marks stand for the start")
    return msg("two different marks stand for the goal")


def _second_start(size: Grid, square: Square) -> str:
    return msg("cell {cell} is marked as a second start", cell=cell_of(size, square))


def _unexplained(drawn: DrawnLattice, square: Square, text: str) -> str:
    return msg(
        "{place}: nothing says what {text} marks", place=_line_of(drawn, square), text=quoted(text)
    )


def _line_of(drawn: DrawnLattice, square: Square) -> str:
    return drawn.rows[2 * (square // drawn.size.width) + 1].place


def _title(beside: Sequence[Line], drawn: DrawnLattice) -> str:
    above = [line.text for line in beside if line.number < drawn.rows[0].number]
    return as_title(above[0]) if len(above) == 1 and any(map(str.isalpha, above[0])) else ""
