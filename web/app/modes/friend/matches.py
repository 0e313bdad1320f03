"""Starting a match, and the list of those that have been played or received."""

from dataclasses import dataclass
from types import MappingProxyType

from engine.addresses import Address, Mode
from engine.picture import NO_SCENE
from engine.ricochet.formats.friend_links import InMatch
from engine.ricochet.friends.matches import PUZZLES_IN_A_MATCH, Match
from engine.ricochet.puzzles.dealing import GRADES
from web.app.core.actions import Action, DataAction, FollowUp, Go, Press
from web.app.core.context import Context
from web.app.core.controls import Keys
from web.app.core.settings import Choice
from web.app.core.view import Display, Item, Status, options
from web.app.parts.dealer import Dealer
from web.app.parts.match_store import MatchStore, every_match
from web.words import friends as words
from web.words.endless import grade_name

FIRST_GRADE = 1


class ChooseMatchGrade(DataAction):
    grade: int


@dataclass(frozen=True)
class MatchesView:
    grades: list[Item]
    matches: list[Item]


class MatchesScreen:
    address = Address(Mode.FRIEND)
    keys: Keys = MappingProxyType({})

    def __init__(self, context: Context) -> None:
        self._context, self._dealer = context, Dealer(context)

    def act(self, action: Action) -> FollowUp:
        if isinstance(action, ChooseMatchGrade):
            self._context.settings.choose(Choice.MATCH_GRADE, action.grade)
            return None
        if action is not Press.NEW_MATCH:
            return action
        dealt = self._dealer.deal(self._dealer.wish(self._grade), PUZZLES_IN_A_MATCH)
        easiest_first = sorted(dealt, key=lambda each: each.assessment.difficulty)
        match = Match(self._grade, tuple(puzzle for puzzle, _ in easiest_first))
        MatchStore(self._context, match).join()
        return Go(InMatch(match).address)

    def tick(self, _: float) -> None:
        return None

    def show(self) -> Display:
        self._dealer.prepare(self._dealer.wish(self._grade), PUZZLES_IN_A_MATCH)
        grades = options({n: grade_name(n) for n in range(len(GRADES))}, self._grade)
        view = MatchesView(grades, list(map(_row, every_match(self._context))))
        return Display(view, NO_SCENE, Status(words.HOW_IT_WORKS), words.PLAY_A_FRIEND)

    @property
    def _grade(self) -> int:
        return self._context.settings.number(Choice.MATCH_GRADE, range(len(GRADES)), FIRST_GRADE)


def _row(store: MatchStore) -> Item:
    own, friend = store.own, store.friend
    address = InMatch(store.match).address
    return Item(words.match_name(store.match, friend), address, words.so_far(own, friend))
