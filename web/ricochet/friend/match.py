"""One match: the two players' results side by side."""

from engine.addresses import Address
from engine.game import Game
from engine.picture import Scene
from engine.ricochet import drawing
from engine.ricochet.formats.friend_links import InMatch
from engine.ricochet.friends import matches
from engine.ricochet.friends.matches import Match, Side
from web.ricochet.friend import faces, words
from web.ricochet.friend.match_store import MatchStore
from web.ricochet.friend.view import MatchView
from web.ricochet.puzzle.sending import SendDialog
from web.shell.actions import Dialog, Go
from web.shell.context import Context
from web.shell.keys import key_map
from web.shell.screen import Display, Item, Screen, Status

NOBODY = Side(0)
WINNERS_TONES = "first", "second"


class MatchScreen(Screen):
    keys = key_map({"enter": "next"})

    def __init__(self, context: Context, match: Match) -> None:
        super().__init__(context, InMatch(match).address)
        self._store = MatchStore(context, match)
        self._store.keep_friends()

    def do_next(self) -> Go | Dialog:
        """After the last puzzle, the next thing is to send the results."""
        if unplayed := (self._store.own or NOBODY).unplayed:
            return Go(InMatch(self._store.match, unplayed[0]).address)
        return self.do_send_match()

    def do_send_match(self) -> Dialog:
        store = self._store
        letter = words.match_letter(store.match, store.join(), bool(store.friends))

        def signed(name: str) -> Address:
            return InMatch(store.to_send(name)).address

        return SendDialog(self.context, letter, signed, self._picture(0))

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
        outcome, remark = words.standing(
            first, second, names, has_friend=bool(others), is_onlooker=is_onlooker
        )
        wins, title = matches.score(first, second), words.match_title(self._store.match)
        send_button = words.send_button(own, has_friend=bool(others))
        view = MatchView(
            *names,
            faces.of_first(names[0]),
            faces.of_friend(second),
            words.score(wins),
            has_winner=bool(outcome) and wins[0] != wins[1],
            headline=outcome or title,
            remark=remark,
            rows=[self._row(index, first, second) for index in range(matches.PUZZLES_IN_A_MATCH)],
            play_button=words.play_button(own),
            send_button=send_button,
            sends_early=bool(send_button and own.unplayed),
            is_finished=not own.unplayed,
            has_times=any((*first.plays, *second.plays)),
            claims=claims,
        )
        status = Status(words.announcement(outcome, remark, wins), seen="")
        return Display(view, status, title, subtitle=title if outcome else "")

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
        return Item(
            words.puzzle_name(index),
            InMatch(self._store.match, index).address,
            tone="" if winner is None else WINNERS_TONES[winner],
            cells=tuple(text for play in plays for text in words.cell(play)),
            picture=self._picture(index),
        )

    def _picture(self, index: int) -> Scene:
        return drawing.thumbnail(Game.begin(self._store.match.puzzles[index]))
