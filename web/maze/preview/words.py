"""The preview of a maze whose file left something open."""

from collections.abc import Sequence

from engine.formats.reading import GOAL_FLAG, GRID_FLAG, OPEN_FLAG, START_FLAG, Guess
from engine.grid import Square
from engine.maze.formats.marks import Role
from engine.maze.model import Maze
from engine.maze.proposal import Proposal
from engine.messages import capitalised, msg, msg_in, sentences
from web.shell.screen import Item, Status

HEADING, ASKING = msg("Is this your maze?"), msg("This maze needs your answer")
KEYS = msg(
    "Shift and arrows choose a square, and Enter presses it · Enter alone accepts · Esc cancels"
)
ANSWER_FIRST = msg("Answer what is in red first.")
FILE_IS_GONE = msg("Its file is not kept until its questions are answered. Open it again.")
PLAY, USE = msg_in("begin a game", "Play"), msg("Use it")
WHICH_GRID, WHICH_FLOOR = msg("Which grid?"), msg("What is open?")
SWAP = msg("Walls as they were"), msg("Walls and floor swapped")


def grid(number: int, place: str, count: int) -> str:
    return (
        msg("Grid {number}, {place}", number=number, place=place)
        if count > 1
        else msg("Take {place} as written", place=place)
    )


def end_tool(role: Role, *, is_placed: bool) -> Item:
    if role is Role.START:
        return Item(msg("Move start") if is_placed else msg("Place start"), role, icon="bot")
    return Item(msg("Move goal") if is_placed else msg("Place goal"), role, icon="star")


def as_drawn(guesses: Sequence[Guess]) -> list[Guess]:
    """Someone who can see the maze is pointed to its ends, and not told their rows and columns."""
    drawn = {
        START_FLAG: msg("the start is at the robot"),
        GOAL_FLAG: msg("the goal is at the star"),
    }
    return [guess._replace(text=drawn.get(guess.flag, guess.text)) for guess in guesses]


def square(maze: Maze, at: Square) -> str:
    name = capitalised(maze.grid.name(at))
    if at in (maze.solid or ()):
        return msg("{square}: solid.", square=name)
    return msg("{square}: open.", square=name)


def standing(proposal: Proposal, role: Role) -> Status:
    maze = proposal.maze
    if proposal.asks(GRID_FLAG):
        return Status(msg("Choose the grid that is the maze."))
    if proposal.asks(OPEN_FLAG):
        return Status(msg("Choose which symbols are open squares."))
    if not proposal.has_end(role) and role is Role.START:
        return Status(msg("Press the square that is the start."))
    if not proposal.has_end(role):
        return Status(msg("Press the square that is the goal."))
    route = msg("No route joins the ends.") if proposal.game and maze.fewest_steps is None else ""
    if role is Role.START:
        seen = msg("Press a square to move the start.")
        text = msg(
            "Press a square to move the start from {square}.", square=maze.grid.name(maze.start)
        )
    else:
        seen = msg("Press a square to move the goal.")
        text = msg(
            "Press a square to move the goal from {square}.", square=maze.grid.name(min(maze.goals))
        )
    return Status(sentences(route, text), seen=sentences(route, seen))
