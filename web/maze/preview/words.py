"""The preview of a maze whose file left something open."""

from engine.formats.reading import GRID_FLAG, OPEN_FLAG
from engine.grid import Square
from engine.maze.formats.marks import ENDS, Role
from engine.maze.model import Maze
from engine.maze.proposal import Proposal

HEADING, ASKING = "Is this your maze?", "This maze needs your answer"
KEYS = "Shift and arrows choose a square, and Enter presses it · Enter alone accepts · Esc cancels"
ANSWER_FIRST = "Answer what is in red first."
FILE_IS_GONE = "Its file is not kept until its questions are answered. Open it again."
PLAY, USE = "Play", "Use it"
WHICH_GRID, WHICH_FLOOR = "Which grid?", "What is open?"
SWAP = "Walls as they were", "Walls and floor swapped"


def grid(number: int, place: str, count: int) -> str:
    return f"Grid {number}, {place}" if count > 1 else f"Take {place} as written"


def end_tool(role: Role, *, is_placed: bool) -> str:
    return f"{'Move' if is_placed else 'Place'} {ENDS[role]}"


def square(maze: Maze, at: Square) -> str:
    look = "solid" if at in (maze.solid or ()) else "open"
    return f"{maze.grid.name(at).capitalize()}: {look}."


def standing(proposal: Proposal, role: Role) -> str:
    maze = proposal.maze
    if proposal.asks(GRID_FLAG):
        return "Choose the grid that is the maze."
    if proposal.asks(OPEN_FLAG):
        return "Choose which symbols are open squares."
    if not proposal.has_end(role):
        return f"Press the square that is the {ENDS[role]}."
    route = "No route joins the ends. " if proposal.game and maze.fewest_steps is None else ""
    place = maze.grid.name(maze.start if role is Role.START else min(maze.goals))
    return f"{route}Press a square to move the {ENDS[role]} from {place}."
