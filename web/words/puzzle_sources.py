"""Classic, Learn, Daily and Endless."""

from datetime import date
from types import MappingProxyType

from engine.ricochet import hints
from engine.ricochet.daily import Result
from engine.ricochet.dealing import GRADES
from engine.text import counted
from web.words.playing import stars

NEXT, NEW_GOAL, TO_ENDLESS, COPY_RESULT = "Next", "Next goal", "Go to Endless", "Copy result"
NO_BARRIERS_ADDED = "The barriers were not added"
COACHING = MappingProxyType(
    {
        "slide": "Robots have no brakes. Swipe right, press the right arrow, or choose the target.",
        "bounce": "A robot stops only when it hits something. Bounce off the walls to get there.",
        "block": "No wall will stop robot 1 on the target. Pick robot 2 and park it as a blocker.",
    }
)
LADDER_IS_OVER = "That was the ladder’s last puzzle. Endless deals new ones at any grade."
DAILY_GREETING = "The same puzzle for everyone. They get harder from Monday to Sunday."
RESULT_COPIED = "Your result is copied. It gives nothing away."
NO_RESULT = "This day has no result yet. Solve it with your own moves first."


def step_name(step: str) -> str:
    return step.capitalize()


def weekday(day: date) -> str:
    return f"{day:%a}"


def day_name(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


def daily_subtitle(day: date, today: date, streak: int) -> str:
    year = "" if day.year == today.year else f" {day.year}"
    return f"{day:%a} {day.day} {day:%b}{year} · Streak: {counted(streak, 'day')}"


def not_out_yet(day: date) -> str:
    return f"the puzzle for {day} is not out yet"


def daily_result(day: date, result: Result, streak: int, link: str) -> str:
    extra = result.moves - result.fewest
    verdict = f"{counted(extra, 'move')} over the best" if extra else "the fewest moves"
    helped = f", with {counted(result.hints, 'hint')}" if result.hints else ""
    earned = stars(hints.stars(result.moves, result.fewest))
    return f"No Brakes daily {day}\n{earned} {verdict}{helped}\nStreak: {streak}\n{link}".strip()


def grade_name(index: int | None) -> str:
    if index is None:
        return "Choose a grade"
    name, lengths, _ = GRADES[index]
    span = f"{lengths[0]} or more" if index == len(GRADES) - 1 else f"{lengths[0]}–{lengths[-1]}"
    return f"{name}: {span} moves"
