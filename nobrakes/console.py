"""Messages for the person at the terminal. They go to standard error, clear of any results."""

import sys

BAD_INPUT = 2
FAILED = 1


class SetupError(Exception):
    """Something that the machine could not do for us. The message says what to try."""


def tell(message: str) -> None:
    _clear_progress()
    print(message, file=sys.stderr, flush=True)


def complain(error: Exception) -> None:
    one_line = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in str(error))
    tell(f"nobrakes: {one_line}")


def progress(message: str) -> None:
    """A line that the next one overwrites. Shown only on a terminal."""
    if sys.stderr.isatty():
        _clear_progress()
        print(message, end="", file=sys.stderr, flush=True)


def _clear_progress() -> None:
    if sys.stderr.isatty():
        print("\r\x1b[K", end="", file=sys.stderr)
