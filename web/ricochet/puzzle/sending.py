"""The dialog that makes a challenge's or a party's link."""

from collections.abc import Callable
from typing import NamedTuple

from engine.addresses import Address
from engine.formats.text import as_title
from engine.messages import said, sentences
from engine.picture import Scene
from engine.ricochet import drawing
from engine.ricochet.formats import challenge_link
from engine.ricochet.friends.plays import LONGEST_NAME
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
        on_sent: Callable[[str], object] = lambda _name: None,
    ) -> None:
        """`signed` gives the address to send, signed with a name. `on_sent` hears the name."""
        super().__init__("send")
        self._context, self._letter, self._signed = context, letter, signed
        self._typed, self._picture, self._on_sent = context.settings[NAME], picture, on_sent

    def do_sign_as(self, name: str) -> None:
        self._typed, self._context.settings[NAME] = name, as_title(name, LONGEST_NAME)

    def do_copy(self) -> Copy:
        self._on_sent(self._name)
        return Copy(self.view().text, COPIED)

    def do_send(self) -> Send:
        self._on_sent(self._name)
        return Send(self.view().text, COPIED)

    def view(self) -> SendView:
        title, message, remark = self._letter
        link = link_or_code(self._context, self._signed(self._name))
        text = f"{said(message, self._context.locale)}\n{link}"
        if not self._context.host.home:
            remark = sentences(CODE_ONLY, remark)
        return SendView(title, self._picture, message, self._typed, text, remark)

    @property
    def _name(self) -> str:
        return as_title(self._typed, LONGEST_NAME)


def link_or_code(context: Context, address: Address) -> str:
    """The single file has no web address, so it gives the bare code."""
    home = context.host.home
    return f"{home}{address}" if home else address.argument


def challenge_dialog(context: Context, game: RicochetGame, *, is_reply: bool = False) -> Dialog:
    """The game that is sent first is the player's result, so that a reply is judged against it."""
    result = context.kept(Challenges).finish(game)
    moves = result.game.moves

    def signed(name: str) -> Address:
        return Address(challenge_link.ROUTE, challenge_link.write(result._replace(name=name)))

    is_on_the_board = game.solved and game.moves == moves
    letter = challenge_letter(
        len(moves), result.hints, is_on_the_board=is_on_the_board, is_reply=is_reply
    )
    return SendDialog(context, letter, signed, drawing.thumbnail(game.restart()))
