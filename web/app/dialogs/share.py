"""The Share dialog: a link, or any format that can hold the game."""

from dataclasses import dataclass

from engine.addresses import Address, Flag, Mode
from engine.errors import InputError
from engine.files import sources
from engine.ricochet.rules import Puzzle
from web.app.core.actions import Action, Copy, DataAction, FollowUp, Press
from web.app.core.context import Context
from web.app.core.view import Item, options
from web.app.parts.dailies import Dailies
from web.words import files as words

LINK = "link"
TELLS_FEWEST = "asp"


class ShareAs(DataAction):
    form: str


@dataclass(frozen=True)
class ShareView:
    formats: list[Item]
    text: str
    remark: str
    has_moves: bool
    with_moves: bool
    fits: bool


class ShareDialog:
    def __init__(
        self, context: Context, game: sources.AnyGame, shown_at: Address, *, is_in_fog: bool
    ) -> None:
        self._context, self._host = context, context.host
        self._game, self._shown_at = game, shown_at
        self._is_in_fog, self._form, self._with_moves = is_in_fog, LINK, False
        self._formats, self._told_fewest = sources.registry_of(game).writable, False

    def act(self, action: Action) -> FollowUp:
        match action:
            case ShareAs(form):
                self._note_fewest_told(form)
                self._form = form
            case Press.WITH_MOVES:
                self._with_moves = not self._with_moves
            case Press.COPY:
                return Copy(self.view().text, words.COPIED)
            case Press.DOWNLOAD:
                content, _ = self._offer()
                data = content if isinstance(content, bytes) else f"{content}\n".encode()
                self._host.download(self._formats[self._form].file_name, data)
            case _:
                return action
        return None

    def view(self) -> ShareView:
        content, remark = self._offer()
        names = {name: form.label for name, form in self._formats.items()}
        text, has_moves = content if isinstance(content, str) else "", bool(self._game.moves)
        return ShareView(
            options(names, self._form), text, remark, has_moves, self._with_moves, bool(content)
        )

    def _note_fewest_told(self, form: str) -> None:
        if form == TELLS_FEWEST and isinstance(self._game.puzzle, Puzzle):
            self._told_fewest |= Dailies(self._context).note_fewest_told(self._game.puzzle)

    def _offer(self) -> tuple[str | bytes, str]:
        """The content, which is empty if the format cannot hold the game, and a remark."""
        game = self._game if self._with_moves else self._game.restart()
        is_named = self._shown_at.mode in (Mode.LEARN, Mode.DAILY) and not game.moves
        address = self._shown_at if is_named else sources.address_of(game)
        address = address.flagged(Flag.FOG) if self._is_in_fog else address
        if self._form == LINK and self._host.home:
            return f"{self._host.home}{address}", ""
        if self._form == LINK:  # a local file's path is nobody else's business
            return str(address) if is_named or address.flags else address.argument, words.CODE_ONLY
        try:
            content, lost = sources.write_source(game, self._form)
        except InputError as error:
            return "", words.does_not_fit(error)
        is_hint = self._told_fewest and self._form == TELLS_FEWEST
        return content, f"{words.TOLD_FEWEST * is_hint} {words.left_out(lost)}".strip()
