"""What all screens share."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, Self, TypeVar

from engine.addresses import Address
from engine.grid import Square
from engine.locales import ENGLISH
from engine.seeded_random import SeededRandom
from web.shell.actions import Dialog, FollowUp, Say
from web.shell.host import Host
from web.shell.saves import Saves
from web.shell.settings import Settings
from web.shell.words import Question

T = TypeVar("T")


class UnconfirmedError(Exception):
    """The action would destroy something. It is carried out again if the player agrees."""

    def __init__(self, question: Question) -> None:
        self.question = question


class Confirmation(NamedTuple):
    question: Question
    step: FollowUp  # It is taken again if the answer is yes.
    agreed: tuple[str, ...]  # The step has already asked the questions with these titles.


@dataclass
class Foreground:
    """What is in front of the screen. Only the shell changes it."""

    dialog: Dialog | None = None
    cursor: Square | None = None
    notice: Say | None = None
    confirmation: Confirmation | None = None


class Call(NamedTuple):
    """A banner that calls the player to another screen."""

    text: str
    link: str
    address: Address


class Service:
    """Work that goes on whichever screen is in view, such as a search or a run."""

    failure = ""  # The page shows this in a banner, with a button to try again.
    call: Call | None = None

    def tick(self, _now: float, /) -> float | None:
        """Returns when to be called again."""
        raise NotImplementedError

    def try_again(self) -> None:
        """A service that can fail overrides this."""


class Context:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.random = SeededRandom(host.seed())
        self.saves = Saves(host.storage)
        self.settings = Settings(self.saves)
        self.locale = ENGLISH  # Only a view that takes a message's words apart needs this.
        self.foreground = Foreground()
        self.services: list[Service] = []
        self.agreed: list[str] = []  # The current step may ask these questions without stopping.
        self._kept: dict[object, Any] = {}

    def kept(self, make: Callable[[Self], T]) -> T:
        """Returns this visit's one object of a class. It is made when it is first asked for."""
        if make not in self._kept:
            self._kept[make] = make(self)
        made: T = self._kept[make]
        return made

    def confirm(self, question: Question) -> None:
        """Stops the action unless the player has agreed, so call it before changing anything.

        A question is known by its title, since its text may count something that is still growing.
        """
        if question.title not in self.agreed:
            raise UnconfirmedError(question)
        self.agreed.remove(question.title)  # A robot and a mouse may share a name.
