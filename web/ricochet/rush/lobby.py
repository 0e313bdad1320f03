"""The page before a run: the rules, the bests, and a friend's score to beat. It shows no puzzle."""

from typing import NamedTuple

from engine.addresses import Address
from engine.messages import sentence, sentences
from engine.ricochet.rush.invitations import ROUTE, Invitation
from web.ricochet.rush import words
from web.ricochet.rush.store import LATEST, RushStore
from web.shell.actions import Go
from web.shell.context import Context
from web.shell.keys import key_map
from web.shell.screen import Display, Item, Screen, Status


class RushLobbyView(NamedTuple):
    headline: str
    remark: str
    figures: list[Item]
    start_button: str
    has_results: bool
    can_repeat: bool
    scores: list[Item]  # On a run that both have played, these take the place of the rules.


class LobbyScreen(Screen):
    keys = key_map({"enter": "start"})

    def __init__(self, context: Context, rival: Invitation | None) -> None:
        super().__init__(context, rival.address if rival else Address(ROUTE))
        self._store, self._rival = context.kept(RushStore), rival

    def do_start(self) -> Go:
        """A friend's run that has been played already gives way to a new one."""
        self._store.begin(self._rival if self._own_score is None else None)
        return Go(LATEST)

    def do_repeat(self) -> Go:
        self._store.begin(self._rival)
        return Go(LATEST)

    def tick(self, now: float) -> float | None:
        self._store.catch_up(now)
        return self._store.going.ends_at if self._store.going else None

    def show(self) -> Display:
        store, rival, own_score = self._store, self._rival, self._own_score
        scores = []
        if store.going:
            headline, remark, button = words.STILL_GOING
        elif rival is None:
            headline, remark, button = words.WELCOME
        elif own_score is None:
            headline, remark, button = words.invited(rival)
        else:
            headline, remark, button = words.played_already(rival, own_score)
            scores = words.both_scores(rival, own_score)
        view = RushLobbyView(
            headline,
            remark,
            words.bests(*store.bests) if store.bests.ever else [],
            button,
            has_results=bool(store.latest and not store.going and not rival),
            can_repeat=own_score is not None and not store.going,
            scores=scores,
        )
        return Display(view, Status(sentences(sentence(headline), remark), seen=""), words.RUSH)

    @property
    def _own_score(self) -> int | None:
        return self._store.first_score(self._rival.seed) if self._rival else None
