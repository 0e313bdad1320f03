"""A dialog that asks something, with a button for each answer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from web.app.core.actions import Action, DataAction, Dialog, FollowUp, ShowDialog
from web.app.core.view import Item


class Answer(DataAction):
    index: int


@dataclass(frozen=True)
class AskingView:
    title: str
    paragraphs: list[Item]
    answers: list[Item]


@dataclass(frozen=True)
class _Asking:
    title: str
    paragraphs: Sequence[str]
    answers: Mapping[str, Action]

    def act(self, action: Action) -> FollowUp:
        if isinstance(action, Answer):
            return list(self.answers.values())[action.index]
        return action

    def view(self) -> AskingView:
        answers = [Item(text, index) for index, text in enumerate(self.answers)]
        return AskingView(self.title, [Item(text) for text in self.paragraphs], answers)


def ask(title: str, paragraphs: Sequence[str], answers: Mapping[str, Action]) -> ShowDialog:
    """`answers` has each button's text, and what it does."""
    return ShowDialog(Dialog.ASKING, _Asking(title, paragraphs, answers))
