"""The rating as a plot, and each idea with a way to practise it."""

from types import MappingProxyType
from typing import NamedTuple

from engine.addresses import Address
from engine.ricochet.learning import rating_plot
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.learning.rating import FIRST_RATING, IdeaRecord, Level
from web.ricochet.endless import words
from web.ricochet.idea_tiles import TILES
from web.ricochet.wing import Ricochet
from web.shell.actions import Action, Go
from web.shell.screen import Display, Item, Screen, Status, stats

TONES = MappingProxyType({Level.STRONG: "green", Level.WEAK: "red"})


class ProgressView(NamedTuple):
    ideas: list[Item]


class ProgressScreen(Screen):
    def do_play_on(self) -> Go:
        return Go(Address(self.address.route))

    def do_choose_dealing(self, way: str) -> Go:
        return Go(Address(self.address.route), Action("choose_dealing", way))

    def show(self) -> Display:
        progress = self.context.kept(Ricochet).attempts.progress
        ratings = [FIRST_RATING, *(change.after for change in progress.changes)]
        strengths = {idea: progress.strength(idea) for idea in Idea}
        figures = (progress.rating, max(ratings), len(progress.missed()))
        return Display(
            ProgressView([_row(idea, strength) for idea, strength in strengths.items()]),
            Status(words.summary(ratings, strengths)),
            words.PROGRESS,
            scene=rating_plot.scene(ratings, words.ATTEMPTS),
            stats=stats(zip(figures, words.FIGURES, strict=True)),
            picture=words.PLOT,
        )


def _row(idea: Idea, strength: IdeaRecord) -> Item:
    record, tone = words.record(strength), TONES.get(strength.standing, "")
    share = strength.solved / strength.tried if strength.tried else 0
    label = words.practise(idea, record)
    return TILES[idea]._replace(detail=record, tone=tone, label=label, share=share)
