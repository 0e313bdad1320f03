"""What a player can ask for, and what may come of it.

An action is a name. `<button data-action="undo">` is carried out by the method `do_undo` of the
open dialog, of the screen, or of one of the screen's parts. The method's parameters are filled from
its form's fields, or else from its control's value. It may return a `FollowUp`.
"""

import inspect
from collections.abc import Callable, Mapping
from enum import Enum
from typing import Any, NamedTuple, TypeAlias

from engine.addresses import Address
from engine.formats.text import whole_number
from engine.picture import Bump
from web.shell import words


class Action:
    def __init__(self, name: str, *arguments: object) -> None:
        self.name, self._arguments = name, arguments

    def is_for(self, *parts: object) -> bool:
        return any(hasattr(part, f"do_{self.name}") for part in parts)

    def carry_out(self, *parts: object) -> "FollowUp":
        """The first part that has a method for the action carries it out."""
        for part in parts:
            if method := getattr(part, f"do_{self.name}", None):
                return self._call(method)
        raise NotImplementedError(f"nothing here carries out {self.name}")

    def _call(self, method: Callable[..., "FollowUp"]) -> "FollowUp":
        return method(*self._arguments)


class ControlAction(Action):
    """An action from the HTML. Its one argument is a form's fields, or a control's value."""

    def _call(self, method: Callable[..., "FollowUp"]) -> "FollowUp":
        (given,), values = self._arguments, {}
        for name, parameter in inspect.signature(method).parameters.items():
            if not isinstance(given, Mapping):
                values[name] = _typed(parameter.annotation, given)
            elif parameter.kind is parameter.VAR_KEYWORD:
                values = {**given, **values}
            else:
                values[name] = _typed(parameter.annotation, given.get(name, ""))
        return method(**values)


def _typed(kind: Any, value: Any) -> object:
    if kind == int | None and not value.strip():
        return None
    if kind in (int, int | None):
        return whole_number(value.strip(), words.A_NUMBER)
    if kind is bool or (isinstance(kind, type) and issubclass(kind, Enum)):
        return kind(value)
    return value


class Say(NamedTuple):
    """Covers the screen's status until the next action, or until the screen has news."""

    text: str
    is_complaint: bool = False
    seen: str | None = None  # As in `Status`. If it is empty, what was in sight stays there.
    bump: Bump | None = None  # the move that it refuses, which the board shows


class Go(NamedTuple):
    address: Address
    then: "FollowUp" = None


class Copy(NamedTuple):
    text: str
    receipt: str  # This is said once the text has been copied.


class Send(NamedTuple):
    """Offers the text on the system's share sheet, or copies it where there is none."""

    text: str
    receipt: str  # This is said if the text is copied instead.


class Dialog:
    """Opens the <dialog> whose id is `name`. It is made afresh each time, so it keeps nothing.

    A subclass may have actions of its own. Any other action closes the dialog.
    """

    def __init__(self, name: str, view: object = None) -> None:
        self.name, self._view = name, view

    def view(self) -> object:
        return self._view


FollowUp: TypeAlias = Action | Say | Go | Copy | Send | Dialog | None
