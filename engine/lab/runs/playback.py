"""A recorded run, wound forward or back to any step."""

from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from typing import Any

from engine.grid import Square
from engine.lab import drawing
from engine.lab.runs.model import END, Exchange, Moment, SourceLine, Stop
from engine.lab.runs.transcriber import EXCHANGES_SHOWN, LOG_SHOWN
from engine.lab.runs.transcript import Frame, Transcript
from engine.maze.mouse.overlay import TEXT
from engine.picture import Picture


class Playback(ABC):
    """A place in a recording. The steps are the start, each of the program's, and then the end."""

    def __init__(self, recording: Transcript[Any]) -> None:
        """Begins at the start of the recording, which may still be growing."""
        self.recording = recording
        self._grid, self._frames = recording.grid, recording.frames
        self._layers: dict[str, dict[Square, str]] = defaultdict(dict)
        # For each frame whose marks have been made, this has the marks that would undo them.
        self._overwritten: list[list[tuple[str, Square, str]]] = []
        self._marks: Picture | None = None
        self._texts: Picture | None = None
        self.visits = Counter(self._entered(0))
        self.step = 0
        self.stop: Stop | None = None  # This is set while it is paused on the way to the next step.
        # While it plays, this is the time at which the current step was reached.
        self.played_at: float | None = None
        self._wind(0)

    @property
    def length(self) -> int:
        return len(self._frames) - 1

    @property
    def frame(self) -> Frame:
        return self._frames[self.step]

    @property
    @abstractmethod
    def square(self) -> Square:
        """Where the action is at this step."""

    @property
    def moment(self) -> Moment:
        if self.stop:
            return self.stop.moment
        return END if self.step > len(self.recording.moves) else Moment(self.step)

    @property
    def place(self) -> SourceLine | None:
        return (self.stop or self.frame).place

    @property
    def exchanges(self) -> list[Exchange]:
        """The latest commands and their replies, as they stood at this step."""
        if self.stop:
            return self.stop.exchanges
        end = len(self.recording.exchanges) if self._is_live else self.frame.exchanges
        return self.recording.exchanges[max(end - EXCHANGES_SHOWN, 0) : end]

    @property
    def log(self) -> str:
        """The end of the program's log, as it stood at this step."""
        if self.stop:
            return self.stop.log
        end = len(self.recording.log) if self._is_live else self.frame.logged
        return self.recording.log[max(end - LOG_SHOWN, 0) : end]

    def play_or_pause(self, now: float) -> None:
        if self.played_at is None and self.moment == END:
            self._wind(0)
        self.played_at, self.stop = now if self.played_at is None else None, None

    def advance(self, now: float, speed: int) -> None:
        """Plays on to the time `now`, at `speed` steps a second."""
        if self.played_at is None:
            # The marks made at this step may have arrived since the last call.
            self._wind(self.step)
            return
        steps = int((now - self.played_at) * speed)
        self._wind(self.step + steps)
        self.played_at += steps / speed
        if self.step == self.length:
            self.played_at = None if self.recording.is_over else now

    def seek(self, step: int) -> None:
        """Goes to a step, and pauses there."""
        self._wind(step)
        self.played_at = self.stop = None

    def stop_at(self, stop: Stop) -> None:
        self.seek(stop.moment.step)
        self.stop = stop

    def next_visit(self, square: Square) -> int | None:
        """Returns the next step that enters a square.

        After the last visit it goes round to the first.
        """
        steps = (*range(self.step + 1, self.length + 1), *range(self.step + 1))
        return next((step for step in steps if square in self._entered(step)), None)

    def marks(self) -> Picture:
        if self._marks is None:
            self._marks = drawing.marks(self._grid, self._layers)
        return self._marks

    def texts(self) -> Picture:
        if self._texts is None:
            self._texts = drawing.texts(self._grid, self._layers[TEXT])
        return self._texts

    def text_on(self, square: Square) -> str:
        return self._layers[TEXT].get(square, "")

    @property
    def _is_live(self) -> bool:
        """Whether playback has caught up with a run that is still being made."""
        return self.step == self.length and self.played_at is not None

    def _wind(self, step: int) -> None:
        step = max(min(step, self.length), 0)
        for passed in range(self.step, step):
            self.visits.update(self._entered(passed + 1))
        for passed in range(step, self.step):
            self.visits.subtract(self._entered(passed + 1))
        self.step = step
        # The marks that come with the next step were made where the mouse is now.
        wanted = min(step + 1, self.length)
        while len(self._overwritten) < wanted:
            marks = self._frames[len(self._overwritten) + 1].marks
            self._overwritten.append([self._mark(*mark) for mark in marks])
        while len(self._overwritten) > wanted:
            for mark in reversed(self._overwritten.pop()):
                self._mark(*mark)

    @abstractmethod
    def _entered(self, step: int) -> list[Square]:
        """The squares that a step passed into."""

    def _mark(self, layer: str, square: Square, value: str) -> tuple[str, Square, str]:
        """Make a mark, and return the one that would undo it."""
        marks = self._layers[layer]
        before = marks.pop(square, "")
        if value:
            marks[square] = value
        if layer == TEXT:
            self._texts = None
        else:
            self._marks = None
        return layer, square, before
