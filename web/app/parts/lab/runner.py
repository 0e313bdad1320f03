"""Making a saved comparison's runs, and saving each result as it comes."""

from typing import Protocol

from engine.addresses import Address, Mode
from engine.lab.grading.comparison import Comparison
from engine.lab.runs.courses import Course
from engine.lab.runs.recording import Recording
from engine.lab.runs.run_queue import RunQueue
from engine.maze.formats import link
from engine.maze.library import maze_from
from web.app.core.actions import FollowUp, Go
from web.app.core.host import Host
from web.app.core.view import Status
from web.app.parts.lab.actions import DebugOn
from web.words.lab.runs import no_worker


class Saved(Protocol):
    @property
    def value(self) -> Comparison | None: ...

    def put(self, value: Comparison | None) -> None: ...


class Runner:
    def __init__(self, host: Host, api: bytes, *, wants_yardsticks: bool = False) -> None:
        """It stops if no worker starts, since that must not count against any program."""
        self.queue = RunQueue(host, api, self._on_over, wants_yardsticks=wants_yardsticks)
        self._saved: Saved | None = None
        self._failure = ""

    def carry_on(self, saved: Saved) -> None:
        self.queue.stop()
        self._saved, self._failure = saved, ""
        if comparison := saved.value:
            self.queue.start(map(comparison.run, comparison.runs_left()))

    def is_running(self, saved: Saved) -> bool:
        return self.queue.is_busy and saved is self._saved

    def status(self, report: str, *, is_complaint: bool = False) -> Status:
        """The report, unless no worker would start."""
        if self._failure:
            return Status(no_worker(self._failure), is_complaint=True)
        return Status(report, is_complaint=is_complaint)

    def _on_over(self, recording: Recording) -> None:
        """Another tab may have made this run already, or begun another comparison."""
        if recording.breakdown and not recording.has_begun:
            self._failure = recording.breakdown
        elif self._saved and (comparison := self._saved.value):
            self._saved.put(comparison.with_result(recording))


def debug_on(course: Course, action: DebugOn) -> FollowUp:
    return Go(Address(Mode.LAB, link.PUZZLE_CODEC.write(maze_from(course.maze))), action)


def watch(comparison: Comparison | None, number: int) -> FollowUp:
    if not comparison or number >= len(comparison.results):  # another tab has replaced it
        return None
    _, program, course, result = comparison.row(number)
    seed = comparison.run(number).seed
    return debug_on(course, DebugOn(program, comparison.rules, seed, expected=result))
