from dataclasses import dataclass

from engine.maze.mouse.runs import Rules
from web.app.core.view import Item


@dataclass(frozen=True)
class ProgramView:
    choices: list[Item]
    name: str
    is_own: bool
    files: list[Item]
    main_files: list[Item]


@dataclass(frozen=True)
class WatchView:
    program: ProgramView
    rules: Rules
    is_running: bool
    is_playing: bool
    step: int
    steps: int
    speeds: list[Item]
    tallies: list[Item]
    crashes: int
    log: str
