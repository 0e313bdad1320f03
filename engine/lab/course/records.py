"""What the page or the terminal knows of a trial or of a step's check, as its worker reports."""

from engine.grid import Square
from engine.lab.course import drawing
from engine.lab.course.model import Expected, Marking, Outline, StepCheck, Trial
from engine.lab.course.worlds import GameWorld, MouseWorld, world_for
from engine.lab.runs import protocol
from engine.lab.runs.model import BreakpointSearch, Report, Watch
from engine.lab.runs.playback import Playback
from engine.lab.runs.record import RunRecord
from engine.lab.runs.transcriber import LOG_SHOWN
from engine.lab.runs.transcript import Transcript
from engine.maze.mouse.overlay import COLOUR, TEXT
from engine.picture import Scene


class CheckRecord(RunRecord[StepCheck]):
    # There is none if the check was stopped, broke down, or was stuck in a built-in function.
    marking: Marking | None = None
    # A teacher's own step has one. If that step is faulty, the check ends as an error.
    outline: Outline | None = None

    def hear(self, news: protocol.News) -> None:
        if isinstance(news, Marking):
            self.marking = news
        elif isinstance(news, Outline):
            self.outline = news
        elif isinstance(news, Report) and news.end:
            self.finish(news.end)


class TrialRecording(Transcript[Trial]):
    def __init__(self, trial: Trial) -> None:
        self.world = world_for(trial.case)
        self.search_tones: list[str] = []  # the colours that a search has put on the board
        super().__init__(trial, self.world, self.world.grid)

    @property
    def is_game(self) -> bool:
        return isinstance(self.world, GameWorld)

    @property
    def cause(self) -> str:
        return self.end.cause if self.end else ""

    def rerun(self, query: Watch | BreakpointSearch, slowdown: float) -> Trial:
        slowdown *= self.run.slowdown
        return self.run._replace(is_detailed=False, query=query, slowdown=slowdown)

    def _note_step(self) -> None:
        marks = self.world.latest_marks()
        self._marks += marks
        for _, _, letter in marks:
            if (tone := drawing.TONES.get(letter)) and tone not in self.search_tones:
                self.search_tones.append(tone)


class TrialPlayback(Playback):
    recording: TrialRecording

    def __init__(self, recording: TrialRecording) -> None:
        self._world = recording.world
        super().__init__(recording)

    @property
    def square(self) -> Square:
        return self._world.square_at(self._steps_made)

    @property
    def log(self) -> str:
        """A game's step is the line that it reads. What it writes in answer belongs with that."""
        if self.recording.is_game and not self.stop and self.step < self.length:
            return self.recording.log[: self._frames[self.step + 1].logged][-LOG_SHOWN:]
        return super().log

    def scene(self, expected: Expected) -> Scene:
        scene = self._world.scene(self._steps_made)
        if isinstance(self._world, MouseWorld):
            marks, texts = self.marks(), self.texts()
        else:
            letters = self._layers[COLOUR]
            marks = drawing.search_colours(self._grid, letters, scene.backdrop)
            texts = drawing.search_numbers(self._grid, self._layers[TEXT], letters)
        return scene._replace(
            marks=(*marks, *scene.marks), notes=(*drawing.expected(self._grid, expected), *texts)
        )

    @property
    def _steps_made(self) -> int:
        """The last frame is the end, which is no step."""
        return min(self.step, self._world.steps)

    def _entered(self, step: int) -> list[Square]:
        return [self._world.square_at(step)] if step <= self._world.steps else []
