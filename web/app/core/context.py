"""What all screens share."""

from dataclasses import dataclass

from engine.grid import Square
from engine.ricochet.puzzles.library import Library
from engine.seeded_random import SeededRandom
from web.app.core.actions import Action, Dialog, Say, ShowDialog
from web.app.core.host import Host
from web.app.core.saves import Saves
from web.app.core.settings import Settings
from web.app.core.solver_client import SolverClient
from web.words.page import Question


class UnconfirmedError(Exception):
    """The action would destroy something. It is carried out again if the player agrees."""

    def __init__(self, question: Question) -> None:
        self.question = question


@dataclass
class Overlay:
    """What is in front of the screen. Only the app changes it."""

    dialog: ShowDialog | None = None
    cursor: Square | None = None
    notice: Say | None = None  # until the next action, or until the screen has news
    question: tuple[Question, Action] | None = None
    is_confirmed: bool = False


class Context:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.random = SeededRandom(host.seed())
        self.saves = Saves(host.storage)
        self.settings = Settings(self.saves)
        self.library = Library(host.resource)
        self.solver = SolverClient(host)
        self.overlay = Overlay()

    def shows(self, dialog: Dialog) -> bool:
        return self.overlay.dialog is not None and self.overlay.dialog.dialog is dialog

    def confirm(self, question: Question) -> None:
        """Call before anything is changed."""
        if not self.overlay.is_confirmed:
            raise UnconfirmedError(question)
