"""The words of Home."""

from datetime import date
from types import MappingProxyType

from engine.formats.text import counted
from engine.ricochet.daily.levels import Level
from engine.ricochet.learning.course import Step
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.table.rounds import Table
from web.ricochet.idea_words import NAMES
from web.ricochet.words import starred

HEADING = "Home"
ABOUT_TODAY = "One win keeps a streak."
ABOUT_LEVELS = MappingProxyType(
    {
        Level.MINI: "Takes a minute",
        Level.DAILY: "The full board",
        Level.HARD: "For experts",
    }
)
LADDER = "Learn: the ladder"


def day_name(day: date) -> str:
    return f"{day:%A} {day.day}\N{NO-BREAK SPACE}{day:%B}"


def call_to_play(*, is_begun: bool) -> str:
    return "Carry on" if is_begun else "Play"


def level_label(name: str, call: str, stars: int) -> str:
    """`call` is empty once the puzzle is won."""
    return f"{name}: {call}" if call else starred(name, stars)


def streak(days: int) -> str:
    return f"{days}-day streak" if days else ""


def to_continue(name: str) -> str:
    return f"Continue: {name}"


def at_the_table(table: Table) -> str:
    return f"Round {table.round} · {counted(len(table.players), 'player')}"


def chapter(step: Step) -> str:
    return f"Learn: {NAMES[step.idea]}"


def place_in_course(step: Step, chapter_length: int) -> str:
    return f"Chapter {list(Idea).index(step.idea) + 1} · puzzle {step.number} of {chapter_length}"


def rating(figure: int) -> str:
    return f"Rating {figure}"


def best(score: int) -> str:
    return f"Best {score}"
