"""One match: the two players' results side by side."""

from engine.addresses import Address
from engine.ricochet.formats.friend_links import InMatch
from engine.ricochet.friends import matches
from engine.ricochet.friends.matches import Match, Side
from web.ricochet.friend import words
from web.ricochet.friend.match_store import MatchStore
from web.ricochet.friend.view import MatchView
from web.ricochet.puzzle.sending import SendDialog
from web.shell.actions import Dialog, Go
from web.shell.context import Context
from web.shell.screen import Display, Item, Screen, Status

NOBODY = Side(0)


class MatchScreen(Screen):
    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context, InMatch(match).address)
        self._store = MatchStore(context, match)
        self._store.keep_friends()

    def do_next(self) -> Go:
        index = next(iter((self._store.own or NOBODY).unplayed), None)
        return Go(InMatch(self._store.match, index).address)

    def do_send_match(self) -> Dialog:
        store = self._store
        letter = words.match_letter(store.match, store.join(), bool(store.friends))
        return SendDialog(self.context, letter, lambda name: InMatch(store.to_send(name)).address)

    def do_claim_side(self, side: int) -> None:
        for claim in self._claims():
            if claim.value == side:
                self.context.confirm(words.confirm_claim(claim.detail))
                self._store.claim(side)

    def do_delete_match(self) -> Go:
        self.context.confirm(words.FORGET_MATCH)
        self._store.forget()
        return Go(Address(self.address.route))

    def tick(self, _now: float) -> None:
        self._store.look_for_friends()  # Another tab or an import may have brought a reply.

    def show(self) -> Display:
        own, others = self._store.own or NOBODY, self._store.friends
        is_onlooker = bool(claims := self._claims())
        first, second = others if is_onlooker else (own, self._store.friend or NOBODY)
        names = words.names(first, second, is_onlooker=is_onlooker)
        view = MatchView(
            *names,
            [self._row(index, first, second) for index in range(matches.PUZZLES_IN_A_MATCH)],
            words.play_button(own),
            words.send_button(own, has_friend=bool(others)),
            is_finished=not own.unplayed,
            has_times=any((*first.plays, *second.plays)),
            claims=claims,
        )
        headline, text = words.standing(
            first, second, names, has_friend=bool(others), is_onlooker=is_onlooker
        )
        return Display(view, Status(text, headline), words.match_title(self._store.match))

    def _claims(self) -> list[Item]:
        """A reply that is opened on another device, or by a third person, names two others."""
        others = self._store.friends
        if len(others) < 2 or any((self._store.own or NOBODY).plays):
            return []
        names = words.names(*others, is_onlooker=True)
        return [Item(words.claim(n), side.id, n) for side, n in zip(others, names, strict=True)]

    def _row(self, index: int, first: Side, second: Side) -> Item:
        plays = first.plays[index], second.plays[index]
        winner = matches.winner(*plays)
        cells = (text for n, play in enumerate(plays) for text in words.cell(play, n == winner))
        address = InMatch(self._store.match, index).address
        return Item(words.puzzle_name(index), address, cells=tuple(cells))
