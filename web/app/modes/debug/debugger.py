"""Moving through one recording: by steps, to a cell, to a mark or to a breakpoint."""

from functools import lru_cache
from types import MappingProxyType

from engine.errors import InputError
from engine.lab.programs.file_text import text_of
from engine.lab.runs.model import END, START, SourceLine, Stop
from engine.lab.runs.playback import Playback
from engine.lab.runs.recording import Incident, Recording
from engine.lab.runs.run_queue import RunQueue
from engine.picture import Point, square_at
from web.app.core.actions import Action, DataAction, Drag, FollowUp, Press, Say, Seek, Tap
from web.app.core.context import Context
from web.app.core.settings import Choice
from web.app.core.view import Item, options
from web.app.modes.debug.inspector import Inspector
from web.app.modes.debug.program_editor import ProgramEditor
from web.app.modes.debug.view import StepView, TimelineView, VariablesView
from web.words.lab import debug as words

SPEEDS = (3, 10, 30, 100, 1000)  # steps a second
SHORTEST_TICK = 1 / 20
MARK_PLACES = 200  # along the timeline
MOST_LISTED = 30  # incidents of each kind
LOG_LINES = 100
TONES = MappingProxyType(
    {
        Incident.CRASH: "yellow",
        Incident.ARRIVAL: "green",
        Incident.RESET: "violet",
        Incident.WRONG_WALL: "red",
    }
)


class ChooseSpeed(DataAction):
    index: int


class GoToStep(DataAction):
    step: int | None


class PressVariable(DataAction):
    row: int


class Debugger:
    def __init__(
        self, context: Context, editor: ProgramEditor, recording: Recording, reruns: RunQueue
    ) -> None:
        self._context, self._editor, self.recording = context, editor, recording
        self.playback = Playback(recording)
        self.inspector = Inspector(reruns, recording, self._on_found)
        self.remark = ""  # on the last search for a breakpoint
        self._is_forward = True  # that search was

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
        """None if its file has changed, since the number may now be another line's."""
        place, ran = self.playback.place, self.recording.run.program.files
        return place if place and ran.get(place[0], b"") == files.get(place[0]) else None

    def act(self, action: Action) -> FollowUp:
        playback = self.playback
        match action:
            case Seek(step) | GoToStep(int(step)):
                self.seek(step)
                note = (
                    "" if self.is_current or not playback.length else f" {words.CODE_HAS_CHANGED}"
                )
                return None if playback.moment == END else Say(words.step(playback) + note)
            case Press.STEP_ON:
                return Seek(playback.step + 1)
            case Press.STEP_BACK:
                return Seek(playback.step - (playback.stop is None))
            case Drag(start, end):
                return Press.STEP_ON if end.x > start.x else Press.STEP_BACK
            case Tap(point):
                return self._go_to_cell(point)
            case Press.PLAY_OR_PAUSE:
                playback.play_or_pause(self._context.host.now())
                self._moved()
            case ChooseSpeed(index):
                self._context.settings.choose(Choice.SPEED, index)
            case GoToStep():
                pass
            case _:
                return self._inspect(action)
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
        marks, places = _incidents(self.recording, playback.length, len(self.recording.incidents))
        return TimelineView(
            is_playing=self.is_playing,
            step=playback.step,
            steps=playback.length,
            position=words.position(playback),
            marks=marks,
            places=places,
            wrong_wall=words.wrong_wall(wall.moment.step) if wall else "",
            speeds=options(dict(enumerate(map(words.speed, SPEEDS))), self._speed),
        )

    def step(self) -> StepView:
        playback, cut_at = self.playback, self.recording.cut_at
        file, number = playback.place or ("", 0)
        lines = _lines(file, self.recording.run.program.files.get(file, b""))
        return StepView(
            line=f"{number}  {lines[number - 1].strip()}" if 0 < number <= len(lines) else "",
            commands=words.exchanges(playback.exchanges),
            has_log=bool(self.recording.log),
            log="\n".join(playback.log.rstrip().rsplit("\n", LOG_LINES)[-LOG_LINES:]),
            cut=words.cut(cut_at) if cut_at is not None and playback.step > cut_at else "",
            tallies=[Item(name, cells=cells) for name, cells in words.tallies(playback)],
            crashes=playback.frame.crashes,
        )

    def variables(self) -> VariablesView:
        return self.inspector.view(None if self.is_playing else self.playback.moment)

    @property
    def _speed(self) -> int:
        return self._context.settings.number(Choice.SPEED, range(len(SPEEDS)), 2)

    def _inspect(self, action: Action) -> FollowUp:
        match action:
            case Press.BREAK_ON | Press.BREAK_BACK:
                self._search(is_forward=action is Press.BREAK_ON)
            case Press.WRONG_WALL:
                if wall := self.recording.wrong_wall:
                    self._stop_at(wall)
                    return Say(words.at_wrong_wall(self.playback))
            case Press.INSPECT:
                self.inspector.may_run = True
                self.seek(self.playback.step)
            case PressVariable(number):
                for row in self.inspector.rows_at(self.playback.moment)[number : number + 1]:
                    if not row.has_parts:
                        return Say(words.value(row)) if row.depth else None
                    self.inspector.opened ^= {row.path}
            case _:
                return action
        return None

    def _go_to_cell(self, point: Point) -> FollowUp:
        if (square := square_at(self.recording.maze.grid, point)) is None:
            return None
        if not self.playback.length:
            return Say(words.cell(self.playback, square))
        if (step := self.playback.next_visit(square)) is not None:
            self.seek(step)
        return Say(words.visit(self.playback, square, step))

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
        elif self._is_forward and self.playback.moment == START:  # the outcome is yet to be seen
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
def _incidents(recording: Recording, length: int, _count: int) -> tuple[list[Item], list[Item]]:
    """The marks on the timeline, and the places to go to."""
    marks, by_kind = {}, {kind: list[int]() for kind in Incident}
    for step, kind in recording.incidents:
        share = step / max(length, 1)
        marks[kind.value, round(share * MARK_PLACES)] = Item("", tone=TONES[kind], share=share)
        by_kind[kind].append(step)
    listed = [(step, kind) for kind, steps in by_kind.items() for step in steps[:MOST_LISTED]]
    places = [Item(words.incident(*each), each[0]) for each in sorted(listed, key=lambda e: e[0])]
    first = Item(words.GO_TO, None, current=True), Item(words.THE_START, 0)
    return [marks[key] for key in sorted(marks)], [*first, *places, Item(words.THE_END, length)]
