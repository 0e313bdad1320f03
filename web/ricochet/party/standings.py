"""A party's table of standings, and sending results on."""

from typing import NamedTuple

from engine.addresses import Address
from engine.errors import InputError
from engine.game import Game
from engine.messages import sentence, sentences
from engine.picture import Scene
from engine.ricochet import drawing
from engine.ricochet.formats.party_link import InParty
from engine.ricochet.friends.parties import Party, Player
from engine.ricochet.friends.plays import LONGEST_NAME
from engine.ricochet.friends.standings import RoundResult, Standing, standings
from web.ricochet.party import faces, standings_words, words
from web.ricochet.party.party_screen import PartyScreen
from web.ricochet.puzzle.sending import SendDialog
from web.ricochet.words import NOT_NOW, Letter
from web.shell.actions import Dialog, Go
from web.shell.keys import key_map
from web.shell.screen import Display, Item, Status
from web.shell.settings import NAME

SECONDS_BETWEEN_LOOKS = 2
ROWS_IN_SIGHT = 4
ROUNDS_BESIDE_A_NAME = 5  # Any more go on a line of their own.
WIDEST_NAME = "🤖" * LONGEST_NAME  # No name takes more bytes.


class PlayerRowView(NamedTuple):
    place: int
    avatar: Scene
    name: str
    is_own: bool
    rounds: list[Item]
    points: int
    spoken: str


class StandingsView(NamedTuple):
    has_winner: bool
    headline: str
    terms: str
    own_place: str  # A long table may have the player's own row out of sight.
    rows: list[PlayerRowView]
    has_rivals: bool
    has_many_rounds: bool
    advice: str
    clock_warning: str
    rounds: list[Item]
    can_claim: bool
    can_invite: bool
    play_button: str  # It is empty unless there is a round still to play.
    sends_early: bool
    sends_next: bool
    pastes_next: bool


class ClaimView(NamedTuple):
    players: list[Item]


class StandingsScreen(PartyScreen):
    keys = key_map({"enter": "next"})

    def do_next(self) -> Go | Dialog:
        if unplayed := self._still_to_play():
            return Go(InParty(self.party, unplayed[0]).address)
        return self.do_send_own() if self.store.own.has_played else Dialog("paste")

    def do_send_own(self) -> Dialog:
        own = self.store.own
        if not own.has_played:
            raise InputError(NOT_NOW)
        return self._send(standings_words.own_letter(self.party, own), self.party)

    def do_send_table(self) -> Dialog:
        everyone = self.store.everyone
        return self._send(standings_words.table_letter(everyone), everyone)

    def do_choose_self(self) -> Dialog:
        names = standings_words.names(self.store.everyone.players, self.store.own.id)
        rows = [
            Item(names[player.id], player.id, picture=faces.of_player(player, names[player.id]))
            for player in sorted(self._claimable(), key=lambda player: names[player.id].casefold())
        ]
        return Dialog("claim", ClaimView(rows))

    def do_claim(self, player_id: int) -> None:
        other = next((player for player in self._claimable() if player.id == player_id), None)
        if other is None:
            raise InputError(NOT_NOW)
        names = standings_words.names(self.store.everyone.players, self.store.own.id)
        self.context.confirm(standings_words.confirm_claim(names[player_id]))
        self.store.claim(other)
        if other.name:
            self.context.settings[NAME] = other.name  # Otherwise the next link would rename them.

    def tick(self, now: float) -> float | None:
        """Until someone else's result has come, the party may be over only by a fast clock."""
        own_id = self.store.own.id
        if self.stage is None or any(each.id != own_id for each in self.store.everyone.players):
            return None
        self.check_clock()
        return now + SECONDS_BETWEEN_LOOKS

    def show(self) -> Display:
        own, everyone = self.store.own, self.store.everyone
        table, names = standings(everyone), standings_words.names(everyone.players, own.id)
        to_play, has_rivals = self._still_to_play(), len(table) > 1
        is_final = bool(self.stage) or not any(player.unplayed for player in everyone.players)
        headline = standings_words.headline(table, names, is_final=is_final)
        advice = standings_words.advice(own, table, has_rounds_left=bool(to_play))
        warning = self.clock_warning() if self.stage and not has_rivals else ""
        # If the clock is fast, these are puzzles that have yet to be played.
        rounds = range(self.party.rounds if table and not warning else 0)
        own_place = standings_words.own_place(table, own.id)
        view = StandingsView(
            has_winner=has_rivals and is_final,
            headline=headline,
            terms=words.terms(self.party),
            own_place=own_place if len(table) > ROWS_IN_SIGHT else "",
            rows=[_row(each, names, own.id, has_rivals=has_rivals) for each in table],
            has_rivals=has_rivals,
            has_many_rounds=self.party.rounds > ROUNDS_BESIDE_A_NAME,
            advice=advice,
            clock_warning=warning,
            rounds=[self._round_link(index) for index in rounds],
            can_claim=any(map(own.could_be, everyone.players)),
            can_invite=self.stage is None,
            play_button=standings_words.play_button(to_play[0]) if to_play else "",
            sends_early=own.has_played and bool(to_play),
            sends_next=own.has_played and not to_play,
            pastes_next=not own.has_played and not to_play,
        )
        spoken = sentences(sentence(headline), warning or own_place or advice)
        return Display(view, Status(spoken, seen=""), words.STANDINGS)

    def _claimable(self) -> list[Player]:
        return list(filter(self.store.own.could_be, self.store.everyone.players))

    def _still_to_play(self) -> list[int]:
        return [] if self.stage else self.store.own.unplayed

    def _send(self, letter: Letter, with_others: Party) -> Dialog:
        store = self.store

        def signed(name: str) -> Address:
            own = [store.own.named(name)] if store.own.has_played else []
            return InParty(with_others.merged(own)).address

        def keep_name(name: str) -> None:
            store.keep(store.join().named(name))

        signed(WIDEST_NAME)  # A table that no link can hold is refused here.
        return SendDialog(self.context, letter, signed, self._picture(0), keep_name)

    def _round_link(self, index: int) -> Item:
        address, label = InParty(self.party, index).address, words.round_name(index)
        return Item(str(index + 1), address, label=label, picture=self._picture(index))

    def _picture(self, index: int) -> Scene:
        return drawing.thumbnail(Game.begin(self.party.puzzles[index]))


def _row(
    standing: Standing, names: dict[int, str], own_id: int, *, has_rivals: bool
) -> PlayerRowView:
    player, name = standing.player, names[standing.player.id]
    return PlayerRowView(
        standing.place,
        faces.of_player(player, name),
        name,
        player.id == own_id,
        [_cell(result) for result in standing.rounds],
        standing.points,
        standings_words.standing(standing, name, has_rivals=has_rivals),
    )


def _cell(result: RoundResult | None) -> Item:
    if result is None:
        return Item("")
    if not result.play.moves:
        return Item(words.UNSOLVED, tone="unsolved")
    return Item(str(len(result.play.moves)), tone="best" if result.place == 1 else "solved")
