"""A run from its start to its end: the debugger that follows it, and the lines typed into it."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from engine.lab.course.model import Trial
from engine.lab.runs.model import Run
from engine.lab.runs.transcript import Transcript
from web.lab.runs.runner import Runner
from web.lab.workbench.debugger import Debugger
from web.lab.workbench.layout import Layout
from web.lab.workbench.view import ConsoleView

D = TypeVar("D", bound=Debugger[Any, Any])


class Bench(Generic[D]):
    """A worker cannot wait for `input`, so each line is given by making the whole run again."""

    def __init__(
        self,
        runner: Runner[Any, Any],
        layout: Layout,
        debugger: D,
        on_over: Callable[[], None],
    ) -> None:
        """`on_over` is called when a run ends, once `debugger` has its recording."""
        self.debugger = debugger
        self._runner, self._layout, self._on_over = runner, layout, on_over
        self._run: Run | Trial | None = None  # the run that was last asked for
        self._is_catching_up = False  # whether that is the run in view, with another line
        self._requests = 0
        self._has_asked = False  # whether the run in view has called the player to the console

    @property
    def is_running(self) -> bool:
        return self._runner.is_making(self._run) or self.debugger.inspector.is_searching

    @property
    def is_asking(self) -> bool:
        """The field stays while a line is on its way, so that quick typing is not lost."""
        return self.debugger.awaits_line

    def start(self, run: Run | Trial) -> None:
        """The last recording stays in view until this run has begun."""
        self._is_catching_up = False
        self._make(run)

    def show_recording(self, recording: Transcript[Any], *, plays: bool) -> None:
        """Shows a recording that is not being made here."""
        self._run, self._is_catching_up = None, False
        self._follow(recording, plays=plays)

    def do_type_line(self, line: str) -> None:
        if not self.is_asking:
            return
        is_ahead = self._is_catching_up and self._run is not None
        run = self._run if is_ahead else self.debugger.recording.run
        assert run
        self._is_catching_up = True
        self._make(run.with_line(line))

    def do_stop(self) -> None:
        """A run that is stopped shows the line that it had reached."""
        was_running = self._runner.is_making(self._run)
        self._runner.stop()
        self._runner.warm_up()
        debugger, playback = self.debugger, self.debugger.playback
        debugger.inspector.stop()
        if not playback.stop:
            debugger.seek(playback.length if was_running else playback.step)

    def do_toggle_breakpoint(self, line: int) -> None:
        """A breakpoint that is set during a run stops it, unless it has been paused."""
        debugger, editor = self.debugger, self.debugger.editor
        before = editor.breakpoints
        editor.toggle_breakpoint(line)
        debugger.inspector.warm_up()
        is_new = len(editor.breakpoints) > len(before)
        is_going = debugger.is_playing or debugger.inspector.is_searching
        if is_new and is_going and self._runner.is_making(self._run) and debugger.is_current:
            debugger.inspector.stop()
            debugger.do_break_on()

    def tick(self, now: float) -> float | None:
        self._follow_the_runner()
        due = self.debugger.tick(now)
        if self.is_asking and not self._has_asked and self.debugger.is_current:
            self._has_asked = True
            self._requests += 1
            self._layout.show_console()
        return due

    def console(self) -> ConsoleView:
        return ConsoleView(self.is_asking, self._requests)

    def _make(self, run: Run | Trial) -> None:
        self._run = run
        self._runner.run_next(run, self._hear)
        self._follow_the_runner()

    def _follow_the_runner(self) -> None:
        if (recording := self._runner.current) and recording.run is self._run:
            self._follow(recording, plays=True)

    def _hear(self, recording: Transcript[Any]) -> None:
        if recording.run is self._run:
            self._follow(recording, plays=not recording.breakdown)
            self._on_over()

    def _follow(self, recording: Transcript[Any], *, plays: bool) -> None:
        old = self.debugger
        if recording is old.recording:
            return
        if self._is_catching_up and not (recording.is_over or old.is_overtaken_by(recording)):
            return
        self.debugger, self._has_asked = old.followed_by(recording), False
        if self._is_catching_up:
            self._is_catching_up = False
            self.debugger.go_on_from(len(old.recording.moves))
        elif plays:
            self.debugger.begin()
