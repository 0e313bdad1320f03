"""Making a saved comparison's runs, and saving each result as it comes."""

from typing import Protocol

from engine.addresses import Address, Mode
from engine.maze.formats import link
from engine.maze.library import maze_from
from engine.maze.mouse.comparison import Comparison
from engine.maze.mouse.courses import Course
from engine.maze.mouse.recording import Recording
from web.app.core.actions import FollowUp, Go
from web.app.core.host import Host
from web.app.core.view import Status
from web.app.parts.lab.actions import DebugOn
from web.app.parts.lab.run_queue import RunQueue
from web.words.lab.runs import no_worker


class Saved(Protocol):
    @property
    def value(self) -> Comparison | None: ...

    def put(self, value: Comparison | None) -> None: ...


class Runner:
    def __init__(self, host: Host, api: str, *, is_grading: bool) -> None:
        """Grading stops if no worker starts, since that must not count against anybody."""
        self.queue, self._is_grading = RunQueue(host, api, self._on_over), is_grading
        self._saved: Saved | None = None
        self._failure = ""

    def carry_on(self, saved: Saved) -> None:
        self.queue.stop()
        self._saved, self._failure = saved, ""
        if comparison := saved.value:
            self.queue.start(map(comparison.run, comparison.runs_left()))

    def is_running(self, saved: Saved) -> bool:
        return self.queue.is_busy and saved is self._saved

    def status(self, report: str) -> Status:
        """The report, unless no worker would start."""
        return (
            Status(no_worker(self._failure), is_complaint=True) if self._failure else Status(report)
        )

    def _on_over(self, recording: Recording) -> None:
        """Another tab may have made this run already, or begun another comparison."""
        if self._is_grading and recording.breakdown and not recording.has_begun:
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
