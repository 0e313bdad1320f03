"""Every way to write a maze down, told apart by content."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from engine.errors import InputError
from engine.formats.reading import Choices, Reading, RowColumn, Source
from engine.formats.registry import FileFormat, Likeness, Registry, by_text, closest
from engine.game import Game
from engine.maze.formats import blocks, drawn, hex_walls, link, num, packed, several
from engine.maze.formats.ends import Ends
from engine.maze.formats.marks import Role
from engine.maze.model import Maze, MazeGame
from engine.maze.styles import as_blocks, as_walls
from engine.messages import msg

USUAL_ENDS_ONLY = "A start or goals other than the usual"


def _with_choices(read: Callable[[Source], MazeGame]) -> Callable[[Source], Reading[MazeGame]]:
    """Wraps the reader of a format that leaves nothing to guess, so that its ends can be moved."""
    return lambda source: _moved(read(source), source.choices)


def _moved(game: MazeGame, choices: Choices) -> Reading[MazeGame]:
    several.check_grid(choices, 1)
    maze, ends = game.puzzle, Ends(game.puzzle.grid)
    ends.choose(choices)
    ends.offer(Role.START, [maze.start])
    ends.offer(Role.GOAL, [*maze.goals])
    moved = replace(maze, start=ends.start, goals=ends.goals)
    return Reading(game if moved == maze else Game.begin(moved))


def _read_array(source: Source) -> Reading[MazeGame]:
    def read(start: int, choices: Choices) -> Reading[MazeGame]:
        maze = packed.read_array(source.text, start)
        return _moved(Game.begin(maze), choices._replace(grid=None))

    arrays = packed.arrays(source.text)
    grids = (
        several.Candidate(n, msg("line {number}", number=n), partial(read, start))
        for n, start in arrays
    )
    return several.read_chosen(grids, source.choices)


REGISTRY: Registry[MazeGame] = Registry(
    msg("a maze"),
    (
        FileFormat(
            name="link",
            label=msg("Link"),
            noun=msg("a link"),
            file_name="link.txt",
            shape="A share code",
            likeness=by_text(link.is_in, Likeness.CODE),
            read=_with_choices(lambda source: link.read_code(source.text)),
            write=link.write,
        ),
        FileFormat(
            name="drawing",
            label=msg("Drawing"),
            noun=msg("a drawing"),
            file_name="maze.txt",
            shape="Thin walls, such as `o---o`, with `S` and `G`",
            likeness=drawn.likeness,
            read=drawn.read,
            write=lambda game: drawn.write(as_walls(game.puzzle)),
        ),
        FileFormat(
            name="narrow",
            label=msg("Narrow drawing"),
            noun=msg("a narrow drawing"),
            file_name="maze.txt",
            shape="Thin walls, two characters a cell: `+-+`",
            likeness=partial(drawn.likeness, narrow=True),
            read=drawn.read,
            write=lambda game: drawn.write(as_walls(game.puzzle), narrow=True),
        ),
        FileFormat(
            name="num",
            label="num",
            noun=msg("a num file"),
            file_name="maze.num",
            shape="Lines of `X Y N E S W`, in any order",
            cannot_hold=USUAL_ENDS_ONLY,
            likeness=by_text(num.is_in),
            read=_with_choices(lambda source: Game.begin(num.read(source.text))),
            write=lambda game: num.write(as_walls(game.puzzle)),
        ),
        FileFormat(
            name="binary",
            label=msg("Binary"),
            noun=msg("a binary file"),
            file_name="maze.maz",
            shape="A byte a cell, column by column: N=1, E=2, S=4, W=8",
            cannot_hold=f"{USUAL_ENDS_ONLY}; any size but 16×16 or 32×32",
            likeness=packed.likeness_of_binary,
            read=_with_choices(lambda source: Game.begin(packed.read_binary(source.binary))),
            write=lambda game: packed.write_binary(as_walls(game.puzzle)),
        ),
        FileFormat(
            name="c-array",
            label=msg("C array"),
            noun=msg("a C array of walls"),
            file_name="maze.c",
            shape="The same values in hex, in braces",
            cannot_hold="The same as binary",
            likeness=packed.likeness_of_array,
            read=_read_array,
            write=lambda game: packed.write_array(as_walls(game.puzzle)),
        ),
        FileFormat(
            name="hex",
            label=msg("Hex walls"),
            noun=msg("hex walls"),
            file_name="maze.txt",
            shape="A hex digit a cell, row by row; then the ends as `x,y`, and a route",
            cannot_hold="More than one goal",
            likeness=hex_walls.likeness,
            read=hex_walls.read,
            write=lambda game: hex_walls.write(as_walls(game.puzzle)),
        ),
        FileFormat(
            name="blocks",
            label=msg("Block grid"),
            noun=msg("a block grid"),
            file_name="blocks.txt",
            shape="Solid and open squares in any style; written as 0, 1, `R` and `E`",
            likeness=blocks.likeness,
            read=blocks.read,
            write=lambda game: blocks.write(as_blocks(game.puzzle)),
        ),
    ),
)
WRITERS = REGISTRY.writable


def is_in(source: str | bytes) -> bool:
    """Whether the source has the shape of a maze, even if it could not be read as one."""
    try:
        return closest(REGISTRY.formats, Source(source))[0] >= Likeness.SHAPE
    except InputError:
        return False


def read_maze(
    source: str | bytes,
    *,
    grid: int | None = None,
    start: RowColumn | None = None,
    goal: RowColumn | Sequence[RowColumn] = (),
    open: str | Sequence[str] = (),  # noqa: A002  (each keyword is named after its flag)
) -> Maze:
    """Reads a maze in any format of docs/reference/formats.md.

    If the file leaves a question open, the refusal names a flag. The keyword of that name answers
    it, and takes a list where the flag may be repeated.
    """
    is_one_goal = bool(goal) and isinstance(goal[0], int)
    goals = cast(Sequence[RowColumn], [goal] if is_one_goal else goal)
    symbols = (open,) if isinstance(open, str) else tuple(open)
    choices = Choices(start, tuple(goals), symbols, grid)
    return REGISTRY.read(Source(source, choices)).settled().puzzle


def write_maze(maze: Maze, form: str) -> str | bytes:
    """Writes a maze in the named format, as bytes for 'binary'. Raises if it does not fit."""
    return write_game(Game.begin(maze), form)


def read_game(source: str | bytes) -> MazeGame:
    return REGISTRY.read(Source(source)).settled()


def write_game(game: MazeGame, form: str) -> str | bytes:
    return REGISTRY.write(game, form)
