"""The words that Teach's screens share."""

from collections.abc import Mapping

from engine.formats.text import counted, unused_name

HEADING = "Teach"
WHICH_CLASS = "Which assignment is this work for?"
WHICH_TO_TEACH = "Open an assignment that you set"
ALREADY_HERE = "This is for teachers. If you are a student, your work is under Homework."
FROM_FILE = "From its file or link…"


def i_teach(title: str) -> str:
    return f"I am the teacher of “{title}”"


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
