"""What the app asks of the browser. The tests supply a stand-in."""

from typing import Protocol


class Host(Protocol):
    @property
    def is_hosted(self) -> bool:
        """False in the single file."""

    def resource(self, path: str) -> bytes:
        """A file that ships with the page, such as boards/classic-board.txt."""

    def seed(self) -> int: ...
