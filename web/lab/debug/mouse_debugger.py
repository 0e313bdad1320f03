"""The debugger, on the recording of a mouse in a maze."""

from engine.grid import Square
from engine.lab.runs.mouse_playback import MousePlayback
from engine.lab.runs.recording import Recording
from web.lab.debug import words
from web.lab.debug.program_editor import ProgramEditor
from web.lab.debug.view import StatisticsView
from web.lab.workbench.debugger import SPEEDS, Debugger
from web.shell import settings
from web.shell.actions import Say
from web.shell.screen import Item

SPEED = settings.number("speed", range(len(SPEEDS)), 2)


class MouseDebugger(Debugger[Recording, MousePlayback]):
    editor: ProgramEditor

    def do_choose_speed(self, index: int) -> None:
        self._context.settings[SPEED] = index

    def do_go_to_wrong_wall(self) -> Say | None:
        if (wall := self.recording.wrong_wall) is None:
            return None
        self._stop_at(wall)
        return Say(words.at_wrong_wall(self.playback))

    def statistics(self) -> StatisticsView:
        tallies = [Item(name, cells=cells) for name, cells in words.tallies(self.playback)]
        return StatisticsView(tallies, self.playback.state.crashes)

    @property
    def _speed(self) -> int:
        return self._context.settings[SPEED]

    def _playback_of(self, recording: Recording) -> MousePlayback:
        return MousePlayback(recording)

    def _square_in_words(self, square: Square) -> str:
        return words.cell(self.playback, square)

    def _visit_in_words(self, step: int | None) -> str:
        return words.visit(step)

    def _outcome_in_words(self) -> str:
        return words.report(self.recording, self.editor.program.name)
