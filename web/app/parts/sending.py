"""The dialog that makes a challenge's or a match's link."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.addresses import Address, Mode
from engine.formats.text import as_title
from engine.ricochet.formats import friend_links
from engine.ricochet.friends.matches import LONGEST_NAME, Challenge
from engine.ricochet.rules import RicochetGame
from engine.saves.places import Place
from web.app.core.actions import Action, Copy, DataAction, Dialog, FollowUp, Press, ShowDialog
from web.app.core.context import Context
from web.app.parts import help_taken
from web.words import files, friends


class SignAs(DataAction):
    name: str


@dataclass(frozen=True)
class SendView:
    title: str
    name: str
    text: str
    remark: str


class SendDialog:
    def __init__(
        self, context: Context, letter: friends.Letter, address: Callable[[], Address]
    ) -> None:
        """`address` signs with the name that is saved."""
        self._context, self._letter, self._address = context, letter, address
        self._typed = context.settings.last(Place.NAME)

    def act(self, action: Action) -> FollowUp:
        if isinstance(action, SignAs):
            self._typed = action.name
            self._context.settings.remember(Place.NAME, as_title(action.name, LONGEST_NAME))
            return None
        return Copy(self.view().text, files.COPIED) if action is Press.COPY else action

    def view(self) -> SendView:
        (title, message, remark), address = self._letter, self._address()
        home = self._context.host.home
        text = f"{message}\n{home}{address}" if home else f"{message}\n{address.argument}"
        return SendView(title, self._typed, text, remark if home else f"{files.CODE_ONLY} {remark}")


def challenge_dialog(context: Context, game: RicochetGame) -> ShowDialog:
    hints = help_taken.log_of(context, game.puzzle).hints_for_win(len(game.moves))

    def address() -> Address:
        challenge = Challenge(game, context.settings.last(Place.NAME), hints)
        return Address(Mode.FRIEND, friend_links.write_challenge(challenge))

    letter = friends.challenge_letter(len(game.moves), hints)
    return ShowDialog(Dialog.SEND, SendDialog(context, letter, address))
