"""The course, the lessons and the ladder."""

from collections.abc import Sequence
from types import MappingProxyType

from engine.messages import joined, msg, msg_in, sentences
from engine.ricochet import text_game
from engine.ricochet.learning.course import Purpose, Step, purpose
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.rules import RicochetGame, slide_of
from web.ricochet.idea_words import NAMES
from web.ricochet.words import INTRODUCTION
from web.shell.games.words import MOST_STARS
from web.shell.screen import Item, Status

NEXT, NEXT_CHAPTER, TO_ENDLESS = msg("Next"), msg("Next chapter"), msg("Go to Endless")
OFF_ROUTE = msg("That has left the route. Undo to play along.")
COURSE_IS_OVER = msg("That was the course’s last puzzle. Endless deals new ones near your rating.")
LADDER_IS_OVER = msg("That was the ladder’s last puzzle. Endless deals new ones at any grade.")
# The other rungs are known by their numbers.
RUNG_NAMES = MappingProxyType(
    {
        "slide": msg_in("lesson", "Slide"),
        "bounce": msg_in("lesson", "Bounce"),
        "block": msg_in("lesson", "Block"),
    }
)

_LESSONS = MappingProxyType(
    {
        "slide": msg(
            "Robots have no brakes. Swipe right, press the right arrow, or choose the target."
        ),
        "bounce": msg(
            "A robot stops only when it hits something. Bounce off the walls to get there."
        ),
        "block": msg(
            "No wall will stop robot 1 on the target. Pick robot 2 and park it as a blocker."
        ),
    }
)
_CHAPTERS = MappingProxyType(
    {
        Idea.ALONE: msg("Robots have no brakes, so go from wall to wall."),
        Idea.STANDING: msg("Robots stop each other, and one may already stand just right."),
        Idea.BLOCKER: msg("Where no wall will stop your robot, park another there first."),
        Idea.CLEARING: msg("A robot may be in the way. Moving it aside can beat going round."),
        Idea.GOAL_BLOCKS: msg("The goal robot can be a blocker too: let it stop its own helper."),
        Idea.SECOND_BLOCKER: msg(
            "If nothing stops the blocker where you want it, place one for it."
        ),
        Idea.LEAPFROG: msg("Two robots that stop each other in turn gain a square each time."),
        Idea.BARRIER: msg("A barrier lets its own colour through, and turns every other robot."),
    }
)
_HOW = msg("Swipe, press the arrow key, or tap where the arrow ends.")


def chapter(idea: Idea) -> str:
    return msg("Chapter {number}: {title}", number=list(Idea).index(idea) + 1, title=NAMES[idea])


def earned(stars: Sequence[int]) -> str:
    return msg("{stars} of {most} stars", stars=sum(stars), most=MOST_STARS * len(stars))


def greeting(name: str, step: Step | None) -> str:
    return _CHAPTERS[step.idea] if step else _LESSONS.get(name, INTRODUCTION)


def coaching(step: Step, route: RicochetGame, played: int) -> Status:
    game, instruction = route.seek(played), _instruction(route, played)
    if game.moves:
        return Status(sentences(text_game.last_move_report(game), instruction), seen=instruction)
    lesson, how = _CHAPTERS[step.idea], _HOW if step.idea is Idea.ALONE else ""
    spoken = sentences(lesson, msg("Play along."), instruction, how)
    return Status(spoken, seen=sentences(lesson, instruction))


def _instruction(route: RicochetGame, played: int) -> str:
    made = slide_of(route, played)
    robot, direction = made.move.robot + 1, made.move.direction.word
    blocker = (made.blocker or 0) + 1
    instructions = {
        Purpose.BOUNCES: msg(
            "Now move robot {robot} {direction}, and a barrier of another colour will turn it.",
            robot=robot,
            direction=direction,
        ),
        Purpose.PASSES: msg(
            "Now move robot {robot} {direction}, straight through its own barrier.",
            robot=robot,
            direction=direction,
        ),
        Purpose.BLOCKS: msg(
            "Now move robot {robot} {direction}, to where it will be a blocker.",
            robot=robot,
            direction=direction,
        ),
        Purpose.IS_BLOCKED: msg(
            "Now move robot {robot} {direction}, and robot {blocker} will stop it.",
            robot=robot,
            direction=direction,
            blocker=blocker,
        ),
        Purpose.LEAPFROGS: msg(
            "Now move robot {robot} {direction}. "
            "Robot {blocker}, which it stopped, now stops it: a leapfrog.",
            robot=robot,
            direction=direction,
            blocker=blocker,
        ),
        Purpose.CLEARS: msg(
            "Now move robot {robot} {direction}, out of the way.", robot=robot, direction=direction
        ),
        Purpose.WINS: msg(
            "Now move robot {robot} {direction}, onto the target.", robot=robot, direction=direction
        ),
        Purpose.APPROACHES: msg(
            "Now move robot {robot} {direction}, as far as the wall.",
            robot=robot,
            direction=direction,
        ),
    }
    return instructions[purpose(route, played)]


def off_route(game: RicochetGame) -> str:
    return sentences(text_game.last_move_report(game), OFF_ROUTE)


def chapter_figure(stars: Sequence[int]) -> Item:
    figure = msg("{number} of {total}", number=sum(stars), total=MOST_STARS * len(stars))
    return Item(figure, detail=msg("chapter’s stars"))


def chapter_moment(idea: Idea, stars: Sequence[int]) -> Item:
    return Item(
        _ending(idea, stars), detail=joined(" · ", [NAMES[idea], earned(stars)]), icon="trophy"
    )


def chapter_ended(idea: Idea, stars: Sequence[int], upcoming: Idea | None) -> str:
    ended = msg(
        "{heading}: {idea}, with {stars} of {most} stars.",
        heading=_ending(idea, stars),
        idea=NAMES[idea],
        stars=sum(stars),
        most=MOST_STARS * len(stars),
    )
    return sentences(ended, up_next(upcoming))


def up_next(upcoming: Idea | None) -> str:
    if upcoming is None:
        return msg("That was the last chapter.")
    return msg("Next up: {idea}.", idea=NAMES[upcoming])


def _ending(idea: Idea, stars: Sequence[int]) -> str:
    """A chapter is complete only when none of its puzzles has been skipped."""
    number = list(Idea).index(idea) + 1
    if all(stars):
        return msg("Chapter {number} complete", number=number)
    return msg("End of chapter {number}", number=number)
