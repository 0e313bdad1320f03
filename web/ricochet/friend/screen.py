"""Starting a match, and the list of those that have been played or received."""

from engine.addresses import Address
from engine.ricochet.formats import friend_links
from engine.ricochet.formats.friend_links import InMatch
from engine.ricochet.friends.matches import PUZZLES_IN_A_MATCH, Match
from engine.ricochet.puzzles.dealing import GRADES
from web.ricochet.dealer import Dealer
from web.ricochet.friend import faces, words
from web.ricochet.friend.challenge import ChallengeScreen
from web.ricochet.friend.in_match import MatchPuzzleScreen
from web.ricochet.friend.match import MatchScreen
from web.ricochet.friend.match_list import MatchList
from web.ricochet.friend.match_store import MatchStore
from web.ricochet.friend.view import MatchesView
from web.ricochet.wing import Ricochet
from web.ricochet.words import grade_name
from web.shell import settings
from web.shell.actions import Go
from web.shell.context import Context
from web.shell.screen import Display, Item, Screen, Status

GRADE = settings.number("match_grade", range(len(GRADES)), 1)


class MatchesScreen(Screen):
    def __init__(self, context: Context, address: Address) -> None:
        super().__init__(context, Address(address.route))
        self._dealer = Dealer(context.kept(Ricochet))

    def do_choose_match_grade(self, grade: int) -> None:
        self.context.settings[GRADE] = grade

    def do_new_match(self) -> Go:
        grade = self.context.settings[GRADE]
        dealt = self._dealer.deal(self._dealer.wish(grade), PUZZLES_IN_A_MATCH)
        easiest_first = sorted(dealt, key=lambda each: each.assessment.difficulty)
        match = Match(grade, tuple(puzzle for puzzle, _ in easiest_first))
        MatchStore(self.context, match).join()
        return Go(InMatch(match).address)

    def tick(self, _now: float) -> None:
        self._dealer.prepare(self._dealer.wish(self.context.settings[GRADE]), PUZZLES_IN_A_MATCH)

    def show(self) -> Display:
        chosen = self.context.settings[GRADE]
        grades = [
            Item(grade.name, n, words.lengths(n), label=grade_name(n), current=n == chosen)
            for n, grade in enumerate(GRADES)
        ]
        rows = self.context.kept(MatchList).rows()
        view = MatchesView(faces.of_first(), faces.of_friend(None), grades, rows)
        return Display(view, Status(words.HOW_IT_WORKS, seen=""), words.PLAY_A_FRIEND)


def open_screen(context: Context, address: Address) -> Screen:
    if not address.argument:
        return MatchesScreen(context, address)
    sent = friend_links.at(address.argument)
    if not isinstance(sent, InMatch):
        return ChallengeScreen(context.kept(Ricochet), sent)
    if sent.puzzle is None:
        return MatchScreen(context, sent.match)
    return MatchPuzzleScreen(context.kept(Ricochet), sent.match, sent.puzzle)
