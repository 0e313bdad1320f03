"""Robots, and the contests that they are timed in."""

from types import MappingProxyType

from engine.errors import InputError
from engine.lab.timing import profiles
from engine.lab.timing.contests import LIMITS, Contest, Timing
from engine.lab.timing.profiles import Profile
from engine.messages import joined, msg, sentences
from web.shell.words import Question

BY_SCORE = msg("The mms score")
CONTESTS = MappingProxyType(
    {
        Contest.PRACTICE: msg("Time, no limits"),
        Contest.FASTEST: msg("Fastest run"),
        Contest.APEC: "APEC 2009",
        Contest.APEC_2021: "APEC 2021",
        Contest.IEEE: msg("IEEE rules"),
    }
)
_FASTEST_RUN = msg("The score is the fastest run.")
_SCORES = MappingProxyType(
    {
        Contest.APEC: msg(
            "The score is a run plus a thirtieth of the maze time before it, less 2 s if untouched."
        ),
        Contest.APEC_2021: msg(
            "The score is a run plus a thirtieth of the maze time before it, "
            "and 2 s more if touched before it."
        ),
        Contest.IEEE: msg(
            "The score is the fastest untouched run, with 30 s added to the one after a touch."
        ),
    }
)
# A refusal of the form names each figure as its label does.
_IN_THE_FORM = MappingProxyType(
    {
        "cell_size": msg("cell size"),
        "search_speed": msg("search speed"),
        "top_speed": msg("top speed"),
        "diagonal_speed": msg("diagonal speed"),
        "acceleration": msg("acceleration"),
        "corner_45": msg("corner 45"),
        "corner_90": msg("corner 90"),
        "corner_135": msg("corner 135"),
        "spin_start": msg("spin start"),
        "spin_full_turn": msg("spin full turn"),
    }
)


def rules(contest: Contest) -> str:
    return sentences(_SCORES.get(contest, _FASTEST_RUN), _limits(contest))


def _limits(contest: Contest) -> str:
    runs, seconds = LIMITS[contest]
    if not seconds:
        return ""
    if not runs:
        return msg("A mouse has {minutes} minutes.", minutes=seconds // 60)
    return msg("A mouse has {runs} runs in {minutes} minutes.", runs=runs, minutes=seconds // 60)


def timing(timing: Timing) -> str:
    robot = msg("Moves are timed for the robot “{name}”.", name=timing.profile.name)
    return sentences(robot, rules(timing.contest))


def briefly(timing: Timing) -> str:
    return joined(" · ", [CONTESTS[timing.contest], timing.profile.name])


def own_name(name: str) -> str:
    """The name is stored, so it is the same in every language."""
    return f"my {name or 'robot'}" if not name or name in profiles.BUILT_IN else name


def in_the_form(figure: str) -> str:
    return _IN_THE_FORM[figure]


def not_saved(error: InputError) -> str:
    return msg("The robot was not saved: {cause}.", cause=str(error))


def chosen(robot: Profile) -> str:
    return msg("Saved the robot “{name}”. Timed runs now use it.", name=robot.name)


def replace(robot: Profile) -> Question:
    text = msg("Its figures cannot be brought back.")
    return Question(msg("Replace {name}?", name=robot.name), text, msg("Replace"))


def delete(robot: Profile) -> Question:
    text = msg("Its figures cannot be brought back. Save it as a file first if you may want them.")
    return Question(msg("Delete {name}?", name=robot.name), text, msg("Delete for good"))
