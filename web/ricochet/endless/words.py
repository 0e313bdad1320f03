"""Endless, the rating and the progress page."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from engine.formats.text import counted
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.learning.rating import Change, Dealt, IdeaRecord, Level
from engine.ricochet.puzzles.dealing import GRADES
from engine.ricochet.rules import Puzzle
from web.ricochet.idea_words import NAMES
from web.ricochet.words import grade_name, introduction
from web.shell.games import words as playing
from web.shell.screen import Item
from web.shell.words import Question

NEXT, PROGRESS, ATTEMPTS = "Next", "Your progress", "First attempts"
PLOT = "Plot of your rating"
FIGURES = ("rating", "highest", "to revisit")
SKIP_BEGUN = Question(
    "Leave this puzzle?",
    "You have begun it, so it counts as missed and lowers your rating.",
    "Leave it",
)
UNFINISHED = "You had begun this puzzle, so it comes first. Win it, or skip it as a miss."

_STANDINGS = MappingProxyType({Level.STRONG: "Strong", Level.WEAK: "Weak"})


def way_name(grade: int | None, idea: Idea | None) -> str:
    if grade is not None:
        return grade_name(grade)
    return f"Practise: {NAMES[idea].lower()}" if idea else "Near my rating"


def subtitle(grade: int | None, idea: Idea | None, rating: int) -> str:
    kind = "" if grade is None else GRADES[grade].name
    kind = NAMES[idea] if idea else kind
    return playing.subtitle(kind, f"Your rating: {rating}")


def greeting(puzzle: Puzzle, dealt: Dealt | None) -> str:
    if dealt is None:
        return f"{introduction(puzzle)} This puzzle is not rated."
    if dealt.showing:
        return "You missed this one earlier. It is back, turned or mirrored, and is not rated."
    rule = "Your rating rises if your first win takes the fewest moves, with no hint."
    return f"{introduction(puzzle)} {rule}"


def on_win(change: Change | None, *, is_shortest: bool) -> str:
    if change is None:
        return ""
    if is_shortest and not change.attempt.is_solved:
        return f"After help or an earlier try, your rating {_moved(change)}."
    return f"Your rating {_moved(change)}."


def on_win_seen(change: Change | None, *, is_shortest: bool) -> str:
    """The card has the rating as a figure, so only a surprise needs words."""
    is_surprise = change and is_shortest and not change.attempt.is_solved
    return "After help or an earlier try, it counts as missed." if is_surprise else ""


def rating_figure(change: Change) -> Item:
    gain = change.after - change.before
    figure = Item(str(change.after), detail=f"rating, {gain:+}" if gain else "rating")
    if gain < 0:
        return figure._replace(icon="trending-down")
    return figure._replace(icon="trending-up") if gain else figure


def skipped(change: Change) -> str:
    return f"The last puzzle counts as missed. Your rating {_moved(change)}."


def _moved(change: Change) -> str:
    way = "rose" if change.after > change.before else "fell"
    is_same = change.before == change.after
    return (
        f"stayed at {change.after}" if is_same else f"{way} from {change.before} to {change.after}"
    )


def record(strength: IdeaRecord) -> str:
    count = f"{strength.solved} of {strength.tried}" if strength.tried else "Not met yet"
    return playing.subtitle(_STANDINGS.get(strength.standing, ""), count)


def practise(idea: Idea, record: str) -> str:
    return f"{NAMES[idea]} {record}. Practise it"


def summary(ratings: Sequence[int], strengths: Mapping[Idea, IdeaRecord]) -> str:
    if len(ratings) == 1:
        return "Your first attempts in Endless are plotted here. Choose an idea to practise it."
    parts = [f"From {ratings[0]} to {ratings[-1]} in {counted(len(ratings) - 1, 'first attempt')}."]
    for standing, word in _STANDINGS.items():
        if count := sum(strength.standing is standing for strength in strengths.values()):
            parts.append(f"{word} at {counted(count, 'idea')}.")
    return " ".join((*parts, "Choose an idea to practise it."))
