"""A folder for each mode. Each is imported on its first visit, to keep start-up short."""

from typing import TYPE_CHECKING

from engine.addresses import PROGRESS, Address, Mode
from web.app.core.actions import Preview
from web.app.core.context import Context
from web.app.core.view import Screen
from web.app.modes.puzzle.screen import PuzzleScreen

if TYPE_CHECKING:
    from web.app.modes.compare.screen import CompareScreen
    from web.app.modes.watch.screen import WatchScreen


class Modes:
    def __init__(self, context: Context) -> None:
        self._context = context
        # These two are kept, since their runs go on while another screen is in view.
        self._watch: WatchScreen | None = None
        self._compare: CompareScreen | None = None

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
            case Mode.LAB:
                from web.app.modes.watch.screen import WatchScreen

                self._watch = self._watch or WatchScreen(context)
                return self._watch.at(address)
            case Mode.COMPARE:
                from web.app.modes.compare.screen import CompareScreen

                self._compare = self._compare or CompareScreen(context)
                return self._compare.at(address)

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
        return [screen.queue.tick(now) for screen in (self._watch, self._compare) if screen]
