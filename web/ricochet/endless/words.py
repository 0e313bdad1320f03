"""Endless, the rating and the progress page."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from engine.messages import msg, msg_in, numeral, plural, sentences
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.learning.rating import Change, Dealt, IdeaRecord, Level
from engine.ricochet.puzzles.dealing import GRADES
from engine.ricochet.rules import Puzzle
from web.ricochet.idea_words import NAMES
from web.ricochet.words import grade_name, introduction
from web.shell.games import words as playing
from web.shell.screen import Item
from web.shell.words import Question

NEXT, PROGRESS, ATTEMPTS = msg("Next"), msg("Your progress"), msg("First attempts")
PLOT = msg("Plot of your rating")
FIGURES = (msg("rating"), msg("highest"), msg("to revisit"))
SKIP_BEGUN = Question(
    msg("Leave this puzzle?"),
    msg("You have begun it, so it counts as missed and lowers your rating."),
    msg("Leave it"),
)
UNFINISHED = msg("You had begun this puzzle, so it comes first. Win it, or skip it as a miss.")

_STANDINGS = MappingProxyType(
    {Level.STRONG: msg_in("at an idea", "Strong"), Level.WEAK: msg_in("at an idea", "Weak")}
)


def way_name(grade: int | None, idea: Idea | None) -> str:
    if grade is not None:
        return grade_name(grade)
    return msg("Practise: {idea}", idea=NAMES[idea]) if idea else msg("Near my rating")


def subtitle(grade: int | None, idea: Idea | None, rating: int) -> str:
    kind = "" if grade is None else GRADES[grade].name
    kind = NAMES[idea] if idea else kind
    return playing.subtitle(kind, msg("Your rating: {rating}", rating=rating))


def greeting(puzzle: Puzzle, dealt: Dealt | None) -> str:
    if dealt is None:
        return sentences(introduction(puzzle), msg("This puzzle is not rated."))
    if dealt.showing:
        return msg("You missed this one earlier. It is back, turned or mirrored, and is not rated.")
    rule = msg("Your rating rises if your first win takes the fewest moves, with no hint.")
    return sentences(introduction(puzzle), rule)


def on_win(change: Change | None, *, is_shortest: bool) -> str:
    if change is None:
        return ""
    surprise = on_win_seen(change, is_shortest=is_shortest)
    return sentences(surprise, _moved(change))


def on_win_seen(change: Change | None, *, is_shortest: bool) -> str:
    """The card has the rating as a figure, so only a surprise needs words."""
    is_surprise = change and is_shortest and not change.attempt.is_solved
    return msg("After help or an earlier try, it counts as missed.") if is_surprise else ""


def rating_figure(change: Change) -> Item:
    gain = change.after - change.before
    figure = Item(
        str(change.after),
        detail=msg("rating, {gain}", gain=numeral(gain, "+")) if gain else msg("rating"),
    )
    if gain < 0:
        return figure._replace(icon="trending-down")
    return figure._replace(icon="trending-up") if gain else figure


def skipped(change: Change) -> str:
    return sentences(msg("The last puzzle counts as missed."), _moved(change))


def _moved(change: Change) -> str:
    before, after = change.before, change.after
    if after > before:
        return msg("Your rating rose from {before} to {after}.", before=before, after=after)
    if after < before:
        return msg("Your rating fell from {before} to {after}.", before=before, after=after)
    return msg("Your rating stayed at {rating}.", rating=after)


def record(strength: IdeaRecord) -> str:
    count = msg("{number} of {total}", number=strength.solved, total=strength.tried)
    if not strength.tried:
        count = msg("Not met yet")
    return playing.subtitle(_STANDINGS.get(strength.standing, ""), count)


def practise(idea: Idea, record: str) -> str:
    return msg("{idea} {record}. Practise it", idea=NAMES[idea], record=record)


def summary(ratings: Sequence[int], strengths: Mapping[Idea, IdeaRecord]) -> str:
    invitation = msg("Choose an idea to practise it.")
    if len(ratings) == 1:
        return sentences(msg("Your first attempts in Endless are plotted here."), invitation)
    parts = [
        plural(
            "From {first} to {last} in {count} first attempt.",
            "From {first} to {last} in {count} first attempts.",
            len(ratings) - 1,
            first=ratings[0],
            last=ratings[-1],
        )
    ]
    standings = [strength.standing for strength in strengths.values()]
    if strong := standings.count(Level.STRONG):
        parts.append(plural("Strong at {count} idea.", "Strong at {count} ideas.", strong))
    if weak := standings.count(Level.WEAK):
        parts.append(plural("Weak at {count} idea.", "Weak at {count} ideas.", weak))
    return sentences(*parts, invitation)
