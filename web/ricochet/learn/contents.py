"""The list of Learn's puzzles, a chapter at a time, with the stars won on each."""

from typing import NamedTuple

from engine.addresses import Address
from engine.ricochet.learning.course import Step
from engine.ricochet.learning.ideas import Idea
from web.ricochet.idea_tiles import TILES
from web.ricochet.learn import words
from web.ricochet.puzzle.view import starred
from web.ricochet.records.course import Course
from web.ricochet.wing import Ricochet
from web.shell.actions import Dialog
from web.shell.games.words import MOST_STARS
from web.shell.screen import Item


class ContentsView(NamedTuple):
    chapters: list[Item]
    chapter: str
    steps: list[Item]
    rungs: list[Item]


class ContentsDialog(Dialog):
    def __init__(self, wing: Ricochet, in_play: Address, step: Step | None) -> None:
        super().__init__("contents")
        self._library, self._in_play = wing.library, in_play
        self._stars = wing.context.kept(Course).stars
        self._idea = step.idea if step else Idea.ALONE

    def do_show_chapter(self, idea: Idea) -> None:
        self._idea = idea

    def view(self) -> ContentsView:
        steps = self._library.chapter(self._idea)
        return ContentsView(
            list(map(self._chapter, Idea)),
            words.chapter(self._idea),
            [self._link(str(step), str(step.number)) for step in steps],
            [self._link(name, words.RUNG_NAMES.get(name, name)) for name in self._library.ladder()],
        )

    def _chapter(self, idea: Idea) -> Item:
        stars = [self._stars(str(step)) for step in self._library.chapter(idea)]
        share = sum(stars) / (MOST_STARS * len(stars))
        return TILES[idea]._replace(
            detail=words.earned(stars), share=share, current=idea is self._idea
        )

    def _link(self, name: str, text: str) -> Item:
        return starred(
            text, text, self._stars(name), self._in_play._replace(argument=name), self._in_play
        )
