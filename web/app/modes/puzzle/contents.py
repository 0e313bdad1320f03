"""The list of Learn's puzzles, a chapter at a time, with the stars won on each."""

from dataclasses import dataclass
from functools import cache

from engine.addresses import Address, Mode
from engine.ricochet.formats import link
from engine.ricochet.learning import review
from engine.ricochet.learning.course import Step
from engine.ricochet.learning.ideas import Idea
from web.app.core.actions import Action, DataAction, FollowUp
from web.app.core.context import Context
from web.app.core.view import Item
from web.app.modes.puzzle.view import starred
from web.app.parts.saved_game import best_under
from web.words import learn as words
from web.words.ideas import NAMES


class ShowChapter(DataAction):
    idea: Idea


@dataclass(frozen=True)
class ContentsView:
    chapters: list[Item]
    chapter: str
    steps: list[Item]
    rungs: list[Item]


class ContentsDialog:
    def __init__(self, context: Context, in_play: Address, step: Step | None) -> None:
        self._context, self._library, self._in_play = context, context.library, in_play
        self._idea = step.idea if step else Idea.ALONE
        self._key_and_fewest = cache(self._look_up)

    def act(self, action: Action) -> FollowUp:
        if not isinstance(action, ShowChapter):
            return action
        self._idea = action.idea
        return None

    def view(self) -> ContentsView:
        steps = self._library.chapter(self._idea)
        return ContentsView(
            list(map(self._chapter, Idea)),
            words.chapter(self._idea),
            [self._link(str(step), str(step.number)) for step in steps],
            [self._link(name, name.capitalize()) for name in self._library.ladder()],
        )

    def _chapter(self, idea: Idea) -> Item:
        earned = words.earned([self._stars(str(step)) for step in self._library.chapter(idea)])
        return Item(NAMES[idea], idea, earned, current=idea is self._idea)

    def _link(self, name: str, text: str) -> Item:
        return starred(text, text, self._stars(name), Address(Mode.LEARN, name), self._in_play)

    def _stars(self, name: str) -> int:
        key, fewest = self._key_and_fewest(name)
        best = best_under(self._context, key)
        return review.stars(best, fewest) if best else 0

    def _look_up(self, name: str) -> tuple[str, int]:
        puzzle, fewest = self._library.at("learn", name)
        return link.identity(puzzle).key, fewest
