"""The one way that the page makes runs, for the course, the lab, Compare, Contest and Teach."""

from collections.abc import Callable, Iterable

from engine.lab.runs.model import Run
from engine.lab.runs.recording import Recording
from engine.lab.runs.run_queue import R, RunQueue, T
from web.lab.stores.programs import ProgramStore
from web.shell.context import Context, Service


class Runner(RunQueue[R, T], Service):
    """Its runs go on, and keep to their limits, while another screen is in view."""

    def __init__(
        self, context: Context, record: Callable[[R], T], *, wants_yardsticks: bool = False
    ) -> None:
        api = context.kept(ProgramStore).api
        super().__init__(context.host, api, record, self._tell, wants_yardsticks=wants_yardsticks)
        self.listener: Callable[[T], None] | None = None
        context.services.append(self)

    def run(self, runs: Iterable[R], listener: Callable[[T], None]) -> None:
        """Stops any runs that are under way. `listener` hears of these ones in order."""
        self.stop()
        self.listener = listener
        self.start(runs)

    def _tell(self, recording: T) -> None:
        if self.listener:
            self.listener(recording)


class MouseRunner(Runner[Run, Recording]):
    def __init__(self, context: Context, *, wants_yardsticks: bool = False) -> None:
        super().__init__(context, Recording, wants_yardsticks=wants_yardsticks)
