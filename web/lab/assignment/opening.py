"""What both of the mode's screens do with opened files."""

from engine.addresses import Address
from engine.lab.opened import OpenedAssignments, OpenedProgram
from web.lab.screen import LabScreen
from web.lab.stores.assignments import ROUTE
from web.maze.kept_mazes import keep_mazes
from web.shell.actions import Action, Go


class Opening(LabScreen):
    def do_open_assignments(self, opened: OpenedAssignments) -> Go:
        keep_mazes(self.context.saves, opened.mazes)
        return Go(Address(ROUTE, self.assignments.keep(*opened.assignments)))

    def do_open_program(self, opened: OpenedProgram) -> Action:
        """Programs are edited in Debug."""
        return Action("resume", "lab", Action("open_program", opened))
