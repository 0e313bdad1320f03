"""The errors that a player can cause. Their messages are written to be shown as they are."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.messages import msg

QUOTE_LENGTH = 24


class InputError(ValueError):
    """A file, link or command that cannot be used. The message names the place and the cause."""


class IllegalMoveError(InputError):
    """A well-formed move that the rules refuse."""

    def __init__(self, message: str, attempt: tuple[int, int] | None = None) -> None:
        """`attempt` is the piece's number and its direction, if the board stopped it."""
        super().__init__(message)
        self.attempt = attempt


def at_place(place: str, cause: str) -> str:
    return msg("{place}: {cause}", place=place, cause=cause)


def at_line(cause: str, file: str, line: int) -> str:
    return msg("{cause} ({file}, line {line})", cause=cause, file=file, line=line)


@contextmanager
def located(place: str) -> Iterator[None]:
    """Put `place` in front of the message of any InputError raised inside."""
    try:
        yield
    except InputError as error:
        raise type(error)(at_place(place, str(error))) from None


def quoted(text: str) -> str:
    """Returns someone's own text, made short and harmless enough for a one-line message."""
    return repr(text if len(text) <= QUOTE_LENGTH else text[:QUOTE_LENGTH] + "...")
