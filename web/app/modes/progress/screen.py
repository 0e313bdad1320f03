"""The rating as a plot, and each idea with a way to practise it."""

from dataclasses import dataclass
from types import MappingProxyType

from engine.addresses import PROGRESS, Address, Mode
from engine.ricochet.learning import rating_plot
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.learning.rating import FIRST_RATING, IdeaRecord, Level
from web.app.core.actions import Action, ChooseDealing, Drag, FollowUp, Go, Press, Tap
from web.app.core.context import Context
from web.app.core.controls import Keys
from web.app.core.view import Display, Item, Status
from web.app.parts.attempts import Attempts
from web.words import endless as words
from web.words.ideas import NAMES

TONES = MappingProxyType({Level.STRONG: "green", Level.WEAK: "red"})


@dataclass(frozen=True)
class ProgressView:
    ideas: list[Item]


class ProgressScreen:
    address = Address(Mode.ENDLESS, PROGRESS)
    keys: Keys = MappingProxyType({})

    def __init__(self, context: Context) -> None:
        self._attempts = Attempts(context)

    def act(self, action: Action) -> FollowUp:
        if action is Press.LEAVE:
            return Go(Address(Mode.ENDLESS))
        if isinstance(action, ChooseDealing):
            return Go(Address(Mode.ENDLESS), action)
        return None if isinstance(action, Tap | Drag) else action

    def tick(self, _: float) -> None:
        return None

    def show(self) -> Display:
        progress = self._attempts.progress
        ratings = [FIRST_RATING, *(change.after for change in progress.changes)]
        strengths = {idea: progress.strength(idea) for idea in Idea}
        figures = (progress.rating, max(ratings), len(progress.missed()))
        return Display(
            ProgressView([_row(idea, strength) for idea, strength in strengths.items()]),
            rating_plot.scene(ratings, words.ATTEMPTS),
            Status(words.summary(ratings, strengths)),
            words.PROGRESS,
            picture=words.PLOT,
            stats=[
                Item(str(n), detail=name) for n, name in zip(figures, words.FIGURES, strict=True)
            ],
        )


def _row(idea: Idea, strength: IdeaRecord) -> Item:
    record, tone = words.record(strength), TONES.get(strength.standing, "")
    return Item(NAMES[idea], idea, record, tone, words.practise(idea, record))
