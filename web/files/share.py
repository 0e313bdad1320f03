"""The Share dialog: a link, or any format that can hold the game."""

from collections.abc import Callable
from typing import NamedTuple

from engine.addresses import Address
from engine.errors import InputError
from engine.files import sources
from engine.ricochet import Puzzle
from web.files import words
from web.ricochet.wing import Ricochet
from web.shell.actions import Copy, Dialog
from web.shell.context import Context
from web.shell.screen import Item, options
from web.shell.words import CODE_ONLY, COPIED

LINK = "link"
TELLS_FEWEST = "asp"


class ShareView(NamedTuple):
    formats: list[Item]
    text: str
    remark: str
    has_moves: bool
    with_moves: bool
    fits: bool


class ShareDialog(Dialog):
    def __init__(
        self, context: Context, game: sources.AnyGame, link: Callable[[Address, bool], Address]
    ) -> None:
        super().__init__("share")
        self._context, self._game, self._link = context, game, link
        self._formats, self._form = sources.registry_of(game).writable, LINK
        self._with_moves = self._has_told_fewest = False

    def do_share_as(self, form: str) -> None:
        self._form = form
        if form == TELLS_FEWEST and isinstance(self._game.puzzle, Puzzle):
            dailies = self._context.kept(Ricochet).dailies
            self._has_told_fewest |= dailies.note_fewest_told(self._game.puzzle)

    def do_switch_moves(self) -> None:
        self._with_moves = not self._with_moves

    def do_copy(self) -> Copy:
        return Copy(self.view().text, COPIED)

    def do_download(self) -> None:
        content, _ = self._offer()
        data = content if isinstance(content, bytes) else f"{content}\n".encode()
        self._context.host.download(self._formats[self._form].file_name, data)

    def view(self) -> ShareView:
        content, remark = self._offer()
        formats = options({name: form.label for name, form in self._formats.items()}, self._form)
        text, has_moves = content if isinstance(content, str) else "", bool(self._game.moves)
        return ShareView(formats, text, remark, has_moves, self._with_moves, fits=bool(content))

    def _offer(self) -> tuple[str | bytes, str]:
        """Returns the content, which is empty if the format cannot hold the game, and a remark."""
        game = self._game if self._with_moves else self._game.restart()
        if self._form == LINK:
            usual = sources.address_of(game)
            address = self._link(usual, bool(game.moves))
            if home := self._context.host.home:
                return f"{home}{address}", ""
            # The path of a local file is nobody else's business.
            return usual.argument if address == usual else str(address), CODE_ONLY
        try:
            content, lost = sources.write_source(game, self._form)
        except InputError as error:
            return "", words.does_not_fit(error)
        if self._has_told_fewest and self._form == TELLS_FEWEST:
            return content, f"{words.TOLD_FEWEST} {words.left_out(lost)}".strip()
        return content, words.left_out(lost)
