"""A mouse that is known only by a recording of its moves, which can be scored under any rules."""

import json
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple, Self

from engine.errors import InputError
from engine.formats.identity import fingerprint
from engine.lab.programs.bundle import NO_CODE
from engine.lab.runs.courses import Course
from engine.lab.runs.model import End, Report, Run, RunRules, Stretch
from engine.lab.runs.packing import packed, unpacked
from engine.lab.runs.recording import Recording
from engine.lab.runs.recording_record import IMPOSSIBLE_STEP, RecordedRun, RecordedRuns
from engine.maze.formats import link
from engine.maze.library import maze_from
from engine.maze.mouse.simulator import Ending, Simulator
from engine.maze.styles import as_walls
from engine.messages import msg, recalled


class Moves(NamedTuple):
    """All that is saved of one recorded run."""

    title: str
    maze: str  # a share code
    commands: str  # the commands that made its steps, a line each, packed
    ending: Ending
    cause: str

    @classmethod
    def of(cls, run: RecordedRun) -> Self:
        commands = "\n".join(each.move.strip() for each in run.report.stretches if each.move)
        end = run.report.end or End(Ending.ERROR)
        return cls(run.title, run.maze, packed(commands), end.ending, end.cause)

    def report(self) -> Report:
        commands = filter(None, unpacked(self.commands).split("\n"))
        stretches = [Stretch(command, None, [], "", []) for command in commands]
        return Report(stretches, cut_at=0, end=End(self.ending, recalled(self.cause)))


class RecordedMouse(NamedTuple):
    runs: tuple[Moves, ...]
    # For each maze of a comparison, this has the place of its run in `runs`, if there is one.
    places: tuple[int | None, ...] = ()

    @classmethod
    def of(cls, recorded: RecordedRuns) -> Self:
        """Raises InputError if any of the recording's mazes or steps is damaged."""
        for run in recorded.runs:
            _layout(run.maze)
        commands = {each.move for run in recorded.runs for each in run.report.stretches}
        for command in filter(None, commands):
            simulator = Simulator(maze_from(recorded.runs[0].maze))
            simulator.reply(command)
            if not simulator.steps or "\n" in command.strip():
                raise InputError(IMPOSSIBLE_STEP)
        return cls(tuple(map(Moves.of, recorded.runs)))

    @property
    def key(self) -> str:
        return fingerprint(json.dumps(self.runs))

    @property
    def has_a_place(self) -> bool:
        return any(place is not None for place in self.places)

    def over(self, courses: Sequence[Course]) -> Self:
        """Finds its run on each maze, whatever the two are called. Of several, the first counts."""
        places: dict[str, int] = {}
        for place, run in enumerate(self.runs):
            places.setdefault(_layout(run.maze), place)
        return self._replace(places=tuple(places.get(_layout(each.maze)) for each in courses))


def courses_of(mice: Sequence[RecordedMouse]) -> tuple[Course, ...]:
    """Returns each maze that any of the mice ran on, once."""
    courses: dict[str, Course] = {}
    for run in (run for mouse in mice for run in mouse.runs):
        courses.setdefault(_layout(run.maze), Course(run.title or msg("Untitled"), run.maze))
    return tuple(courses.values())


def replayed(maze: str, report: Report, rules: RunRules) -> Recording:
    """Makes a recorded run's moves again, under rules that may not be those that it had."""
    end, steps = report.end or End(Ending.ERROR), sum(bool(each.move) for each in report.stretches)
    if end.ending is Ending.STEP_LIMIT:  # A higher limit cannot bring back the steps that it cut.
        most = max(min(steps, rules.options.max_steps), 1)
        rules = rules._replace(options=replace(rules.options, max_steps=most))
    recording = Recording(Run(NO_CODE, maze, rules, seed=0))
    recording.add(Report(report.stretches))
    # Whatever ended the recorded run is beside the point if these rules end it sooner.
    is_sound = end.ending is Ending.GOAL or len(recording.moves) < steps
    recording.add(Report([], end=End(Ending.FINISHED) if is_sound else end))
    return recording


def as_far_as(report: Report, recording: Recording) -> Report:
    """Returns the part of a report that was replayed, for the debugger."""
    steps = [index for index, stretch in enumerate(report.stretches) if stretch.move]
    if len(recording.moves) < len(steps):
        report = report._replace(stretches=report.stretches[: steps[len(recording.moves) - 1] + 1])
    return report._replace(end=recording.end)


@lru_cache(maxsize=4096)  # A collection's mazes are matched again for each recording.
def _layout(maze: str | tuple[int, int]) -> str:
    return link.identity(as_walls(maze_from(maze))).key
