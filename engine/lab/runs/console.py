"""What a terminal would show of a program's output, less its colours."""

import re

# These wipe the whole screen: ESC [2J, ESC c, and going to the top and then erasing all below.
_CLEAR = re.compile(r"\x1b\[2J|\x1bc|\x1b\[[01;]*[Hf]\x1b\[0?J")
_ESCAPE = re.compile(r"\x1b(?:\[[0-?]*[ -/]*[@-~]?|\][^\a\x1b\n]*\a?|[ -/]*[0-~])?")


def on_screen(output: str) -> str:
    """Returns what has been written since the screen was last cleared, without escape codes."""
    if "\x1b" not in output:
        return output
    return _ESCAPE.sub("", _CLEAR.split(output)[-1])
