"""Endless, the rating and the progress page."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from engine.ricochet.dealing import GRADES
from engine.ricochet.ideas import Idea
from engine.ricochet.rating import Change, Dealt, Standing, Strength
from engine.ricochet.rules import Puzzle
from engine.text import counted
from web.words import playing
from web.words.ideas import NAMES
from web.words.ricochet import introduction

NEXT, PROGRESS, ATTEMPTS = "Next", "Your progress", "First attempts"
FIGURES = ("rating", "highest", "to revisit")

_STANDINGS = MappingProxyType({Standing.STRONG: "Strong", Standing.WEAK: "Weak"})


def grade_name(index: int) -> str:
    name, lengths, _ = GRADES[index]
    span = f"{lengths[0]} or more" if index == len(GRADES) - 1 else f"{lengths[0]}–{lengths[-1]}"
    return f"{name}: {span} moves"


def way_name(grade: int | None, idea: Idea | None) -> str:
    if grade is not None:
        return grade_name(grade)
    return f"Practise: {NAMES[idea].lower()}" if idea else "Near my rating"


def subtitle(grade: int | None, idea: Idea | None, rating: int) -> str:
    kind = NAMES[idea] if idea else "" if grade is None else GRADES[grade].name
    return playing.subtitle(kind, f"Your rating: {rating}")


def greeting(puzzle: Puzzle, dealt: Dealt | None) -> str:
    if dealt is None:
        return f"{introduction(puzzle)} This puzzle is not rated."
    if dealt.showing:
        return "You missed this one earlier. It is back, turned or mirrored, and is not rated."
    rule = "Your rating rises if your first win takes the fewest moves, with no hint."
    return f"{introduction(puzzle)} {rule}"


def on_win(change: Change | None) -> str:
    if change is None:
        return ""
    if change.before == change.after:
        return f"Your rating stayed at {change.after}."
    way = "rose" if change.after > change.before else "fell"
    return f"Your rating {way} from {change.before} to {change.after}."


def skipped(change: Change) -> str:
    return f"You had begun the last puzzle, so it counts as missed. {on_win(change)}"


def record(strength: Strength) -> str:
    count = f"{strength.solved} of {strength.tried}" if strength.tried else "Not met yet"
    return playing.subtitle(_STANDINGS.get(strength.standing, ""), count)


def practise(idea: Idea, record: str) -> str:
    return f"{NAMES[idea]} {record}. Practise it"


def summary(ratings: Sequence[int], strengths: Mapping[Idea, Strength]) -> str:
    if len(ratings) == 1:
        return "Your first attempts in Endless are plotted here. Choose an idea to practise it."
    parts = [f"From {ratings[0]} to {ratings[-1]} in {counted(len(ratings) - 1, 'first attempt')}."]
    for standing, word in _STANDINGS.items():
        if count := sum(strength.standing is standing for strength in strengths.values()):
            parts.append(f"{word} at {counted(count, 'idea')}.")
    return " ".join((*parts, "Choose an idea to practise it."))
