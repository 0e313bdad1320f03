"""The debugger, on the recording of one case of a step."""

from typing import Self

from engine.grid import Square
from engine.lab.course.records import TrialPlayback, TrialRecording
from web.lab.course import words
from web.lab.workbench.debugger import SPEEDS, Debugger

LONGEST_PLAY = 6  # Until a speed is chosen, it is the slowest that takes at most these seconds.


class TrialDebugger(Debugger[TrialRecording, TrialPlayback]):
    chosen_speed: int | None = None

    def do_choose_speed(self, index: int) -> None:
        self.chosen_speed = index if index in range(len(SPEEDS)) else None

    def followed_by(self, recording: TrialRecording) -> Self:
        following = super().followed_by(recording)
        following.chosen_speed = self.chosen_speed
        return following

    def is_overtaken_by(self, recording: TrialRecording) -> bool:
        """A game's step is the line itself, and the screen that answers it comes later."""
        return not recording.is_game and super().is_overtaken_by(recording)

    def go_on_from(self, step: int) -> None:
        super().go_on_from(len(self.recording.moves) if self.recording.is_game else step)

    @property
    def _speed(self) -> int:
        if self.chosen_speed is not None:
            return self.chosen_speed
        steps = len(self.recording.moves)
        enough = (index for index, speed in enumerate(SPEEDS) if steps <= speed * LONGEST_PLAY)
        return next(enough, len(SPEEDS) - 1)

    def _playback_of(self, recording: TrialRecording) -> TrialPlayback:
        return TrialPlayback(recording)

    def _square_in_words(self, square: Square) -> str:
        return words.square(self.playback, square)

    def _visit_in_words(self, step: int | None) -> str:
        return words.visit(step)

    def _outcome_in_words(self) -> str:
        return words.RAN_TO_THE_END
