"""Holding an action back until the code that it needs has arrived."""

from collections.abc import Callable

from engine.wings import NEEDS
from web.shell import words
from web.shell.actions import FollowUp, Say
from web.shell.host import Host


class WingLoader:
    def __init__(self, host: Host, act: Callable[[FollowUp], object]) -> None:
        self._host, self._act = host, act
        self._awaited: FollowUp = None

    @property
    def is_waiting(self) -> bool:
        return self._awaited is not None

    def stop_waiting(self) -> bool:
        """Returns whether anything was being waited for."""
        was_waiting, self._awaited = self.is_waiting, None
        return was_waiting

    def wait_for(self, wing: str, step: FollowUp) -> Say | None:
        """Returns None if the wing is here. Otherwise `step` is taken when it arrives.

        Only the latest step waits, since the player has moved on from any other.
        """

        def on_done(has_arrived: bool) -> None:
            if step is self._awaited:
                self._awaited = None
                failure = words.not_loaded(wing, is_outdated=self._host.is_outdated)
                self._act(step if has_arrived else Say(failure, is_complaint=True))

        missing = [name for name in NEEDS[wing] if not self._host.has_wing(name)]
        self._awaited = step if missing else None
        if not missing:
            return None
        self._host.fetch_wings(missing, on_done)
        return Say(words.loading(wing))
