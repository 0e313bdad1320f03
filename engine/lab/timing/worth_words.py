"""What a robot's figures are worth, in the words that the page and the terminal share."""

from types import MappingProxyType

from engine.lab.timing.contests import clock_face
from engine.lab.timing.profiles import FIGURES
from engine.lab.timing.worth import PERCENT, SPIN_TIMES, Saving, Worth
from engine.messages import msg, plural

NAMES = MappingProxyType(
    {
        "search_speed": msg("search speed"),
        "top_speed": msg("top speed"),
        "diagonal_speed": msg("diagonal speed"),
        "acceleration": msg("acceleration"),
        "corner_45": msg("45° corner speed"),
        "corner_90": msg("90° corner speed"),
        "corner_135": msg("135° corner speed"),
        "spin_start": msg("time to start a spin"),
        "spin_full_turn": msg("time for a full spin"),
    }
)


def verdict(worth: Worth) -> str:
    if not worth.mazes:
        return msg("No maze has a timed run.")
    best = worth.savings[0]
    if best.seconds <= 0:
        return msg("No one figure would save any time.")
    name, seconds = NAMES[best.figure], clock_face(best.seconds)
    if best.is_held_back:
        return msg(
            "Taking the {figure} to its limit would save {seconds} s a maze.",
            figure=name,
            seconds=seconds,
        )
    if best.figure in SPIN_TIMES:
        return msg(
            "{percent}% less {figure} would save {seconds} s a maze.",
            percent=PERCENT,
            figure=name,
            seconds=seconds,
        )
    return msg(
        "{percent}% more {figure} would save {seconds} s a maze.",
        percent=PERCENT,
        figure=name,
        seconds=seconds,
    )


def change(saving: Saving) -> str:
    before, after, unit = saving.before, saving.after, FIGURES[saving.figure].unit
    if saving.is_held_back:
        return msg(
            "{before:g} to {after:g} {unit}, its limit", before=before, after=after, unit=unit
        )
    return msg("{before:g} to {after:g} {unit}", before=before, after=after, unit=unit)


def basis(worth: Worth) -> str:
    return plural(
        "The same moves, timed again on {count} maze.",
        "The same moves, timed again on {count} mazes.",
        worth.mazes,
    )
