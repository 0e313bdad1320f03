"""A round with no clock. Its result is the first win, or giving up."""

from collections.abc import Sequence

from engine.errors import InputError
from engine.game import Game
from engine.ricochet.formats.party_link import InParty
from engine.ricochet.friends import saved_parties
from engine.ricochet.friends.plays import Play
from engine.ricochet.friends.standings import round_results
from engine.ricochet.learning.help_log import Help
from engine.ricochet.rules import Move, RicochetGame
from engine.saves.formats import Section
from web.ricochet.party import standings_words, words
from web.ricochet.party.round_results import RoundResults
from web.ricochet.party.store import PartyStore
from web.ricochet.players.against import framing_against
from web.ricochet.players.words import GIVE_UP_PUZZLE
from web.ricochet.puzzle.screen import Framing, PuzzleScreen
from web.ricochet.wing import Ricochet
from web.ricochet.words import NOT_NOW
from web.shell.actions import Dialog, Go
from web.shell.context import Context


class UntimedRoundScreen(PuzzleScreen):
    can_challenge = False

    def __init__(self, context: Context, store: PartyStore, index: int) -> None:
        self._store, self._index = store, index
        game: RicochetGame = Game.begin(store.party.puzzles[index])
        address = InParty(store.linked, index).address
        super().__init__(context.kept(Ricochet), address, game, words.FIRST_WIN_COUNTS)
        self._results = RoundResults(store, index, self._watch_rival)
        self._began_key = saved_parties.began_key(store.party.key, index)
        if not self._own and self._began is None:
            context.saves.put(Section.MATCHES, self._began_key, str(int(context.host.now())))

    @property
    def parts(self) -> Sequence[object]:
        return *super().parts, self._results

    def do_next(self) -> Go:
        return Go(InParty(self._store.party, self._following).address)

    def do_show_party(self) -> Go:
        return Go(InParty(self._store.party).address)

    def do_show_results(self) -> Dialog:
        if not self._own:
            raise InputError(NOT_NOW)
        return self._results.do_show_results()

    def do_give_up(self) -> None:
        if not self._own:
            self.context.confirm(GIVE_UP_PUZZLE)
            self._finish()

    def tick(self, now: float) -> float | None:
        """The win may have been made on any screen that has this puzzle, so it is looked for."""
        if self.game.solved and not self._own:
            self._finish()
        return super().tick(now)

    def framing(self) -> Framing:
        """The rival is whoever else has done best in this round."""
        party, own_id = self._store.everyone, self._store.own.id
        others = (each for each in round_results(party, self._index) if each.player.id != own_id)
        rival = next(others, None)
        return framing_against(
            self.game,
            self._own,
            rival.play if rival else None,
            standings_words.names(party.players, own_id)[rival.player.id] if rival else "",
            button=words.STANDINGS if self._following is None else words.NEXT,
            subtitle=words.round_name(self._index, party.rounds),
            in_party=True,
        )

    def _finish(self) -> None:
        """A game that is not won is given up."""
        now, hints = self.context.host.now(), self.wing.help.against(self.game)
        play = Play.ended(self.game, hints, self._began or now, now)
        self._store.keep(self._store.join().with_play(self._index, play))
        self.context.saves.put(Section.MATCHES, self._began_key, None)

    def _watch_rival(self, route: tuple[Move, ...], name: str) -> None:
        self.wing.help.note(self.game, Help.ROUTE)
        self._board.watch(route, name)

    @property
    def _own(self) -> Play | None:
        return self._store.own.plays[self._index]

    @property
    def _began(self) -> int | None:
        return self.context.saves.load(Section.MATCHES, self._began_key, int)

    @property
    def _following(self) -> int | None:
        return next((index for index in self._store.own.unplayed if index != self._index), None)
