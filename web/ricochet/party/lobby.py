"""A party that has yet to begin: its link, and the time until it does."""

from typing import NamedTuple

from engine.ricochet.formats.party_link import InParty
from engine.ricochet.worker.jobs import Solve
from web.ricochet.board import countdown
from web.ricochet.party import words
from web.ricochet.party.alarm import Alarm
from web.ricochet.party.party_screen import PartyScreen
from web.ricochet.players.words import starts_at
from web.ricochet.puzzle.sending import link_or_code
from web.shell.actions import Dialog, Go
from web.shell.keys import key_map
from web.shell.screen import Display, Status


class LobbyView(NamedTuple):
    is_timed: bool
    headline: str
    time_left: str
    terms: str
    clock_warning: str
    link: str
    is_clock_unchecked: bool = False  # The single file has no host to ask for the time.


class LobbyScreen(PartyScreen):
    keys = key_map({"enter": "next"})

    def has_expired(self, now: float) -> bool:
        return super().has_expired(now) if self.stage else self.store.has_results

    def do_next(self) -> Go | Dialog:
        return self.do_invite() if self.stage else Go(InParty(self.party, 0).address)

    def tick(self, now: float) -> float | None:
        if not (self.stage and self.party.schedule):
            return None
        self.check_clock()
        self.context.kept(Alarm).set_for(self.party, self.party.schedule)
        self.wing.solver.want(Solve.of(self.party.puzzles[0]))  # The first break then has no wait.
        return countdown.next_change(self.stage.ends_at, now)

    def show(self) -> Display:
        host, terms = self.context.host, words.terms(self.party)
        link = link_or_code(self.context, InParty(self.party).address)
        if self.stage is None:
            view = LobbyView(False, words.PLAY_ANY_TIME, "", terms, "", link)
            return Display(view, Status(words.untimed_lobby(self.party), seen=""), words.PARTY)
        start, warning = self.stage.ends_at, self.clock_warning()
        left = countdown.seconds_left(start, host.now())
        headline = starts_at(host.local_time(start), host.today())
        time_left = words.time_to_start(left)
        view = LobbyView(True, headline, time_left, terms, warning, link, not host.home)
        status = words.timed_lobby(self.party, headline, left, warning)
        return Display(view, Status(status, seen=""), words.PARTY)
