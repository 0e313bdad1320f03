"""The Share dialog: a link, or any format that can hold the game."""

from typing import NamedTuple

from engine.errors import InputError
from engine.maze import formats as maze_formats
from engine.maze.model import Maze
from engine.ricochet import formats as ricochet_formats
from engine.sources import AnyGame
from engine.text import listed
from web.app.router import Router
from web.app.shell import Destination, Shell
from web.app.view import Item, Panel

LINK = "link"


class Format(NamedTuple):
    name: str
    file: str


FORMATS = {
    LINK: Format("Link", "link.txt"),
    "puzzle": Format("No Brakes puzzle file", "puzzle.txt"),
    "board": Format("board.txt", "board.txt"),
    "id": Format("DriftingDroids game ID", "game-id.txt"),
    "dump": Format("DriftingDroids dump", "dump.txt"),
    "drawing": Format("Drawing", "maze.txt"),
    "narrow": Format("Narrow drawing", "maze.txt"),
    "num": Format("num", "maze.num"),
    "binary": Format("Binary", "maze.maz"),
    "c-array": Format("C array", "maze.c"),
    "blocks": Format("Block grid", "blocks.txt"),
}


class Offer(NamedTuple):
    content: str | bytes  # empty if the format cannot hold the game
    remark: str = ""


def address_of(game: AnyGame) -> str:
    if isinstance(game.puzzle, Maze):
        return f"#/maze/{maze_formats.link.write(game)}"
    return f"#/ricochet/{ricochet_formats.link.write(game)}"


def show(shell: Shell, game: AnyGame, greeting: str = "") -> None:
    """Hand a game to the screen in view, or else to the one that plays it."""
    then = () if game.moves else ("restart",)
    shell.destination = Destination(address_of(game), greeting, then, game)


def offer(game: AnyGame, form: str, home: str) -> Offer:
    if form == LINK:
        if home:
            return Offer(home + address_of(game))
        code = address_of(game).rpartition("/")[2]  # a local path is nobody else's business
        return Offer(code, "Paste this code into any copy of No Brakes.")
    try:
        if isinstance(game.puzzle, Maze):
            return Offer(maze_formats.write_game(game, form))
        written = ricochet_formats.write_game(game, form)
    except InputError as error:
        return Offer("", f"It does not fit: {error}.")
    lost = ricochet_formats.left_out(game, written)
    return Offer(written, f"This format has no place for the {listed(lost, 'or')}." if lost else "")


class Sharer:
    def __init__(self, shell: Shell, router: Router) -> None:
        self._shell, self._router = shell, router
        self.reset()

    def reset(self) -> None:
        self._form, self._with_moves, self._receipt = LINK, False, ""

    def do_share_format(self, form: str) -> None:
        self._form, self._receipt = form, ""

    def do_share_moves(self) -> None:
        self._with_moves, self._receipt = not self._with_moves, ""

    def do_share_copy(self) -> None:
        if isinstance(text := self._offer().content, str):
            self._shell.host.copy(text)
            self._receipt = "Copied."

    def do_share_download(self) -> None:
        content = self._offer().content
        data = content if isinstance(content, bytes) else f"{content}\n".encode()
        self._shell.host.download(FORMATS[self._form].file, data)

    def panel(self) -> Panel:
        game, (content, remark) = self._router.screen.shared(), self._offer()
        is_maze = game is not None and isinstance(game.puzzle, Maze)
        forms = maze_formats.WRITERS if is_maze else ricochet_formats.WRITERS
        return {
            "share_formats": [Item(FORMATS[f].name, f, current=f == self._form) for f in forms],
            "share_text": content if isinstance(content, str) else "",
            "share_remark": f"{self._receipt} {remark}".strip(),
            "share_has_moves": bool(game and game.moves),
            "share_with_moves": self._with_moves,
            "share_fits": bool(content),
        }

    def _offer(self) -> Offer:
        if (game := self._router.screen.shared()) is None:
            return Offer("", "There is nothing to share here.")
        return offer(
            game if self._with_moves else game.restart(), self._form, self._shell.host.home
        )
