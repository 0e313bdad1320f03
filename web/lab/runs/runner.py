"""The one way that the page makes runs, for the lab, Compare, Contest, Homework and Teach."""

from collections.abc import Callable, Iterable

from engine.lab.runs.model import Run
from engine.lab.runs.recording import Recording
from engine.lab.runs.run_queue import RunQueue
from web.lab.stores.programs import ProgramStore
from web.shell.context import Context, Service


class Runner(RunQueue, Service):
    """Its runs go on, and keep to their limits, while another screen is in view."""

    def __init__(self, context: Context, *, wants_yardsticks: bool = False) -> None:
        api = context.kept(ProgramStore).api
        super().__init__(context.host, api, self._tell, wants_yardsticks=wants_yardsticks)
        self.listener: Callable[[Recording], None] | None = None
        context.services.append(self)

    def run(self, runs: Iterable[Run], listener: Callable[[Recording], None]) -> None:
        """Stops any runs that are under way. `listener` hears of these ones in order."""
        self.stop()
        self.listener = listener
        self.start(runs)

    def _tell(self, recording: Recording) -> None:
        if self.listener:
            self.listener(recording)
