"""What a program's commands act on. In the lab that is the mouse's `Simulator`."""

from typing import Protocol

from engine.maze.mouse.overlay import Overlay
from engine.maze.mouse.simulator import Ending


class World(Protocol):
    overlay: Overlay  # what the program has drawn
    steps: int  # the commands so far that the debugger can step to
    ended: Ending | None  # set once the world has ended the run
    problems: list[str]  # the first lines that were not understood, and why
    may_be_waiting: bool  # whether the last line looked like a command, but has no reply

    def reply(self, line: str) -> str | None:
        """Carries out a command, and returns its reply if one is due."""
