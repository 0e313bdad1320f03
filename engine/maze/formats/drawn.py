"""Wall mazes drawn in text, with `S` and `G` for the start and goals."""

from collections import Counter
from collections.abc import Mapping

from engine.errors import InputError, quoted
from engine.formats.reading import OPEN_FLAG, Choices, Guess, Reading, Source
from engine.formats.registry import Likeness
from engine.formats.text import as_title, filled_lines
from engine.game import Game
from engine.grid import Direction, Grid, Square, Wall
from engine.maze.formats import lattice, marks
from engine.maze.formats.ends import Ends
from engine.maze.formats.lattice import DrawnLattice
from engine.maze.formats.marks import Role
from engine.maze.model import Maze, MazeGame, cell_of, square_of

START, GOAL = "S", "G"
MOST_KINDS_OF_MARK = 3  # a start, a goal and a route


def likeness(source: Source, *, narrow: bool = False) -> Likeness:
    drawn = lattice.find(source.text)
    if drawn is None or (drawn.pitch == 2) != narrow:
        return Likeness.NONE
    if drawn.is_of_one_character:
        is_marked_blocks = drawn.rows[1].text[0] in marks.BLOCKS and any(drawn.insides)
        return Likeness.NONE if is_marked_blocks or source.choices.open else Likeness.SIGNATURE
    return Likeness.SIGNATURE


def read(source: Source) -> Reading[MazeGame]:
    if (drawn := lattice.find(source.text)) is None:
        raise InputError("it holds no drawing")
    drawn.check_shape()
    walls, guesses = _walls(drawn)
    size, ends = drawn.size, _ends(drawn, source.choices)
    if drawn.is_of_one_character:
        thin = f"it draws {size.width} by {size.height} cells with thin walls, not blocks"
        guesses.append(Guess(thin, OPEN_FLAG))
    if drawn.is_followed:
        guesses.append(Guess(f"the maze ends on {drawn.rows[-1].place}"))
    grid = Grid.build(size.width, size.height, walls)
    maze = Maze(grid, ends.start, ends.goals, title=_title(source.text, drawn))
    return Reading(Game.begin(maze), (*guesses, *ends.guesses))


def write(maze: Maze, *, narrow: bool = False) -> str:
    labels = dict.fromkeys(maze.goals, GOAL) | {maze.start: START}
    is_plain = maze == Maze.unmarked(maze.grid)
    if maze.start in maze.goals and not is_plain:
        raise InputError("a drawing cannot mark one cell as both the start and a goal")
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
    return walls, [Guess(f"{quoted(look)} marks a route, not a wall") for look in sorted(route)]


def _ends(drawn: DrawnLattice, choices: Choices) -> Ends:
    size, ends = drawn.size, Ends(drawn.size)
    in_rim = [(square, drawn.look(square, side)) for square, side in drawn.outer_sides()]
    written = [(square, text) for square, text in enumerate(drawn.insides) if text]
    written += [(square, look) for square, look in in_rim if look in marks.SURE]
    counts = Counter(text for _, text in written)
    # In an annotated maze, a 2 or a 3 may be a distance and not a mark.
    is_annotated = len(counts) > MOST_KINDS_OF_MARK
    roles = marks.usual_marks(
        {t: n for t, n in counts.items() if t in marks.SURE or not is_annotated}
    )
    ends.choose(choices)
    for role in marks.ENDS:
        squares = sorted({square for square, text in written if roles.get(text) is role})
        ends.offer_marked(role, squares, lambda s: f"cell {cell_of(size, s)} is marked as")
    gaps = [square for square, look in in_rim if not look]
    if len(gaps) > 2:
        raise InputError(f"the outer wall has {len(gaps)} gaps; it may have a way in and a way out")
    ends.offer_gaps(gaps)
    if len(gaps) == 1 and len(ends.missing) == 2:
        ends.offer(Role.START, gaps, "a gap in the rim")
    if set(gaps) - set(ends.known):
        ends.guesses.append(Guess("the outer wall is closed at its gaps"))
    usual = Maze.unmarked(size)
    # The usual ends count as a guess only if the rim has gaps, which might have been meant.
    ends.offer(Role.START, [usual.start], "the bottom left" if gaps else "")
    ends.offer(Role.GOAL, sorted(usual.goals), "the middle" if gaps else "")
    ends.guesses += _ignored(drawn, [pair for pair in written if pair[1] not in roles])
    return ends


def _ignored(drawn: DrawnLattice, written: list[tuple[Square, str]]) -> list[Guess]:
    """Returns a guess about marks in the cells that mean nothing, if there are any.

    Some files mark the usual start with a bar. Elsewhere, a bar may be a wall that has slipped.
    """
    written = [pair for pair in written if pair != (square_of(drawn.size, 0, 0), lattice.BAR)]
    bars = [(square, text) for square, text in written if lattice.BAR in text]
    if not written:
        return []
    square, text = (bars or written)[0]
    place = drawn.rows[2 * (square // drawn.size.width) + 1].place
    if len(bars) > 1:
        raise InputError(f"{place}: a wall is out of line, inside a cell")
    return [Guess(f"marks in the cells, such as {quoted(text)} on {place}, mean nothing")]


def _title(text: str, drawn: DrawnLattice) -> str:
    above = [line.text for line in filled_lines(text) if line.number < drawn.rows[0].number]
    return as_title(above[0]) if len(above) == 1 and any(map(str.isalpha, above[0])) else ""
