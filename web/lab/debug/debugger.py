"""Moving through one recording: by steps, to a cell, to a mark or to a breakpoint."""

from functools import lru_cache
from types import MappingProxyType

from engine.errors import InputError
from engine.lab.programs.file_text import text_of
from engine.lab.runs.model import END, START, SourceLine, Stop
from engine.lab.runs.mouse_playback import MousePlayback
from engine.lab.runs.recording import Recording
from engine.lab.runs.transcript import Incident
from engine.picture import Point, square_at
from web.lab.debug import words
from web.lab.debug.inspector import Inspector
from web.lab.debug.program_editor import ProgramEditor
from web.lab.debug.view import StepView, TimelineView, VariablesView
from web.lab.runs.runner import MouseRunner
from web.shell import settings
from web.shell.actions import Say
from web.shell.context import Context
from web.shell.screen import Item, options

SPEEDS = (3, 10, 30, 100, 1000)  # steps a second
SPEED = settings.number("speed", range(len(SPEEDS)), 2)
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


class Debugger:
    def __init__(
        self, context: Context, editor: ProgramEditor, recording: Recording, reruns: MouseRunner
    ) -> None:
        self._context, self._editor, self.recording = context, editor, recording
        self.playback = MousePlayback(recording)
        self.inspector = Inspector(reruns, recording, self._on_found)
        self.remark = ""  # what came of the last search for a breakpoint
        self._is_forward = True  # whether that search looked forward

    @property
    def is_playing(self) -> bool:
        return self.playback.played_at is not None

    @property
    def glides(self) -> bool:
        return not self.is_playing or SPEEDS[self._speed] * SHORTEST_TICK <= 1

    @property
    def is_current(self) -> bool:
        """Whether the editor has the code that ran."""
        return self._editor.program.bundle == self.recording.run.program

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
            return Say(words.step(self.playback))
        return Say(f"{words.step(self.playback)} {words.CODE_HAS_CHANGED}")

    def do_step_on(self) -> Say | None:
        return self.do_seek(self.playback.step + 1)

    def do_step_back(self) -> Say | None:
        """From a stop between two steps, this goes back to the earlier of them."""
        return self.do_seek(self.playback.step if self.playback.stop else self.playback.step - 1)

    def do_drag(self, start: Point, end: Point) -> Say | None:
        return self.do_step_on() if end.x > start.x else self.do_step_back()

    def do_tap(self, point: Point) -> Say | None:
        if (square := square_at(self.recording.maze.grid, point)) is None:
            return None
        if not self.playback.length:
            return Say(words.cell(self.playback, square))
        if (step := self.playback.next_visit(square)) is not None:
            self.seek(step)
        return Say(words.visit(self.playback, square, step))

    def do_play_or_pause(self) -> None:
        self.playback.play_or_pause(self._context.host.now())
        self._moved()

    def do_choose_speed(self, index: int) -> None:
        self._context.settings[SPEED] = index

    def do_break_on(self) -> None:
        self._search(is_forward=True)

    def do_break_back(self) -> None:
        self._search(is_forward=False)

    def do_go_to_wrong_wall(self) -> Say | None:
        if (wall := self.recording.wrong_wall) is None:
            return None
        self._stop_at(wall)
        return Say(words.at_wrong_wall(self.playback))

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
        playback, wall = self.playback, self.recording.wrong_wall
        marks, places = _incidents(tuple(self.recording.incidents), playback.length)
        return TimelineView(
            is_playing=self.is_playing,
            step=playback.step,
            steps=playback.length,
            position=words.position(playback),
            marks=marks,
            places=places,
            wrong_wall=words.wrong_wall(wall.moment.step) if wall else "",
            speed=words.speed(SPEEDS[self._speed]),
            speeds=options(dict(enumerate(map(words.speed, SPEEDS))), self._speed),
        )

    def step(self) -> StepView:
        playback, cut_at = self.playback, self.recording.cut_at
        file, number = playback.place or ("", 0)
        lines = _lines(file, self.recording.run.program.files.get(file, b""))
        return StepView(
            line=f"{number}  {lines[number - 1].strip()}" if 0 < number <= len(lines) else "",
            commands=words.exchanges(playback.exchanges),
            log="\n".join(playback.log.rstrip().rsplit("\n", LOG_LINES)[-LOG_LINES:]),
            cut=words.cut(cut_at) if cut_at is not None and playback.step > cut_at else "",
            tallies=[Item(name, cells=cells) for name, cells in words.tallies(playback)],
            crashes=playback.state.crashes,
        )

    def variables(self) -> VariablesView:
        return self.inspector.view(None if self.is_playing else self.playback.moment)

    @property
    def _speed(self) -> int:
        return self._context.settings[SPEED]

    def _search(self, *, is_forward: bool) -> None:
        if not (lines := self._editor.breakpoints):
            raise InputError(words.SET_A_BREAKPOINT)
        if not self.is_current:
            raise InputError(words.RUN_AGAIN)
        self.playback.played_at, self.remark, self._is_forward = None, words.SEEKING, is_forward
        self.inspector.search(lines, self.playback.moment, is_forward=is_forward)

    def _on_found(self, found: Stop | str | None) -> None:
        if isinstance(found, Stop):
            self._stop_at(found)
            self.remark = words.at_breakpoint(self.playback)
        elif self._is_forward and self.playback.moment == START:  # The outcome is yet to be seen.
            self.seek(self.playback.length)
            report = words.report(self.recording, self._editor.program.name)
            self.remark = f"{report} {found or words.NONE_REACHED}"
        else:
            self.remark = found or words.no_breakpoint(is_forward=self._is_forward)

    def _stop_at(self, stop: Stop) -> None:
        self.playback.stop_at(stop)
        self._moved()

    def _moved(self) -> None:
        self.remark = ""
        self.inspector.drop_search()
        if not self.is_playing and (place := self.lit_line(self._editor.program.bundle.files)):
            self._editor.show_file(place[0])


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
