"""What the lab's screens are built on: its stores, and the options for a run."""

from collections.abc import Sequence

from engine.addresses import Address
from web.lab.runs.options import RunOptions
from web.lab.stores.assignments import AssignmentStore
from web.lab.stores.programs import ProgramStore
from web.lab.stores.robots import RobotStore
from web.shell.context import Context
from web.shell.screen import Screen


class LabScreen(Screen):
    def __init__(self, context: Context, address: Address) -> None:
        super().__init__(context, address)
        self.programs, self.robots = context.kept(ProgramStore), context.kept(RobotStore)
        self.assignments, self.options = context.kept(AssignmentStore), context.kept(RunOptions)

    @property
    def parts(self) -> Sequence[object]:
        return (self.options,)
