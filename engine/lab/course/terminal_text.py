"""What a text game wrote, without the codes that it meant for a terminal."""

import re

# Clearing the screen and placing the cursor both begin a new line.
_BREAKS = re.compile(r"\x1b\[[0-9;]*[HfJ]|\x1bc|\r*\n|[\r\f\v]")
_CODES = re.compile(
    r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()]\w"
    r"|[\x00-\x08\x0e-\x1f\x7f-\x9f]"
)
_BLANK_LINES = re.compile(r"\n{3,}")


def without_codes(text: str) -> str:
    return _CODES.sub("", _BREAKS.sub("\n", text))


def lines_of(text: str) -> list[str]:
    """Blanks at the ends of lines are left out, and so is any blank line after another."""
    trimmed = "\n".join(line.rstrip() for line in without_codes(text).expandtabs().split("\n"))
    return _BLANK_LINES.sub("\n\n", trimmed).strip("\n").split("\n")
