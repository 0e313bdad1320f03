"""Moving through one recording: by steps, to a cell, to a mark or to a breakpoint."""

from abc import ABC, abstractmethod
from functools import lru_cache
from types import MappingProxyType
from typing import Any, Generic, Protocol, Self, TypeVar

from engine.errors import InputError
from engine.grid import Square
from engine.lab.programs.bundle import Bundle
from engine.lab.programs.file_text import text_of
from engine.lab.runs.console import on_screen
from engine.lab.runs.model import END, START, SourceLine, Stop
from engine.lab.runs.playback import Playback
from engine.lab.runs.transcript import Incident, Transcript
from engine.maze.mouse.simulator import Ending
from engine.messages import sentences
from engine.picture import Point, square_at
from web.lab.runs.runner import Runner
from web.lab.workbench import words
from web.lab.workbench.inspector import Inspector
from web.lab.workbench.view import StepView, TimelineView, VariablesView
from web.shell.actions import Action, Say
from web.shell.context import Context
from web.shell.keys import key_map
from web.shell.screen import Item, Squares, options

KEYS = key_map(
    {"arrowright": "step_on", "arrowleft": "step_back", "[": "break_back", "]": "break_on"},
    {"arrowup": "step_on", "arrowdown": "step_back"},
    {"p": "play_or_pause", "s": Action("seek", 0), "control+enter": "run"},
)
SPEEDS = (3, 10, 30, 100, 1000)  # steps a second
SHORTEST_TICK = 1 / 20
MARK_PLACES = 200  # The timeline has room for this many marks of each kind.
MOST_LISTED = 30  # At most this many incidents of each kind are listed.
LOG_LINES = 100
TONES = MappingProxyType(
    {
        Incident.CRASH: "yellow",
        Incident.ARRIVAL: "green",
        Incident.RESET: "violet",
        Incident.WRONG_WALL: "red",
    }
)

T = TypeVar("T", bound=Transcript[Any])
P = TypeVar("P", bound=Playback)


class Editor(Protocol):
    """What the debugger needs of the code that is in view."""

    @property
    def bundle(self) -> Bundle: ...

    @property
    def breakpoints(self) -> tuple[SourceLine, ...]: ...

    def toggle_breakpoint(self, line: int) -> None: ...

    def show_file(self, file: str) -> None: ...


class Debugger(ABC, Generic[T, P]):
    """A mode's own subclass says how its kind of recording is played and described."""

    def __init__(
        self, context: Context, editor: Editor, recording: T, reruns: Runner[Any, Any]
    ) -> None:
        self._context, self.editor, self._reruns = context, editor, reruns
        self.recording, self.playback = recording, self._playback_of(recording)
        self.inspector = Inspector(reruns, recording, self._on_found)
        self.remark = ""  # what came of the last search for a breakpoint
        self._is_forward = True  # whether that search looked forward
        self._runs_on = False  # whether it goes on to the end of the run if it finds nothing

    @property
    def is_playing(self) -> bool:
        return self.playback.played_at is not None

    @property
    def glides(self) -> bool:
        return not self.is_playing or SPEEDS[self._speed] * SHORTEST_TICK <= 1

    @property
    def is_current(self) -> bool:
        """Whether the editor has the code that ran."""
        ran: Bundle = self.recording.run.program
        return self.editor.bundle == ran

    @property
    def awaits_line(self) -> bool:
        """Whether playback has reached an `input` for which no line has been typed."""
        recording = self.recording
        if recording.run.typed is None:  # It was made with no console.
            return False
        return recording.ended is Ending.WAITING and self.playback.moment == END

    @property
    def squares(self) -> Squares:
        return Squares(self.recording.grid, self.playback.square, self._square_in_words)

    def followed_by(self, recording: T) -> Self:
        """Returns the debugger for another recording. The variables that were open stay open."""
        self.inspector.drop_search()
        following = type(self)(self._context, self.editor, recording, self._reruns)
        following.inspector.opened = self.inspector.opened
        return following

    def is_overtaken_by(self, recording: T) -> bool:
        """Whether the same run, with another line typed, has a new step to show."""
        return len(recording.moves) > len(self.recording.moves)

    def begin(self) -> None:
        """Plays, or runs to a breakpoint. The run may never end, so that search goes beside it."""
        if self._has_breakpoints:
            self.do_break_on()
            self._runs_on = True
        else:
            self.do_play_or_pause()

    def go_on_from(self, step: int) -> None:
        """Goes on from a step that has been seen already. With no step to play, that is the end."""
        if len(self.recording.moves) == step and not self._has_breakpoints:
            self.seek(self.playback.length)
        else:
            self.seek(step)
            self.begin()

    def lit_line(self, files: dict[str, bytes]) -> SourceLine | None:
        """Returns None if the file has changed, since the number may now be another line's."""
        place, ran = self.playback.place, self.recording.run.program.files
        return place if place and ran.get(place[0], b"") == files.get(place[0]) else None

    def do_seek(self, step: int | None) -> Say | None:
        """The list of places to go to begins with a prompt, which has no step."""
        if step is None:
            return None
        self.seek(step)
        if self.playback.moment == END:
            return None
        if self.is_current or not self.playback.length:
            return Say(self._step_in_words())
        return Say(sentences(self._step_in_words(), words.CODE_HAS_CHANGED))

    def do_step_on(self) -> Say | None:
        return self.do_seek(self.playback.step + 1)

    def do_step_back(self) -> Say | None:
        """From a stop between two steps, this goes back to the earlier of them."""
        return self.do_seek(self.playback.step if self.playback.stop else self.playback.step - 1)

    def do_drag(self, start: Point, end: Point) -> Say | None:
        return self.do_step_on() if end.x > start.x else self.do_step_back()

    def do_tap(self, point: Point) -> Say | None:
        if (square := square_at(self.recording.grid, point)) is None:
            return None
        if not self.playback.length:
            return Say(self._square_in_words(square))
        if (step := self.playback.next_visit(square)) is not None:
            self.seek(step)
        return Say(sentences(self._square_in_words(square), self._visit_in_words(step)))

    def do_play_or_pause(self) -> None:
        self.playback.play_or_pause(self._context.host.now())
        self._moved()

    def do_break_on(self) -> None:
        self._search(is_forward=True)

    def do_break_back(self) -> None:
        self._search(is_forward=False)

    def do_inspect(self) -> None:
        """The player allows a recording's program to be run."""
        self.inspector.may_run = True
        self.seek(self.playback.step)

    def do_press_variable(self, number: int) -> Say | None:
        for row in self.inspector.rows_at(self.playback.moment)[number : number + 1]:
            if not row.has_parts:
                return Say(words.value(row)) if row.depth else None
            self.inspector.opened ^= {row.path}
        return None

    def seek(self, step: int) -> None:
        self.playback.seek(step)
        self._moved()

    def tick(self, now: float) -> float | None:
        speed = SPEEDS[self._speed]
        self.playback.advance(now, speed)
        self.inspector.fetch(None if self.is_playing else self.playback.moment)
        return now + max(1 / speed, SHORTEST_TICK) if self.is_playing else None

    def timeline(self) -> TimelineView:
        playback = self.playback
        marks, places = _incidents(tuple(self.recording.incidents), playback.length)
        return TimelineView(
            is_playing=self.is_playing,
            step=playback.step,
            steps=playback.length,
            position=words.position(playback),
            marks=marks,
            places=places,
            speed=words.speed(SPEEDS[self._speed]),
            speeds=options(dict(enumerate(map(words.speed, SPEEDS))), self._speed),
        )

    def step(self) -> StepView:
        playback, cut_at = self.playback, self.recording.cut_at
        file, number = playback.place or ("", 0)
        lines = _lines(file, self.recording.run.program.files.get(file, b""))
        logged = on_screen(playback.log).rstrip().rsplit("\n", LOG_LINES)[-LOG_LINES:]
        return StepView(
            line=f"{number}  {lines[number - 1].strip()}" if 0 < number <= len(lines) else "",
            commands=words.exchanges(playback.exchanges),
            log=words.log(logged, self.recording),
            cut=words.cut(cut_at) if cut_at is not None and playback.step > cut_at else "",
        )

    def variables(self) -> VariablesView:
        return self.inspector.view(None if self.is_playing else self.playback.moment)

    @property
    def _has_breakpoints(self) -> bool:
        return bool(self.editor.breakpoints) and self.is_current

    @property
    @abstractmethod
    def _speed(self) -> int:
        """A place among `SPEEDS`."""

    @abstractmethod
    def _playback_of(self, recording: T) -> P: ...

    @abstractmethod
    def _square_in_words(self, square: Square) -> str: ...

    @abstractmethod
    def _visit_in_words(self, step: int | None) -> str:
        """Says when a square is next reached, or that it never is."""

    @abstractmethod
    def _outcome_in_words(self) -> str: ...

    def _step_in_words(self) -> str:
        return words.step(self.playback, self._square_in_words(self.playback.square))

    def _search(self, *, is_forward: bool) -> None:
        if not (lines := self.editor.breakpoints):
            raise InputError(words.SET_A_BREAKPOINT)
        if not self.is_current:
            raise InputError(words.RUN_AGAIN)
        self.playback.played_at, self.remark, self._is_forward = None, words.SEEKING, is_forward
        self._runs_on = is_forward and self.playback.moment == START
        self.inspector.search(lines, self.playback.moment, is_forward=is_forward)

    def _on_found(self, found: Stop | str | None) -> None:
        if isinstance(found, Stop):
            self._stop_at(found)
            self.remark = words.at_breakpoint(self.playback)
        elif self._runs_on:  # The outcome is yet to be seen.
            self.seek(self.playback.length)
            self.remark = sentences(self._outcome_in_words(), found or words.NONE_REACHED)
        else:
            self.remark = found or words.no_breakpoint(is_forward=self._is_forward)

    def _stop_at(self, stop: Stop) -> None:
        self.playback.stop_at(stop)
        self._moved()

    def _moved(self) -> None:
        self.remark = ""
        self.inspector.drop_search()
        if not self.is_playing and (place := self.lit_line(self.editor.bundle.files)):
            self.editor.show_file(place[0])


@lru_cache(maxsize=4)
def _lines(file: str, data: bytes) -> list[str]:
    return (text_of(file, data) or "").split("\n")


@lru_cache(maxsize=1)
def _incidents(
    incidents: tuple[tuple[int, Incident], ...], length: int
) -> tuple[list[Item], list[Item]]:
    """Returns the marks on the timeline, and the places to go to."""
    marks, by_kind = {}, {kind: list[int]() for kind in Incident}
    for step, kind in incidents:
        share = step / max(length, 1)
        marks[kind.value, round(share * MARK_PLACES)] = Item("", tone=TONES[kind], share=share)
        by_kind[kind].append(step)
    listed = [(step, kind) for kind, steps in by_kind.items() for step in steps[:MOST_LISTED]]
    places = [Item(words.incident(*each), each[0]) for each in sorted(listed, key=lambda e: e[0])]
    first = Item(words.GO_TO, None, current=True), Item(words.THE_START, 0)
    return [marks[key] for key in sorted(marks)], [*first, *places, Item(words.THE_END, length)]
