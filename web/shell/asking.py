"""A dialog that asks something, with a button for each answer."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from web.shell.actions import Dialog, FollowUp
from web.shell.screen import Item


class AskingView(NamedTuple):
    title: str
    paragraphs: list[Item]
    answers: list[Item]


class Asking(Dialog):
    def __init__(
        self,
        title: str,
        text: Sequence[str],
        answers: Mapping[str, FollowUp],
        *,
        name: str = "asking",
    ) -> None:
        """`answers` has each button's text, and what it does. `name` is the <dialog>'s ID."""
        buttons = [Item(label, index) for index, label in enumerate(answers)]
        super().__init__(name, AskingView(title, [*map(Item, text)], buttons))
        self._answers = [*answers.values()]

    def do_answer(self, index: int) -> FollowUp:
        return self._answers[index]
