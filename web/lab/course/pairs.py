"""Two texts side by side: the model answer and the student's code, or two screens of a game."""

from engine.lab.course.model import CheckResult, Screens
from engine.lab.runs.console import on_screen
from web.lab.course import prose, words
from web.lab.course.view import PairView
from web.shell.actions import Copy, Dialog
from web.shell.screen import Item


class AnswerDialog(Dialog):
    def __init__(self, answer: str, code: str) -> None:
        self._answer = answer
        view = PairView(
            title=words.MODEL_ANSWER,
            about=prose.blocks(words.ABOUT_THE_ANSWER),
            typed=[],
            first_title=words.OURS,
            first=[*map(Item, _lines(answer))],
            second_title=words.YOURS,
            second=[*map(Item, _lines(code))],
            can_copy=True,
        )
        super().__init__("pair", view)

    def do_copy(self) -> Copy:
        return Copy(self._answer, words.ANSWER_COPIED)


def screens_dialog(result: CheckResult, message: str, screens: Screens) -> Dialog:
    expected, got = (_lines(on_screen(screen)) for screen in screens)
    typed = result.case.typed if result.case else ()
    view = PairView(
        title=result.title,
        about=prose.blocks(f"{message}\n\n{result.advice}".strip()),
        typed=[Item(line or words.EMPTY_LINE) for line in typed],
        first_title=words.EXPECTED_SCREEN,
        first=_marked(expected, got, "green"),
        second_title=words.YOUR_SCREEN,
        second=_marked(got, expected, "red"),
        can_copy=False,
    )
    return Dialog("pair", view)


def _lines(text: str) -> list[str]:
    return [line.rstrip() for line in text.rstrip().lstrip("\n").split("\n")]


def _marked(lines: list[str], others: list[str], tone: str) -> list[Item]:
    """Screens of one height are compared line by line. Otherwise a line may be anywhere."""
    if len(lines) == len(others):
        differ = [line != other for line, other in zip(lines, others, strict=True)]
    else:
        differ = [bool(line) and line not in others for line in lines]
    return [
        Item(line, detail=words.DIFFERS, tone=tone) if differs else Item(line)
        for line, differs in zip(lines, differ, strict=True)
    ]
