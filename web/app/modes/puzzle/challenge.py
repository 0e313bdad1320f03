"""A friend's challenge. Their route is kept back until the player has won or given up."""

from engine.addresses import Address, Mode
from engine.game import Game
from engine.ricochet.formats import friend_links, link
from engine.ricochet.friends.matches import Challenge
from engine.ricochet.learning.help_log import Help
from engine.ricochet.rules import RicochetGame
from web.app.core.actions import Action, FollowUp, Press
from web.app.core.context import Context
from web.app.modes.puzzle.source import Framing, Rival
from web.app.modes.puzzle.view import SourceView
from web.app.parts import help_taken
from web.app.parts.dailies import Dailies
from web.app.parts.saved_game import best_under
from web.words import friends as words


class Challenged:
    def __init__(self, context: Context, challenge: Challenge) -> None:
        self._context, self._challenge = context, challenge
        self.address = Address(Mode.FRIEND, friend_links.write_challenge(challenge))
        self.game: RicochetGame = Game.begin(challenge.game.puzzle)
        is_unwon_daily = Dailies(context).is_unwon(self.game.puzzle)
        self.greeting = words.challenged(challenge, is_unwon_daily=is_unwon_daily)

    def act(self, action: Action, game: RicochetGame) -> FollowUp:
        if action is Press.GIVE_UP:
            self._context.confirm(words.GIVE_UP_CHALLENGE)
            help_taken.note(self._context, game, Help.FRIEND)
            return Press.WATCH_FRIEND
        return Press.CHALLENGE if action is Press.NEXT else action

    def frame(self, game: RicochetGame) -> Framing:
        challenge, puzzle = self._challenge, game.puzzle
        has_won = game.solved or best_under(self._context, link.identity(puzzle).key)
        is_over = has_won or Help.FRIEND in help_taken.log_of(self._context, puzzle).taken()
        return Framing(
            SourceView(words.SEND_BACK, can_give_up=not is_over),
            words.challenge_subtitle(challenge),
            on_win=words.challenge_result(challenge, game),
            rival=Rival(challenge.name, challenge.game) if is_over else None,
        )
