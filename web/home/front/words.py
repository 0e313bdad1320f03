"""The words of Home."""

from datetime import date
from types import MappingProxyType

from engine.messages import dated, msg, msg_in, plural
from engine.ricochet.daily.levels import Level
from engine.ricochet.learning.course import Step
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.table.rounds import Table
from web.ricochet.idea_words import NAMES
from web.ricochet.words import starred

HEADING = msg_in("mode", "Home")
ABOUT_TODAY = msg("One win keeps a streak.")
ABOUT_LEVELS = MappingProxyType(
    {
        Level.MINI: msg("Takes a minute"),
        Level.DAILY: msg("The full board"),
        Level.HARD: msg("For experts"),
    }
)
LADDER = msg("Learn: the ladder")


def day_name(day: date) -> str:
    return dated(day, "%A %d\N{NO-BREAK SPACE}%B")


def call_to_play(*, is_begun: bool) -> str:
    return msg("Carry on") if is_begun else msg_in("begin a game", "Play")


def level_label(name: str, call: str, stars: int) -> str:
    """`call` is empty once the puzzle is won."""
    return msg("{name}: {call}", name=name, call=call) if call else starred(name, stars)


def streak(days: int) -> str:
    return plural("{count}-day streak", "{count}-day streak", days) if days else ""


def to_continue(name: str) -> str:
    return msg("Continue: {name}", name=name)


def at_the_table(table: Table) -> str:
    return plural(
        "Round {round} · {count} player",
        "Round {round} · {count} players",
        len(table.players),
        round=table.round,
    )


def chapter(step: Step) -> str:
    return msg("Learn: {idea}", idea=NAMES[step.idea])


def place_in_course(step: Step, chapter_length: int) -> str:
    return msg(
        "Chapter {chapter} · puzzle {number} of {length}",
        chapter=list(Idea).index(step.idea) + 1,
        number=step.number,
        length=chapter_length,
    )


def rating(figure: int) -> str:
    return msg("Rating {figure}", figure=figure)


def best(score: int) -> str:
    return msg("Best {score}", score=score)
