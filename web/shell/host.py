"""What the app asks of the browser. The tests supply a stand-in.

An `on_done` hears later whether the step worked. The page is shown again after any callback.
"""

from collections.abc import Callable, Mapping, Sequence
from datetime import date, datetime
from typing import Protocol

from engine.locales import Locale
from engine.wire import Worker, WorkerKind


class ReleasedStorage(Protocol):
    """The records that releases 1.x keep in localStorage."""

    def names(self) -> list[str]: ...

    def get(self, name: str) -> str:
        """Returns "" if there is no such record."""

    def remove(self, name: str) -> None: ...

    def listen(self, listener: Callable[[str], object]) -> None:
        """`listener` hears the name of each record that another tab changes."""


class Storage(Protocol):
    """Texts by name. What cannot be stored is still held for the visit."""

    @property
    def released(self) -> ReleasedStorage: ...

    @property
    def is_failing(self) -> bool:
        """Whether anything is held that could not be stored. This may come out some time later."""

    def get(self, name: str) -> str | None: ...

    def all(self, prefix: str) -> dict[str, str]:
        """Returns the records whose names begin so, in order of last change."""

    def write(self, records: Mapping[str, str | None]) -> None:
        """Stores all of them or none. None removes a record."""

    def listen(self, listener: Callable[[Sequence[str]], None]) -> None:
        """`listener` hears the names of the records that another tab has changed."""

    def persist(self) -> None:
        """Ask the browser not to clear it when space runs short. This may prompt the player."""

    @property
    def expires(self) -> bool:
        """Whether the browser clears it after a week without a visit, as Safari does."""

    @property
    def is_tied_to_path(self) -> bool:
        """Whether moving the page's file leaves it behind, as it does in Firefox."""


class Languages(Protocol):
    """The page's languages. Each is known by its code, such as "de"."""

    @property
    def names(self) -> Mapping[str, str]:
        """Each language's name for itself, by its code."""

    def chosen_by(self, setting: str) -> str:
        """The browser's own languages choose, unless the setting is one of our codes."""

    def locale(self, code: str) -> Locale | None:
        """Returns None until its catalogue has arrived. English needs none."""

    def fetch(self, code: str, on_done: Callable[[bool], object]) -> None: ...


class Host(Protocol):
    @property
    def languages(self) -> Languages: ...

    @property
    def home(self) -> str:
        """The page's web address without its hash; empty in the single file."""

    @property
    def storage(self) -> Storage: ...

    @property
    def cores(self) -> int:
        """How many workers can run at once."""

    @property
    def is_outdated(self) -> bool:
        """Whether a file could not be fetched because the site has a newer release now."""

    def resource(self, path: str) -> bytes:
        """A file that ships with the page, such as boards/classic-board.txt."""

    def has_wing(self, name: str) -> bool:
        """Whether its code can be imported."""

    def fetch_wings(self, names: Sequence[str], on_done: Callable[[bool], object]) -> None: ...

    def fetch_served(self, name: str, on_done: Callable[[bytes | None], object]) -> None:
        """Fetches a file that is served beside the page. `on_done` hears None if there is none."""

    def fetch_date(self, on_done: Callable[[str, str], object]) -> None:
        """Asks the page's own host the time. The single file has no host to ask.

        `on_done` hears the headers Date and Age. Each is "" if it is missing or the request failed.
        """

    def seed(self) -> int: ...

    def now(self) -> float:
        """Seconds since 1970."""

    def uptime(self) -> float:
        """Seconds since the page opened, which setting the device's clock does not change."""

    def today(self) -> date:
        """The date where the player is."""

    def local_time(self, moment: float | None = None) -> datetime:
        """What the player's own clock says now, or at a moment in seconds since 1970."""

    def moment_of(self, local_time: datetime) -> float:
        """When the player's own clock says this. It allows for a change to summer time."""

    def set_address(self, address: str, *, replace: bool) -> None: ...

    def go_back(self) -> None: ...

    def ask_before_leaving(self, *, is_asking: bool) -> None:
        """While this is on, the browser asks before the page is closed or reloaded."""

    def copy(self, text: str, on_done: Callable[[bool], object]) -> None: ...

    @property
    def has_share_sheet(self) -> bool: ...

    def share(self, text: str, on_done: Callable[[bool], object]) -> None:
        """`on_done` hears whether the sheet opened. Closing it unused is no failure."""

    def download(self, name: str, content: bytes) -> None: ...

    def start_worker(self, listener: Callable[[str], None], kind: WorkerKind) -> Worker:
        """If the worker dies or never starts, the listener hears `Crashed`."""
