"""Messages for the person at the terminal. All but results go to standard error."""

import sys
from collections.abc import Sequence

from engine.files.sources import is_inline
from engine.formats.reading import Guess
from engine.messages import listed

BAD_INPUT = 2
FAILED = 1
LONGEST_NAME = 120
# These invisible joiners and direction marks belong to names in Arabic, Persian and Hebrew.
SPELLING_MARKS = "\u200c\u200d\u200e\u200f\u061c"


class SetupError(Exception):
    """Something that the machine could not do for us. The message says what to try."""


def tell(message: str) -> None:
    _clear_progress()
    print(_printable(message), file=sys.stderr, flush=True)


def quote(output: str) -> None:
    """Passes on another program's lines as it wrote them."""
    for line in output.splitlines():
        tell(line.expandtabs())


def complain(error: Exception) -> None:
    note(str(error))


def note(text: str) -> None:
    if text:
        tell(f"nobrakes: {text}")


def assumed(name: str, guesses: Sequence[Guess]) -> str:
    """Says what was assumed about a file, and which flags would settle it. Empty if nothing was."""
    flags = listed(list(dict.fromkeys(guess.flag for guess in guesses if guess.flag)), "or")
    clauses = "; ".join(guess.text for guess in guesses)
    remedy = f". If not, use {flags}" if flags else ""
    return f"{shortened(name)}: assumed that {clauses}{remedy}" if guesses else ""


def result(line: str) -> None:
    """Prints a line of results on standard output."""
    _clear_progress()
    print(_printable(line), flush=True)


def shortened(argument: str) -> str:
    """Returns a file's name as it is, but only the start of a long dump or link."""
    is_long = len(argument) > LONGEST_NAME and is_inline(argument)
    return argument[:LONGEST_NAME] + "..." if is_long else argument


def is_live() -> bool:
    return sys.stderr.isatty()


def progress(message: str) -> None:
    """Shows a line that the next one overwrites, but only on a terminal."""
    if is_live():
        _clear_progress()
        print(message, end="", file=sys.stderr, flush=True)


def _printable(text: str) -> str:
    """Escapes control characters, so that no name can break a line, reverse it or steer it."""
    return "".join(c if c.isprintable() or c in SPELLING_MARKS else ascii(c)[1:-1] for c in text)


def _clear_progress() -> None:
    if is_live():
        print("\r\x1b[K", end="", file=sys.stderr)
