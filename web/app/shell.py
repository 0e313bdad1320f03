"""What all screens share: the browser, saves, the solver, the status line and the open dialog."""

from typing import TYPE_CHECKING, NamedTuple

from engine.ricochet.dealing import COLOURED_ROBOTS
from engine.ricochet.library import Library
from engine.seeded_random import SeededRandom
from web.app.host import Host
from web.app.oracle import Oracle
from web.app.save_formats import Section
from web.app.saves import Saves

if TYPE_CHECKING:
    from engine.sources import AnyGame

SWITCHES = {  # and whether each is on at first
    "show_fewest": True,
    "show_landings": True,
    "offer_lesson": True,
    "warn_of_expiry": True,
    "text_view": False,
    "all_letters": False,
    "silver": False,
    "turn_rule": False,
    "fog": False,
    "heat_map": False,
    "ideal_run": False,
    "count_cells": False,
    "stop_at_goal": False,
}


class Destination(NamedTuple):
    address: str
    greeting: str = ""
    then: tuple[object, ...] = ()  # an action for the screen there, and its arguments
    game: "AnyGame | None" = None  # the screen in view may take this instead


class Shell:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.random = SeededRandom(host.seed())
        self.saves = Saves(host.storage)
        self.library = Library(host.resource)
        self.oracle = Oracle(host)
        self.status = ""
        self.is_complaint = False
        self.dialog = ""
        self.destination: Destination | None = None
        self._places: dict[str, str] = {}

    def say(self, message: str, *, is_complaint: bool = False) -> None:
        self.status, self.is_complaint = message, is_complaint

    def go(self, address: str, *, greeting: str = "", then: tuple[object, ...] = ()) -> None:
        """Move to an address once the current action is over."""
        self.destination = Destination(address, greeting, then)

    def remember(self, name: str, place: str) -> None:
        """Where the player last was. Written only on a change, or two tabs would never agree."""
        if self._places.get(name) != place:
            self._places[name] = place
            self.choose(f"last {name}", place)

    def remembered(self, name: str) -> str:
        return self._places.get(name) or self.setting(f"last {name}")

    def setting(self, name: str, default: str = "") -> str:
        return self.saves.get(Section.SETTINGS, name, default)

    def number(self, name: str, allowed: range, default: int) -> int:
        text = self.setting(name)
        is_sound = text.isdecimal() and len(text) < 10 and int(text) in allowed
        return int(text) if is_sound else default

    def choose(self, name: str, value: object) -> None:
        self.saves.put(Section.SETTINGS, name, str(value))

    def is_on(self, switch: str) -> bool:
        return self.setting(switch, "on" if SWITCHES[switch] else "off") == "on"

    @property
    def robot_count(self) -> int:
        """For newly dealt puzzles."""
        return COLOURED_ROBOTS + self.is_on("silver")

    def turn(self, switch: str, *, on: bool) -> None:
        self.choose(switch, "on" if on else "off")
