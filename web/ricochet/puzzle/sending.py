"""The dialog that makes a challenge's or a match's link."""

from collections.abc import Callable
from typing import NamedTuple

from engine.addresses import Address
from engine.formats.text import as_title
from engine.picture import Scene
from engine.ricochet import drawing
from engine.ricochet.formats import friend_links
from engine.ricochet.friends.matches import LONGEST_NAME
from engine.ricochet.rules import RicochetGame
from web.ricochet.records.challenges import Challenges
from web.ricochet.words import Letter, challenge_letter
from web.shell.actions import Copy, Dialog, Send
from web.shell.context import Context
from web.shell.settings import NAME
from web.shell.words import CODE_ONLY, COPIED


class SendView(NamedTuple):
    title: str
    picture: Scene | None
    message: str
    name: str
    text: str
    remark: str


class SendDialog(Dialog):
    def __init__(
        self,
        context: Context,
        letter: Letter,
        signed: Callable[[str], Address],
        picture: Scene | None = None,
    ) -> None:
        """`signed` gives the address to send, signed with a name."""
        super().__init__("send")
        self._context, self._letter, self._signed = context, letter, signed
        self._typed, self._picture = context.settings[NAME], picture

    def do_sign_as(self, name: str) -> None:
        self._typed, self._context.settings[NAME] = name, as_title(name, LONGEST_NAME)

    def do_copy(self) -> Copy:
        return Copy(self.view().text, COPIED)

    def do_send(self) -> Send:
        return Send(self.view().text, COPIED)

    def view(self) -> SendView:
        title, message, remark = self._letter
        address = self._signed(as_title(self._typed, LONGEST_NAME))
        if home := self._context.host.home:
            text = f"{message}\n{home}{address}"
        else:
            text, remark = f"{message}\n{address.argument}", f"{CODE_ONLY} {remark}"
        return SendView(title, self._picture, message, self._typed, text, remark)


def challenge_dialog(context: Context, game: RicochetGame, *, is_reply: bool = False) -> Dialog:
    """The game that is sent first is the player's result, so that a reply is judged against it."""
    result = context.kept(Challenges).finish(game)
    moves = result.game.moves

    def signed(name: str) -> Address:
        return Address(friend_links.ROUTE, friend_links.write_challenge(result._replace(name=name)))

    is_on_the_board = game.solved and game.moves == moves
    letter = challenge_letter(
        len(moves), result.hints, is_on_the_board=is_on_the_board, is_reply=is_reply
    )
    return SendDialog(context, letter, signed, drawing.thumbnail(game.restart()))
