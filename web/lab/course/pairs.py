"""Two texts side by side: the model answer and the student's code, or two screens of a game."""

from itertools import zip_longest

from engine.lab.course.model import CheckResult, Screens
from engine.messages import joined
from web.lab.course import prose, words
from web.lab.course.view import PairView
from web.shell.actions import Copy, Dialog
from web.shell.context import Context
from web.shell.screen import Item

MOST_LINES = 150  # Only the end of a longer screen is shown.
LINES_BEFORE = 6  # This many lines are shown before the first that differs.


class PairDialog(Dialog):
    def __init__(self, context: Context, about: str, pair: PairView) -> None:
        """`about` is worded each time that it is shown, since the language may change."""
        super().__init__("pair")
        self._context, self._about, self._pair = context, about, pair

    def view(self) -> PairView:
        return self._pair._replace(about=prose.blocks(self._about, self._context.locale))


class AnswerDialog(PairDialog):
    def __init__(self, context: Context, answer: str, code: str) -> None:
        self._answer = answer
        ours, yours = _lines(answer), _lines(code)
        pairs = enumerate(zip_longest(ours, yours))
        alike = next((place for place, (one, other) in pairs if one != other), 0)
        view = PairView(
            title=words.MODEL_ANSWER,
            about=[],
            typed=[],
            first_title=words.OURS,
            first=_listing(ours, yours, alike, "green"),
            second_title=words.YOURS,
            second=_listing(yours, ours, alike, "yellow"),
            can_copy=True,
        )
        super().__init__(context, words.ABOUT_THE_ANSWER, view)

    def do_copy(self) -> Copy:
        return Copy(self._answer, words.ANSWER_COPIED)


def screens_dialog(context: Context, result: CheckResult, message: str, screens: Screens) -> Dialog:
    expected, got = (_lines(screen)[-MOST_LINES:] for screen in screens)
    missing, wrong = _differences(expected, got)
    typed = result.case.typed if result.case else ()
    view = PairView(
        title=result.title,
        about=[],
        typed=[Item(line or words.EMPTY_LINE) for line in typed],
        first_title=words.EXPECTED_SCREEN,
        first=_marked(expected, missing, "green"),
        second_title=words.YOUR_SCREEN,
        second=_marked(got, wrong, "red"),
        can_copy=False,
    )
    return PairDialog(context, joined("\n\n", (message, result.advice)), view)


def _listing(lines: list[str], others: list[str], alike: int, tone: str) -> list[Item]:
    """Marks the lines that the other side lacks, and folds a long beginning that is `alike`."""
    own = set(lines) - {"", *others}
    items = _marked(lines, {place for place, line in enumerate(lines) if line in own}, tone)
    if (folded := alike - LINES_BEFORE) < LINES_BEFORE:
        return items
    return [Item(words.same_lines(folded)), *items[folded:]]


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.rstrip().lstrip("\n").split("\n")]


def _differences(expected: list[str], got: list[str]) -> tuple[set[int], set[int]]:
    """Returns the places of the lines that differ, in each screen.

    The screens are slid into the best fit, since a game may have a banner and a prompt of its own.
    """

    def differing(shift: int) -> set[int]:
        beside = dict(enumerate(got, -shift))
        return {place for place, line in enumerate(expected) if beside.get(place) != line}

    shifts = sorted(range(-len(expected), len(got)), key=abs)
    best = min(shifts, key=lambda shift: len(differing(shift)))
    return differing(best), {place + best for place in differing(best)}


def _marked(lines: list[str], places: set[int], tone: str) -> list[Item]:
    return [
        Item(line, detail=words.DIFFERS, tone=tone) if place in places else Item(line)
        for place, line in enumerate(lines)
    ]
