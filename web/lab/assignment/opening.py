"""What a student's screens share: they hide Teach, and open files in the same way."""

from collections.abc import Sequence
from dataclasses import replace

from engine.addresses import Address
from engine.lab.grading.assignment import Assignment
from engine.lab.opened import OpenedAssignments, OpenedProgram
from web.lab.screen import LabScreen
from web.lab.stores import classes
from web.lab.stores.assignments import ROUTE
from web.maze.kept_mazes import keep_mazes
from web.shell.actions import Action, FollowUp, Go


class Opening(LabScreen):
    @property
    def hidden_tabs(self) -> Sequence[str]:
        return (classes.ROUTE,) if self.context.kept(classes.ClassStore).is_empty else ()

    def do_open_assignments(self, opened: OpenedAssignments) -> Go:
        keep_mazes(self.context.saves, opened.mazes)
        return Go(self._keep(opened.assignments))

    def do_open_program(self, opened: OpenedProgram) -> FollowUp:
        """A program is for the assignment that came with it. Any other is opened in the lab."""
        if opened.assignments:
            alone = replace(opened, assignments=())
            return Go(self._keep(opened.assignments), Action("open_program", alone))
        return Action("resume", "lab", Action("open_program", opened))

    def _keep(self, given: Sequence[Assignment]) -> Address:
        """Returns the address of the last of them."""
        for each in given:
            self.assignments.keep(each)
        return Address(ROUTE, given[-1].key)
