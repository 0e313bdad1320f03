"""The Share dialog: a link, or any format that can hold the game."""

from dataclasses import dataclass
from types import MappingProxyType

from engine import sources
from engine.addresses import Address, Mode
from engine.errors import InputError
from engine.maze import formats as maze_formats
from engine.maze.model import Maze
from engine.ricochet import formats as ricochet_formats
from web.app.core.actions import Action, Copy, DataAction, FollowUp, Press, unknown
from web.app.core.host import Host
from web.app.core.view import Item, options
from web.words import files as words

LINK = "link"
FILE_NAMES = MappingProxyType(
    {"id": "game-id.txt", "drawing": "maze.txt", "narrow": "maze.txt"}
    | {"num": "maze.num", "binary": "maze.maz", "c-array": "maze.c"}
)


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
    def __init__(self, host: Host, game: sources.AnyGame, shown_at: Address) -> None:
        self._host, self._game, self._shown_at = host, game, shown_at
        self._form, self._with_moves = LINK, False

    def act(self, action: Action) -> FollowUp:
        content, _ = self._offer()
        match action:
            case ShareAs(form):
                self._form = form
            case Press.WITH_MOVES:
                self._with_moves = not self._with_moves
            case Press.COPY:
                return Copy(content, words.COPIED) if isinstance(content, str) else None
            case Press.DOWNLOAD:
                data = content if isinstance(content, bytes) else f"{content}\n".encode()
                self._host.download(FILE_NAMES.get(self._form, f"{self._form}.txt"), data)
            case _:
                unknown(action)
        return None

    def view(self) -> ShareView:
        content, remark = self._offer()
        forms = maze_formats if isinstance(self._game.puzzle, Maze) else ricochet_formats
        return ShareView(
            formats=options({form: words.FORMATS[form] for form in forms.WRITERS}, self._form),
            text=content if isinstance(content, str) else "",
            remark=remark,
            has_moves=bool(self._game.moves),
            with_moves=self._with_moves,
            fits=bool(content),
        )

    def _offer(self) -> tuple[str | bytes, str]:
        """The content, which is empty if the format cannot hold the game, and a remark."""
        game = self._game if self._with_moves else self._game.restart()
        if self._form == LINK:
            return self._link(game)
        try:
            if isinstance(game.puzzle, Maze):
                return maze_formats.write_game(game, self._form), ""
            written = ricochet_formats.write_game(game, self._form)
        except InputError as error:
            return "", words.does_not_fit(error)
        return written, words.left_out(ricochet_formats.left_out(game, written))

    def _link(self, game: sources.AnyGame) -> tuple[str, str]:
        is_named = self._shown_at.mode in (Mode.LEARN, Mode.DAILY) and not game.moves
        address = self._shown_at if is_named else sources.address_of(game)
        if self._host.home:
            return f"{self._host.home}{address}", ""
        # A local file's path is nobody else's business.
        return str(address) if is_named else address.argument, words.CODE_ONLY
