"""A friend's challenge. Its result is the first win, or giving up."""

from engine.addresses import Address
from engine.errors import InputError
from engine.game import Game
from engine.ricochet.formats import challenge_link, party_link
from engine.ricochet.friends.plays import Challenge
from engine.ricochet.learning.help_log import Help
from web.ricochet.friend import words
from web.ricochet.players.against import framing_against
from web.ricochet.players.words import GIVE_UP_PUZZLE
from web.ricochet.puzzle.screen import Framing, PuzzleScreen
from web.ricochet.puzzle.sending import challenge_dialog
from web.ricochet.records.challenges import Challenges
from web.ricochet.wing import Ricochet
from web.ricochet.words import NOT_NOW, friend_called
from web.shell.actions import Dialog
from web.shell.context import Context
from web.shell.screen import Screen


class ChallengeScreen(PuzzleScreen):
    can_challenge = False  # The button for the next puzzle sends one back.

    def __init__(self, wing: Ricochet, challenge: Challenge) -> None:
        self._challenge, puzzle = challenge, challenge.game.puzzle
        address = Address(challenge_link.ROUTE, challenge_link.write(challenge))
        greeting = words.challenged(challenge, is_unwon_daily=wing.dailies.is_unwon(puzzle))
        super().__init__(wing, address, Game.begin(puzzle), greeting)
        self._results = wing.context.kept(Challenges)
        self._results.begin(self.game)

    def do_next(self) -> Dialog:
        if not self._results.result(self.puzzle):
            raise InputError(NOT_NOW)
        return challenge_dialog(self.context, self.game, is_reply=True)

    def do_give_up(self) -> None:
        if self._results.result(self.puzzle):  # Another tab has ended it.
            return
        has_route = bool(self._challenge.game.moves)
        self.context.confirm(words.GIVE_UP_CHALLENGE if has_route else GIVE_UP_PUZZLE)
        self._results.finish(self.game)
        if has_route:
            self.wing.help.note(self.game, Help.FRIEND)
            self.do_watch_friend()

    def tick(self, now: float) -> float | None:
        """The puzzle may have been won before the challenge came."""
        if self.game.solved:
            self._results.finish(self.game)
        return super().tick(now)

    def framing(self) -> Framing:
        own, theirs = self._results.result(self.puzzle), self._challenge
        return framing_against(
            self.game,
            own.play if own else None,
            theirs.play,
            friend_called(theirs.name),
            button=words.SEND_BACK,
            subtitle=words.challenge_subtitle(theirs),
        )


def open_screen(context: Context, address: Address) -> Screen | Address:
    """Released links to matches have this route too."""
    if not address.argument.startswith(challenge_link.LETTER):
        return address._replace(route=party_link.ROUTE)
    return ChallengeScreen(context.kept(Ricochet), challenge_link.read(address.argument))
