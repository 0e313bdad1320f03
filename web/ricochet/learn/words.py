"""The course, the lessons and the ladder."""

from collections.abc import Sequence
from types import MappingProxyType

from engine.ricochet import text_game
from engine.ricochet.learning.course import Purpose, Step, purpose
from engine.ricochet.learning.hints import move_text
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.rules import RicochetGame, slide_of
from web.ricochet.idea_words import NAMES
from web.ricochet.words import INTRODUCTION
from web.shell.games.words import MOST_STARS
from web.shell.screen import Item, Status

NEXT, NEXT_CHAPTER, TO_ENDLESS = "Next", "Next chapter", "Go to Endless"
OFF_ROUTE = "That has left the route. Undo to play along."
COURSE_IS_OVER = "That was the course’s last puzzle. Endless deals new ones near your rating."
LADDER_IS_OVER = "That was the ladder’s last puzzle. Endless deals new ones at any grade."

_LESSONS = MappingProxyType(
    {
        "slide": "Robots have no brakes. Swipe right, press the right arrow, or choose the target.",
        "bounce": "A robot stops only when it hits something. Bounce off the walls to get there.",
        "block": "No wall will stop robot 1 on the target. Pick robot 2 and park it as a blocker.",
    }
)
_CHAPTERS = MappingProxyType(
    {
        Idea.ALONE: "Robots have no brakes, so go from wall to wall.",
        Idea.STANDING: "Robots stop each other, and one may already stand just right.",
        Idea.BLOCKER: "Where no wall will stop your robot, park another there first.",
        Idea.CLEARING: "A robot may be in the way. Moving it aside can beat going round.",
        Idea.GOAL_BLOCKS: "The goal robot can be a blocker too: let it stop its own helper.",
        Idea.SECOND_BLOCKER: "If nothing stops the blocker where you want it, place one for it.",
        Idea.LEAPFROG: "Two robots that stop each other in turn gain a square each time.",
        Idea.BARRIER: "A barrier lets its own colour through, and turns every other robot.",
    }
)
_PURPOSES = MappingProxyType(
    {
        Purpose.BOUNCES: ", and a barrier of another colour will turn it",
        Purpose.PASSES: ", straight through its own barrier",
        Purpose.BLOCKS: ", to where it will be a blocker",
        Purpose.IS_BLOCKED: ", and robot {blocker} will stop it",
        Purpose.LEAPFROGS: ". Robot {blocker}, which it stopped, now stops it: a leapfrog",
        Purpose.CLEARS: ", out of the way",
        Purpose.WINS: ", onto the target",
        Purpose.APPROACHES: ", as far as the wall",
    }
)
_HOW = " Swipe, press the arrow key, or tap where the arrow ends."


def chapter(idea: Idea) -> str:
    return f"Chapter {list(Idea).index(idea) + 1}: {NAMES[idea]}"


def step_title(step: Step, count: int) -> str:
    return f"{NAMES[step.idea]}, {step.number} of {count}"


def earned(stars: Sequence[int]) -> str:
    return f"{sum(stars)} of {MOST_STARS * len(stars)} stars"


def greeting(name: str, step: Step | None) -> str:
    return _CHAPTERS[step.idea] if step else _LESSONS.get(name, INTRODUCTION)


def coaching(step: Step, route: RicochetGame, played: int) -> Status:
    game, made = route.seek(played), slide_of(route, played)
    reason = _PURPOSES[purpose(route, played)].format(blocker=(made.blocker or 0) + 1)
    instruction = f"move {move_text(made.move)}{reason}."
    if game.moves:
        now = f"Now {instruction}"
        return Status(f"{text_game.last_move_report(game)} {now}", seen=now)
    opening = f"{_CHAPTERS[step.idea]} Play along: {instruction}"
    how = _HOW if step.idea is Idea.ALONE else ""
    return Status(f"{opening}{how}", seen=f"{_CHAPTERS[step.idea]} Now {instruction}")


def off_route(game: RicochetGame) -> str:
    return f"{text_game.last_move_report(game)} {OFF_ROUTE}"


def chapter_figure(stars: Sequence[int]) -> Item:
    return Item(f"{sum(stars)} of {MOST_STARS * len(stars)}", detail="chapter’s stars")


def chapter_moment(idea: Idea, stars: Sequence[int]) -> Item:
    return Item(_ending(idea, stars), detail=f"{NAMES[idea]} · {earned(stars)}", icon="trophy")


def chapter_ended(idea: Idea, stars: Sequence[int], upcoming: Idea | None) -> str:
    return f"{_ending(idea, stars)}: {NAMES[idea]}, with {earned(stars)}. {up_next(upcoming)}"


def up_next(upcoming: Idea | None) -> str:
    return f"Next up: {NAMES[upcoming]}." if upcoming else "That was the last chapter."


def _ending(idea: Idea, stars: Sequence[int]) -> str:
    """A chapter is complete only when none of its puzzles has been skipped."""
    number = list(Idea).index(idea) + 1
    return f"Chapter {number} complete" if all(stars) else f"End of chapter {number}"
