"""Starting a party, and the list of those that have been played or received."""

import math
from datetime import datetime
from typing import NamedTuple

from engine.addresses import Address
from engine.errors import InputError
from engine.messages import sentences
from engine.ricochet.formats.party_link import InParty
from engine.ricochet.friends.parties import MOST_ROUNDS, Party
from engine.ricochet.friends.schedule import Schedule
from engine.ricochet.puzzles.dealing import GRADES
from web.ricochet.dealer import Dealer
from web.ricochet.party import words
from web.ricochet.players.party_list import PartyList
from web.ricochet.wing import Ricochet
from web.ricochet.words import grade_name
from web.shell import settings
from web.shell.actions import Go
from web.shell.clock_check import ClockCheck
from web.shell.context import Context
from web.shell.screen import Display, Item, Screen, Status, options

NO_CLOCK = AT_A_SET_TIME = 0
ROUND_LENGTHS = (30, 60, 90, 120, 180, 300, NO_CLOCK)
WAITS = (30, 60, 120, 300, 600, AT_A_SET_TIME)
LONGEST_WAIT = 366 * 24 * 60 * 60

GRADE = settings.number("match_grade", range(len(GRADES)), 1)
ROUNDS = settings.number("party_rounds", range(1, MOST_ROUNDS + 1), 5)
ROUND_SECONDS = settings.one_of("party_round_seconds", ROUND_LENGTHS, 90)
WAIT = settings.one_of("party_wait", WAITS, 120)


class PartySetUpView(NamedTuple):
    grades: list[Item]
    rounds: list[Item]
    round_lengths: list[Item]
    waits: list[Item]
    is_timed: bool
    asks_for_time: bool
    start_time: str
    clock_warning: str
    parties: list[Item]


class SetUpScreen(Screen):
    def __init__(self, context: Context, address: Address) -> None:
        super().__init__(context, Address(address.route))
        self._dealer, self._settings = Dealer(context.kept(Ricochet)), context.settings
        next_hour = context.host.local_time(context.host.now() + 60 * 60).replace(minute=0)
        self._start_time = next_hour.isoformat(timespec="minutes")

    def do_choose_party_grade(self, grade: int) -> None:
        self._settings[GRADE] = grade

    def do_choose_rounds(self, rounds: int) -> None:
        self._settings[ROUNDS] = rounds

    def do_choose_round_length(self, seconds: int) -> None:
        self._settings[ROUND_SECONDS] = seconds

    def do_choose_wait(self, seconds: int) -> None:
        self._settings[WAIT] = seconds

    def do_choose_start_time(self, text: str) -> None:
        self._start_time = text

    def do_new_party(self) -> Go:
        grade, schedule = self._settings[GRADE], self._schedule()
        dealt = self._dealer.deal(self._dealer.wish(grade), self._settings[ROUNDS])
        easiest_first = sorted(dealt, key=lambda each: each.assessment.difficulty)
        party = Party(grade, tuple(puzzle for puzzle, _ in easiest_first), schedule)
        return Go(InParty(party).address)

    def tick(self, _now: float) -> None:
        self.context.kept(ClockCheck).want()
        self._dealer.prepare(self._dealer.wish(self._settings[GRADE]), self._settings[ROUNDS])

    def show(self) -> Display:
        chosen = self._settings
        is_timed = chosen[ROUND_SECONDS] != NO_CLOCK
        warning = words.clock_warning(self.context.kept(ClockCheck).seconds_fast if is_timed else 0)
        grades = [
            Item(grade.name, n, words.lengths(n), label=grade_name(n), current=n == chosen[GRADE])
            for n, grade in enumerate(GRADES)
        ]
        view = PartySetUpView(
            grades,
            options({count: str(count) for count in range(1, MOST_ROUNDS + 1)}, chosen[ROUNDS]),
            options({n: words.round_length(n) for n in ROUND_LENGTHS}, chosen[ROUND_SECONDS]),
            options({seconds: words.wait(seconds) for seconds in WAITS}, chosen[WAIT]),
            is_timed,
            asks_for_time=is_timed and chosen[WAIT] == AT_A_SET_TIME,
            start_time=self._start_time,
            clock_warning=warning,
            parties=self.context.kept(PartyList).rows(),
        )
        return Display(view, Status(sentences(words.HOW_IT_WORKS, warning), seen=""), words.PARTY)

    def _schedule(self) -> Schedule | None:
        if self._settings[ROUND_SECONDS] == NO_CLOCK:
            return None
        return Schedule(math.ceil(self._start()), self._settings[ROUND_SECONDS])

    def _start(self) -> float:
        host = self.context.host
        if self._settings[WAIT] != AT_A_SET_TIME:
            return host.now() + self._settings[WAIT]
        try:
            start = host.moment_of(datetime.fromisoformat(self._start_time))
        except ValueError:
            raise InputError(words.CHOOSE_A_START) from None
        if start <= host.now():
            raise InputError(words.START_HAS_PASSED)
        if start > host.now() + LONGEST_WAIT:
            raise InputError(words.START_IS_TOO_FAR)
        return start
