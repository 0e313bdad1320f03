"""What must stay true of Ricochet's results, whatever two tabs do."""

import re
from itertools import pairwise
from typing import NamedTuple
from weakref import WeakKeyDictionary

from engine.addresses import Address
from engine.picture import centre_of
from engine.ricochet.formats import link
from engine.ricochet.rules import Puzzle
from engine.saves.formats import Section

VERDICT = re.compile("you win|they win|a draw")
PRAISE = "Nobody could do better"
WITH_STEPS = ("ricochet/referee", "ricochet/build")
# These settings say where the player is or has been, so Back may change them.
PLACE = re.compile(r"last (?!dealing$|name$).*|begun .*|unfinished .*|offer_lesson")


class Seen(NamedTuple):
    """The state after a step."""

    tab: object = None
    history: tuple = ()
    choices: object = None
    bests: object = None
    dealt: frozenset = frozenset()
    table: object = None

    @classmethod
    def of(cls, tab):
        entries, code = tab.saves.entries, tab.saves.get(Section.DRAFTS, "ricochet/referee")
        return cls(
            tab,
            tuple(tab.history),
            {k: v for k, v in entries(Section.SETTINGS).items() if not PLACE.fullmatch(k)},
            dict(entries(Section.BESTS)),
            frozenset(key for key in entries(Section.GAMES) if key.endswith(" dealt")),
            link.read_code(code) if code else None,
        )


def view_of(tab):
    return type(tab.inset or tab.mode).__name__


def key_of(tab):
    is_ricochet = tab.game is not None and isinstance(tab.game.puzzle, Puzzle)
    return link.identity(tab.game.puzzle).key if is_ricochet else None


def is_placing(tab):
    return view_of(tab) == "RefereeView" and bool(tab.mode.placing)


class Watch:
    def __init__(self):
        self._before = Seen()
        self._verdicts, self._sent = {}, {}
        self._shown, self._begun = set(), set()
        self._before_placing = WeakKeyDictionary()

    def forget(self):
        """Nothing that a player can confirm takes back a verdict, a shown route or an attempt."""
        self._before = Seen()

    def check(self, tab):
        now = Seen.of(tab)
        if tab.view.dialog == "imported":  # A file may bring any best, setting or dealt puzzle.
            self.forget()
        self.check_a_challenges_verdict_never_changes(tab)
        self.check_one_result_is_sent_for_a_puzzle(tab)
        self.check_a_shown_route_earns_no_praise(tab)
        self.check_back_changes_no_setting(tab, now)
        self.check_no_miss_is_dodged(tab, now)
        self.check_back_reopens_no_step(tab)
        self.check_placing_shows_no_half_played_route(tab, now)
        self.check_placing_nothing_wins_no_chip(tab, now)
        self._before = now

    def check_a_challenges_verdict_never_changes(self, tab):
        if view_of(tab) != "AgainstFriendView" or tab.inset.in_party:
            return
        if found := VERDICT.search(tab.screen.status.text):
            assert self._verdicts.setdefault(tab.history[-1], found[0]) == found[0]

    def check_one_result_is_sent_for_a_puzzle(self, tab):
        if tab.view.dialog == "send" and key_of(tab):
            claim = tab.dialog.text.splitlines()[0].removesuffix(" Can you?")
            assert self._sent.setdefault(key_of(tab), claim) == claim

    def check_a_shown_route_earns_no_praise(self, tab):
        """Only a win that the player had already matched may still be praised."""
        key, bests = key_of(tab), self._before.bests
        if key in self._shown and bests is not None and PRAISE in tab.screen.status.text:
            assert 0 < int(bests.get(key, 0)) <= len(tab.game.moves)
        if key and getattr(tab.mode, "replay", None):
            self._shown.add(key)

    def check_back_changes_no_setting(self, tab, now):
        went_back = tab is self._before.tab and now.history == self._before.history[:-1]
        if went_back and "/preview" not in self._before.history[-1]:  # Accepting one goes back too.
            # So does skipping or finishing the warm-up, which is remembered.
            ended = {"warm-up": "over"} if self._before.history[-1] == "#/ricochet/start" else {}
            assert now.choices in (self._before.choices, self._before.choices | ended)
        # Next saves the way of dealing that Endless shows, so that must not change either.
        if view_of(tab) == "EndlessView" and (way := tab.saves.get("settings", "last dealing")):
            assert [item.value for item in tab.inset.grades if item.current] == [way]

    def check_no_miss_is_dodged(self, tab, now):
        if self._before.tab and now.dealt - self._before.dealt:
            assert self._begun <= tab.saves.entries(Section.ATTEMPTS).keys()
        if view_of(tab) == "EndlessView" and tab.game.moves:
            dealt = tab.saves.get(Section.GAMES, f"{key_of(tab)} dealt")
            if dealt and dealt.split()[1] == "0":  # A puzzle that has come back is not rated.
                self._begun.add(key_of(tab))

    def check_back_reopens_no_step(self, tab):
        routes = [Address.read(address).route for address in tab.history]
        assert not [first for first, second in pairwise(routes) if first == second in WITH_STEPS]

    def check_placing_shows_no_half_played_route(self, tab, now):
        if is_placing(tab) and not now.table.solved:
            puzzle = now.table.puzzle
            starts = [centre_of(puzzle.board.grid, square) for square in puzzle.robots]
            assert [sprite.at for sprite in tab.scene.sprites] == starts

    def check_placing_nothing_wins_no_chip(self, tab, now):
        if is_placing(tab):
            self._before_placing.setdefault(tab, self._before.table)
        elif (before := self._before_placing.pop(tab, None)) and "chip is won" in tab.status:
            assert before.moves or before.puzzle.robots != now.table.puzzle.robots
