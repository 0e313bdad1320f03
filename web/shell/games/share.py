"""The Share dialog: a link, or any format that can hold the game. Each game has a subclass."""

from typing import Any, NamedTuple

from engine.addresses import Address
from engine.errors import InputError
from engine.formats.registry import Registry
from engine.game import Game
from engine.picture import Scene
from web.shell.actions import Copy, Dialog, Send
from web.shell.games import words
from web.shell.host import Host
from web.shell.screen import Item, options
from web.shell.words import CODE_ONLY, COPIED

LINK = "link"


class ShareView(NamedTuple):
    formats: list[Item]
    text: str
    remark: str
    has_moves: bool
    with_moves: bool
    fits: bool
    can_send: bool  # A link goes by the system's share sheet, where there is one.
    picture: Scene


class ShareDialog(Dialog):
    def __init__(
        self, host: Host, game: Game[Any, Any, Any], registry: Registry[Any], picture: Scene
    ) -> None:
        super().__init__("share")
        self.game, self._host, self._formats = game, host, registry.writable
        self._form, self._with_moves = LINK, False
        self._picture = picture

    def link_to(self, game: Game[Any, Any, Any]) -> Address:
        raise NotImplementedError

    def written(self, game: Game[Any, Any, Any], form: str) -> tuple[str | bytes, str]:
        """Returns the game in a format, and a remark. Raises InputError if it does not fit."""
        raise NotImplementedError

    def do_share_as(self, form: str) -> None:
        self._form = form

    def do_switch_moves(self) -> None:
        self._with_moves = not self._with_moves

    def do_copy(self) -> Copy:
        return Copy(self.view().text, COPIED)

    def do_send(self) -> Send:
        return Send(self.view().text, COPIED)

    def do_download(self) -> None:
        content, _ = self._offer()
        data = content if isinstance(content, bytes) else f"{content}\n".encode()
        self._host.download(self._formats[self._form].file_name, data)

    def view(self) -> ShareView:
        content, remark = self._offer()
        formats = options({name: form.label for name, form in self._formats.items()}, self._form)
        text, has_moves = content if isinstance(content, str) else "", bool(self.game.moves)
        can_send = self._form == LINK and self._host.has_share_sheet
        return ShareView(
            formats,
            text,
            remark,
            has_moves,
            self._with_moves,
            bool(content),
            can_send,
            self._picture,
        )

    def _offer(self) -> tuple[str | bytes, str]:
        """Returns the content, which is empty if the format cannot hold the game, and a remark."""
        game = self.game if self._with_moves else self.game.restart()
        if self._form != LINK:
            try:
                return self.written(game, self._form)
            except InputError as error:
                return "", words.does_not_fit(error)
        address = self.link_to(game)
        if self._host.home:
            return f"{self._host.home}{address}", ""
        # The path of a local file is nobody else's business, and a bare code opens by itself.
        is_bare_code = address == Address(address.wing, address.argument)
        return address.argument if is_bare_code else str(address), CODE_ONLY
