"""Switches, choices, and where the player last was. Their values here are keys in the saves."""

from collections.abc import Mapping
from enum import StrEnum, auto

from engine.saves.formats import Section
from engine.saves.places import Place
from web.app.core.saves import Saves


class Switch(StrEnum):
    SHOW_FEWEST = auto()
    SHOW_LANDINGS = auto()
    OFFER_LESSON = auto()
    WARN_OF_EXPIRY = auto()
    TEXT_VIEW = auto()
    ALL_LETTERS = auto()
    SILVER = auto()
    TURN_RULE = auto()
    BARRIERS = auto()
    FOG = auto()
    HEAT_MAP = auto()
    IDEAL_RUN = auto()
    COUNT_CELLS = auto()
    STOP_AT_GOAL = auto()
    RESET_ON_ARRIVAL = auto()
    PROJECTOR = auto()


ON_AT_FIRST = (Switch.SHOW_FEWEST, Switch.SHOW_LANDINGS, Switch.OFFER_LESSON, Switch.WARN_OF_EXPIRY)


class Choice(StrEnum):
    GRADE = auto()  # of Endless, in earlier releases
    MATCH_GRADE = auto()
    SPEED = auto()
    MAX_STEPS = auto()
    SECONDS = auto()
    RESET_AT = auto()
    RUNS = auto()
    SEED = auto()


class Settings:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self.places: dict[Place, str] = {}  # this tab's own; the latest are saved for next time

    def is_on(self, switch: Switch) -> bool:
        return _is_on(self._saves.entries(Section.SETTINGS), switch)

    def switches_on(self) -> frozenset[Switch]:
        entries = self._saves.entries(Section.SETTINGS)
        return frozenset(switch for switch in Switch if _is_on(entries, switch))

    def turn(self, switch: Switch, *, on: bool) -> None:
        self._saves.put(Section.SETTINGS, switch, "on" if on else "off")

    def number(self, choice: Choice, allowed: range, default: int) -> int:
        text = self._saves.get(Section.SETTINGS, choice)
        return (
            int(text) if text.isdecimal() and len(text) < 10 and int(text) in allowed else default
        )

    def choose(self, choice: Choice, number: int | None) -> None:
        self._saves.put(Section.SETTINGS, choice, "" if number is None else str(number))

    def last(self, place: Place) -> str:
        return self.places.get(place) or self._saves.get(Section.SETTINGS, place)

    def remember(self, place: Place, value: str) -> None:
        """Saved only on a change, or two tabs would never agree."""
        if self.places.get(place) != value:
            self.places[place] = value
            self._saves.put(Section.SETTINGS, place, value)


def _is_on(entries: Mapping[str, str], switch: Switch) -> bool:
    return entries.get(switch, "on" * (switch in ON_AT_FIRST)) == "on"
