"""One run of a mouse: a line of the mms protocol goes in, and its reply comes out."""

import io
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from typing import TypeAlias

from engine.errors import InputError, at_place, quoted
from engine.maze.model import Maze
from engine.maze.mouse import track
from engine.maze.mouse.lattice import HEADINGS, NORTH, Lattice
from engine.maze.mouse.overlay import COLOUR, TEXT, Overlay
from engine.maze.mouse.scoring import UNSET, Scorecard
from engine.maze.styles import as_walls
from engine.messages import msg

ACK, CRASH = "ack", "crash"
UNKNOWN = msg("unknown command")
DEFAULT_STEPS = 50_000
DEFAULT_SECONDS = 30  # This is for callers to apply, since the engine has no clock.
LONGEST_LINE = 1000
PROBLEMS_KEPT = 20
ROBOT_STAT = "robot-"  # A statistic whose name begins with this is one of the robot's figures.

SENSORS = ("Front", "FrontRight", "Right", "BackRight", "Back", "BackLeft", "Left", "FrontLeft")
TURNS = {"Right": 2, "Right90": 2, "Right45": 1, "Left": -2, "Left90": -2, "Left45": -1}

_INTEGER = re.compile(r"[-+]?[0-9]{1,10}")
_LARGEST_COUNT = 2**31 - 1  # mms reads a larger count as 0.
_COMMAND_LIKE = re.compile(r"\s*[a-z]\w*(?:\s+\S+){0,3}\s*")

# A handler is given what follows the command's name.
_Handler: TypeAlias = Callable[[str], str | None]


class Ending(StrEnum):
    FINISHED = "finished"
    GOAL = "goal"
    STEP_LIMIT = "step-limit"
    TIME_LIMIT = "time-limit"
    MEMORY_LIMIT = "memory-limit"  # Only the sandbox has a memory limit.
    UNKNOWN_COMMAND = "unknown-command"
    ERROR = "error"
    STOPPED = "stopped"
    WAITING = "waiting"  # It has read all that was typed in its console, and wants more.


LIMITS = (Ending.STEP_LIMIT, Ending.TIME_LIMIT, Ending.MEMORY_LIMIT)


@dataclass(frozen=True)
class Options:
    # Count distance in cells, as mms did up to version 1.1, and not in half-steps.
    count_cells: bool = False
    stop_at_goal: bool = False
    max_steps: int = DEFAULT_STEPS  # a step is a move, a turn, a crash or a reset
    reset_at: int | None = None  # press the reset button after this many steps
    runs: int | None = None  # end after this many finished runs
    reset_on_arrival: bool = False  # press the reset button whenever a run finishes

    @property
    def last_run(self) -> int | None:
        """The number of finished runs that ends the simulation, if there is one."""
        return 1 if self.stop_at_goal else self.runs


class Simulator:
    def __init__(
        self, maze: Maze, options: Options | None = None, robot: Mapping[str, float] | None = None
    ) -> None:
        """`robot` has the figures of the robot that the run is timed for, by their statistics."""
        self.maze, self.options = as_walls(maze), options or Options()
        self.lattice = Lattice(self.maze)
        self.overlay = Overlay(self.maze.grid)
        self.card = Scorecard()
        self.spot, self.heading = self.lattice.start, NORTH
        self.steps = self.crashes = self.resets = 0
        self.ended: Ending | None = None  # set when the options end the run
        self.problems: list[str] = []  # the first lines that were not understood, and why
        self.may_be_waiting = False  # the last line looked like a command, but has no reply
        self._is_reset_pressed = self.options.reset_at == 0
        self._robot = robot
        self._track = io.StringIO()
        self._handlers = self._questions() | self._movements() | self._drawings()

    @property
    def reached(self) -> bool:
        return self.card.best is not None

    @property
    def stats(self) -> dict[str, float]:
        return self.card.stats()

    def final_stats(self, ending: Ending) -> dict[str, float]:
        """Returns the statistics to report.

        If a limit cut the mouse off, they are those at the end of its best run. Later moves add to
        the score, and a limit must not decide how many of them count.
        """
        if ending in LIMITS and self.card.stats_at_best:
            return self.card.stats_at_best
        return self.stats

    @property
    def track(self) -> str:
        return self._track.getvalue()

    def reply(self, line: str) -> str | None:
        """The reply, if one is due. A line that is no command is noted in `problems`."""
        name, _, rest = line[:LONGEST_LINE].strip().partition(" ")
        if not name or self.ended:
            return None
        self.may_be_waiting = False
        try:
            if name not in self._handlers:
                raise InputError(UNKNOWN)
            return self._handlers[name](rest.lstrip())
        except InputError as error:
            line = line[:LONGEST_LINE]
            # After print(end=""), a command may have run on from other text.
            is_run_on = any(command in line for command in self._handlers)
            self.may_be_waiting = is_run_on or _COMMAND_LIKE.fullmatch(line) is not None
            problem = at_place(quoted(line.strip()), str(error))
            if problem not in self.problems and len(self.problems) < PROBLEMS_KEPT:
                self.problems.append(problem)
            return None

    def _questions(self) -> dict[str, _Handler]:
        return {
            "mazeWidth": _bare(lambda: str(self.maze.grid.width)),
            "mazeHeight": _bare(lambda: str(self.maze.grid.height)),
            "wasReset": _bare(lambda: _truth(self._is_reset_pressed)),
            "getStat": self._stat,
        } | {f"wall{name}": partial(self._sense, turn) for turn, name in enumerate(SENSORS)}

    def _movements(self) -> dict[str, _Handler]:
        return {
            "moveForward": lambda rest: self._move(2 * _count(rest)),
            "moveForwardHalf": lambda rest: self._move(_count(rest)),
            "ackReset": _bare(self._reset),
        } | {f"turn{name}": _bare(partial(self._turn, turn)) for name, turn in TURNS.items()}

    def _drawings(self) -> dict[str, _Handler]:
        overlay = self.overlay
        return {
            "setWall": lambda rest: overlay.set_wall(*_placed(rest)),
            "clearWall": lambda rest: overlay.clear_wall(*_placed(rest)),
            "setColor": lambda rest: overlay.set_colour(*_placed(rest)),
            "setText": lambda rest: overlay.set_text(*_placed(rest)),
            "clearColor": lambda rest: overlay.clear(COLOUR, *_placed(rest)[:2]),
            "clearText": lambda rest: overlay.clear(TEXT, *_placed(rest)[:2]),
            "clearAllColor": _bare(lambda: overlay.clear_all(COLOUR)),
            "clearAllText": _bare(lambda: overlay.clear_all(TEXT)),
        }

    def _stat(self, name: str) -> str:
        if not name.startswith(ROBOT_STAT):
            value = self.stats.get(name)
        else:
            value = UNSET if self._robot is None else self._robot.get(name)
        if value is None:
            raise InputError(msg("there is no such statistic"))
        return str(int(value) if value % 1 == 0 else value)

    def _sense(self, turn: int, rest: str) -> str:
        half_steps, heading = max(_count(rest), 1), (self.heading + turn) % len(HEADINGS)
        return _truth(self.lattice.room(self.spot, heading, half_steps) < half_steps)

    def _move(self, half_steps: int) -> str:
        taken = self.lattice.room(self.spot, self.heading, half_steps)
        if taken > 0:
            if self.spot in self.lattice.in_start:
                self.card.start_run()
            # mms 1.1 charged a crash for the cells moved, and 1.2 for the whole request.
            self.card.add_move(taken / 2 if self.options.count_cells else half_steps)
            self.spot += taken * self.lattice.strides[self.heading]
            self._come_to_rest()
        has_crashed = not 0 < taken == half_steps
        self._track.write(track.HALF_STEP * taken)
        if has_crashed:
            self.crashes += 1
            self._track.write(track.CRASH)
        self._count_step()
        return CRASH if has_crashed else ACK

    def _turn(self, eighths: int) -> str:
        self.heading = (self.heading + eighths) % len(HEADINGS)
        self.card.add_turn()
        self._track.write(track.turning(eighths))
        self._come_to_rest()
        self._count_step()
        return ACK

    def _reset(self) -> str:
        self.spot, self.heading, self._is_reset_pressed = self.lattice.start, NORTH, False
        self.card.reset()
        self.resets += 1
        self._track.write(track.RESET)
        self._count_step()
        return ACK

    def _come_to_rest(self) -> None:
        if self.spot in self.lattice.in_goal:
            finished = self.card.finished_runs
            self.card.finish_run()
            if self.options.reset_on_arrival and self.card.finished_runs > finished:
                self._is_reset_pressed = True
        elif self.spot in self.lattice.in_start:
            self.card.abandon_run()

    def _count_step(self) -> None:
        self.steps += 1
        if self.steps == self.options.reset_at:
            self._is_reset_pressed = True
        if (last_run := self.options.last_run) and self.card.finished_runs >= last_run:
            self.ended = Ending.GOAL
        elif self.steps >= self.options.max_steps:
            self.ended = Ending.STEP_LIMIT


def asks_about_robot(line: str) -> bool:
    name, _, rest = line.strip().partition(" ")
    return name == "getStat" and rest.lstrip().startswith(ROBOT_STAT)


def _bare(action: Callable[[], str | None]) -> _Handler:
    def handle(rest: str) -> str | None:
        if rest:
            raise InputError(msg("this command takes no argument"))
        return action()

    return handle


def _truth(value: bool) -> str:
    return "true" if value else "false"


def _count(rest: str) -> int:
    """Reads a command's count, which is 1 if left out. As in mms, it is 0 if not a whole number."""
    if not rest:
        return 1
    if " " in rest:
        raise InputError(msg("this command takes one argument at most"))
    return int(rest) if _INTEGER.fullmatch(rest) and int(rest) <= _LARGEST_COUNT else 0


def _integer(word: str) -> int:
    if not _INTEGER.fullmatch(word):
        raise InputError(msg("expected a whole number, found {text}", text=quoted(word)))
    return int(word)


def _placed(rest: str) -> tuple[int, int, str]:
    x, y, value = (*rest.split(None, 2), "", "", "")[:3]
    return _integer(x), _integer(y), value
