"""Everyone's result in one round, each with a route to watch."""

from collections.abc import Callable
from typing import NamedTuple

from engine.errors import InputError
from engine.ricochet.friends.standings import round_results
from engine.ricochet.rules import Move
from web.ricochet.party import faces, standings_words, words
from web.ricochet.party.store import PartyStore
from web.ricochet.words import NOT_NOW
from web.shell.actions import Dialog
from web.shell.screen import Item


class RoundResultsView(NamedTuple):
    title: str
    results: list[Item]


class RoundResults:
    def __init__(
        self, store: PartyStore, index: int, watch: Callable[[tuple[Move, ...], str], object]
    ) -> None:
        """`watch` plays a route on the board, under its player's name."""
        self._store, self._index, self._watch = store, index, watch

    def do_show_results(self) -> Dialog:
        party = self._store.everyone
        names = standings_words.names(party.players, self._store.own.id)
        rows = [
            Item(
                names[player.id],
                player.id,
                words.result(play),
                cells=(str(place),),
                picture=faces.of_player(player, names[player.id]),
            )
            for player, play, place, _ in round_results(party, self._index)
        ]
        title = words.round_name(self._index, party.rounds)
        return Dialog("round_results", RoundResultsView(title, rows))

    def do_watch_player(self, player_id: int) -> None:
        players = self._store.everyone.players
        plays = {player.id: player.plays[self._index] for player in players}
        if player_id not in plays:
            raise InputError(NOT_NOW)
        name, play = standings_words.names(players, self._store.own.id)[player_id], plays[player_id]
        if not (play and play.moves):
            raise InputError(words.no_route(name))
        self._watch(play.moves, name)
