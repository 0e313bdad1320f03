"""One match: the two players' results side by side."""

from dataclasses import dataclass
from types import MappingProxyType

from engine.addresses import Address, Mode
from engine.picture import NO_SCENE
from engine.ricochet.formats.friend_links import InMatch
from engine.ricochet.friends import matches
from engine.ricochet.friends.matches import Match, Side
from web.app.core.actions import Action, DataAction, Dialog, FollowUp, Go, Press, ShowDialog
from web.app.core.context import Context
from web.app.core.controls import Keys
from web.app.core.view import Display, Item, Status
from web.app.parts.match_store import MatchStore
from web.app.parts.sending import SendDialog
from web.words import friends as words

NOBODY = Side(0)


class ClaimSide(DataAction):
    side: int


@dataclass(frozen=True)
class MatchView:
    first: str
    second: str
    rows: list[Item]
    play_button: str  # empty once all are played
    send_button: str
    is_finished: bool
    has_times: bool
    claims: list[Item]


class MatchScreen:
    keys: Keys = MappingProxyType({})

    def __init__(self, context: Context, match: Match) -> None:
        self._context, self._store = context, MatchStore(context, match)
        self._store.keep_friends()
        self.address = InMatch(match).address

    def act(self, action: Action) -> FollowUp:
        store = self._store
        match action:
            case Press.NEXT:
                index = next(iter((store.own or NOBODY).unplayed), None)
                return Go(InMatch(store.match, index).address)
            case Press.SEND_MATCH:
                letter = words.match_letter(store.match, store.join(), bool(store.friends))
                dialog = SendDialog(self._context, letter, lambda: InMatch(store.to_send()).address)
                return ShowDialog(Dialog.SEND, dialog)
            case ClaimSide(side):
                for claim in (claim for claim in self._claims() if claim.value == side):
                    self._context.confirm(words.confirm_claim(claim.detail))
                    store.claim(side)
                return None
            case Press.FORGET:
                self._context.confirm(words.FORGET_MATCH)
                store.forget()
                return Go(Address(Mode.FRIEND))
        return action

    def tick(self, _: float) -> None:
        return None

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
        return Display(view, NO_SCENE, Status(text, headline), words.match_title(self._store.match))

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
