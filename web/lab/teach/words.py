"""The words that Teach's screens share."""

from collections.abc import Mapping

from engine.formats.text import counted, unused_name

HEADING = "Teach"
WHICH_CLASS = "Which assignment is this work for?"
WHICH_TO_TEACH = "Open an assignment"
ALREADY_HERE = "These have been opened in this browser as a student. Choose one to teach it."
ANOTHER = "Another, from its file or link…"


def told_apart(titles: Mapping[str, str]) -> dict[str, str]:
    """Numbers any title that is used twice."""
    texts: dict[str, str] = {}
    for key, title in titles.items():
        texts[key] = unused_name(title, texts.values())
    return texts


def class_size(size: int, *, is_running: bool) -> str:
    if is_running:
        return "Being graded"
    return counted(size, "submission") if size else "No work yet"
