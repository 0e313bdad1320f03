"""A friend's challenge. Their route is kept back until the player has won or given up."""

from engine.addresses import Address
from engine.game import Game
from engine.ricochet.formats import friend_links, link
from engine.ricochet.friends.matches import Challenge
from engine.ricochet.learning.help_log import Help
from web.ricochet.friend import words
from web.ricochet.friend.view import AgainstFriendView
from web.ricochet.puzzle.screen import Framing, PuzzleScreen, Rival
from web.ricochet.wing import Ricochet
from web.shell.actions import Dialog
from web.shell.games.saved_game import best_under


class ChallengeScreen(PuzzleScreen):
    can_challenge = False  # The button for the next puzzle sends one back.

    def __init__(self, wing: Ricochet, challenge: Challenge) -> None:
        self._challenge, puzzle = challenge, challenge.game.puzzle
        address = Address(friend_links.ROUTE, friend_links.write_challenge(challenge))
        greeting = words.challenged(challenge, is_unwon_daily=wing.dailies.is_unwon(puzzle))
        super().__init__(wing, address, Game.begin(puzzle), greeting)

    def do_next(self) -> Dialog:
        return self.do_challenge()

    def do_give_up(self) -> None:
        self.context.confirm(words.GIVE_UP_CHALLENGE)
        self.wing.help.note(self.game, Help.FRIEND)
        self.do_watch_friend()

    def framing(self) -> Framing:
        challenge = self._challenge
        has_won = self.game.solved or best_under(self.context, link.identity(self.puzzle).key)
        is_over = bool(has_won) or Help.FRIEND in self.wing.help.on(self.puzzle).taken()
        return Framing(
            AgainstFriendView(can_give_up=not is_over, has_rival=is_over),
            words.SEND_BACK,
            words.challenge_subtitle(challenge),
            on_win=words.challenge_result(challenge, self.game),
            rival=Rival(challenge.name, challenge.game) if is_over else None,
        )
