"""The preview of a maze whose file left something open."""

from collections.abc import Sequence

from engine.formats.reading import GOAL_FLAG, GRID_FLAG, OPEN_FLAG, START_FLAG, Guess
from engine.grid import Square
from engine.maze.formats.marks import ENDS, Role
from engine.maze.model import Maze
from engine.maze.proposal import Proposal
from web.shell.screen import Item, Status

HEADING, ASKING = "Is this your maze?", "This maze needs your answer"
KEYS = "Shift and arrows choose a square, and Enter presses it · Enter alone accepts · Esc cancels"
ANSWER_FIRST = "Answer what is in red first."
FILE_IS_GONE = "Its file is not kept until its questions are answered. Open it again."
PLAY, USE = "Play", "Use it"
WHICH_GRID, WHICH_FLOOR = "Which grid?", "What is open?"
SWAP = "Walls as they were", "Walls and floor swapped"


def grid(number: int, place: str, count: int) -> str:
    return f"Grid {number}, {place}" if count > 1 else f"Take {place} as written"


def end_tool(role: Role, *, is_placed: bool) -> Item:
    name = f"{'Move' if is_placed else 'Place'} {ENDS[role]}"
    return Item(name, role, icon="bot") if role is Role.START else Item(name, role, icon="star")


def as_drawn(guesses: Sequence[Guess]) -> list[Guess]:
    """Someone who can see the maze is pointed to its ends, and not told their rows and columns."""
    drawn = {START_FLAG: "the start is at the robot", GOAL_FLAG: "the goal is at the star"}
    return [guess._replace(text=drawn.get(guess.flag, guess.text)) for guess in guesses]


def square(maze: Maze, at: Square) -> str:
    look = "solid" if at in (maze.solid or ()) else "open"
    return f"{maze.grid.name(at).capitalize()}: {look}."


def standing(proposal: Proposal, role: Role) -> Status:
    maze = proposal.maze
    if proposal.asks(GRID_FLAG):
        return Status("Choose the grid that is the maze.")
    if proposal.asks(OPEN_FLAG):
        return Status("Choose which symbols are open squares.")
    if not proposal.has_end(role):
        return Status(f"Press the square that is the {ENDS[role]}.")
    route = "No route joins the ends. " if proposal.game and maze.fewest_steps is None else ""
    place = maze.grid.name(maze.start if role is Role.START else min(maze.goals))
    seen = f"{route}Press a square to move the {ENDS[role]}."
    return Status(f"{route}Press a square to move the {ENDS[role]} from {place}.", seen=seen)
