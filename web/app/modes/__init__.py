"""A folder for each mode. Each is imported on its first visit, to keep start-up short."""

from typing import Protocol

from engine.addresses import PROGRESS, Address, Mode
from web.app.core.actions import Preview
from web.app.core.context import Context
from web.app.core.view import Screen
from web.app.modes.puzzle.screen import PuzzleScreen


class LabMode(Protocol):
    """It is kept, since its runs go on while another screen is in view."""

    def at(self, address: Address) -> Screen: ...

    def tick_runs(self, now: float) -> list[float | None]: ...


class Modes:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._lab: dict[Mode, LabMode] = {}

    def open(self, address: Address) -> Screen:
        context = self._context
        match address.mode:
            case Mode.CLASSIC | Mode.LEARN | Mode.DAILY | Mode.ENDLESS | Mode.FRIEND:
                return self._results(address) or PuzzleScreen(context, address)
            case Mode.TABLE:
                from web.app.modes.table.screen import TableScreen

                return TableScreen(context)
            case Mode.REFEREE:
                from web.app.modes.referee.screen import RefereeScreen

                return RefereeScreen(context, address)
            case Mode.BOARD_EDITOR:
                from web.app.modes.board_editor.screen import BoardEditor

                return BoardEditor(context, address)
            case Mode.MAZE:
                from web.app.modes.maze.screen import MazeScreen

                return MazeScreen(context, address)
            case Mode.MAZE_EDITOR:
                from web.app.modes.maze_editor.screen import MazeEditor

                return MazeEditor(context, address)
            case Mode.LAB | Mode.COMPARE | Mode.CONTEST | Mode.ASSIGNMENT | Mode.CLASS as mode:
                if mode not in self._lab:
                    self._lab[mode] = _lab_mode(mode, context)
                return self._lab[mode].at(address)

    def _results(self, address: Address) -> Screen | None:
        """The screens of these modes that have no puzzle."""
        if address[:2] == (Mode.ENDLESS, PROGRESS):
            from web.app.modes.progress.screen import ProgressScreen

            return ProgressScreen(self._context)
        if address.mode is not Mode.FRIEND:
            return None
        from engine.ricochet.formats import friend_links
        from web.app.modes.friend.match import MatchScreen
        from web.app.modes.friend.matches import MatchesScreen

        if not address.argument:
            return MatchesScreen(self._context)
        match friend_links.at(address.argument):
            case friend_links.InMatch(match, None):
                return MatchScreen(self._context, match)
        return None

    def preview(self, preview: Preview) -> Screen:
        from web.app.modes.preview.screen import PreviewScreen

        return PreviewScreen(preview)

    def tick(self, now: float) -> list[float | None]:
        return [time for mode in self._lab.values() for time in mode.tick_runs(now)]


def _lab_mode(mode: Mode, context: Context) -> LabMode:
    match mode:
        case Mode.COMPARE:
            from web.app.modes.compare.screen import CompareScreen

            return CompareScreen(context)
        case Mode.CONTEST:
            from web.app.modes.contest.screen import ContestScreen

            return ContestScreen(context)
        case Mode.ASSIGNMENT:
            from web.app.modes.assignment.screen import Assignments

            return Assignments(context)
        case Mode.CLASS:
            from web.app.modes.grading.screen import ClassScreen

            return ClassScreen(context)
    from web.app.modes.debug.screen import DebugScreen

    return DebugScreen(context)
