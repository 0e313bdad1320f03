"""The words of Home."""

from datetime import date

from engine.formats.text import counted
from engine.ricochet.daily.results import DailyResult
from engine.ricochet.learning.course import Step
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.table.rounds import Table
from web.ricochet.idea_words import NAMES

HEADING = "Home"
LADDER = "Learn: the ladder"


def day_name(day: date) -> str:
    return f"{day:%A} {day.day}\N{NO-BREAK SPACE}{day:%B}"


def standing(result: DailyResult | None) -> str:
    if result is None:
        return "One puzzle, the same for everyone."
    return f"Solved in {counted(result.moves, 'move')}."


def daily_button(*, is_won: bool, is_begun: bool) -> str:
    if is_won:
        return "Revisit"
    return "Carry on" if is_begun else "Play"


def streak(days: int) -> str:
    return f"{days}-day streak" if days else ""


def stars(count: int) -> str:
    return counted(count, "star")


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
