"""The words that Teach's screens share."""

from collections.abc import Mapping

from engine.formats.text import unused_name
from engine.messages import msg, plural

HEADING = msg("Teach")
WHICH_CLASS = msg("Which assignment is this work for?")
WHICH_TO_TEACH = msg("Open an assignment that you set")
ALREADY_HERE = msg("This is for teachers. If you are a student, your work is under Homework.")
FROM_FILE = msg("From its file or link…")


def i_teach(title: str) -> str:
    return msg("I am the teacher of “{title}”", title=title)


def told_apart(titles: Mapping[str, str]) -> dict[str, str]:
    """Numbers any title that is used twice."""
    texts: dict[str, str] = {}
    for key, title in titles.items():
        texts[key] = unused_name(title, texts.values())
    return texts


def class_size(size: int, *, is_running: bool) -> str:
    if is_running:
        return msg("Being graded")
    if not size:
        return msg("No work yet")
    return plural("{count} submission", "{count} submissions", size)
