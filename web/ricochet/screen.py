"""What every screen with a Ricochet board is built on."""

from engine.addresses import Address
from engine.messages import sentences
from engine.ricochet import drawing, formats
from engine.ricochet.formats import link
from engine.ricochet.rules import RicochetGame
from engine.wings import RICOCHET
from web.ricochet import words
from web.ricochet.wing import Ricochet
from web.shell.actions import Dialog
from web.shell.context import Context
from web.shell.games.share import ShareDialog
from web.shell.screen import Screen

TELLS_FEWEST = "asp"


class RicochetScreen(Screen):
    names_its_puzzle = False  # If so, the puzzle is shared by this screen's own address.

    def __init__(self, context: Context, address: Address) -> None:
        super().__init__(context, address)
        self.wing = context.kept(Ricochet)

    def do_share(self) -> Dialog | None:
        named = self.address if self.names_its_puzzle else None
        return SharePuzzle(self.wing, self.game, named) if self.game else None


class SharePuzzle(ShareDialog):
    def __init__(self, wing: Ricochet, game: RicochetGame, named: Address | None) -> None:
        super().__init__(
            wing.context.host, game, formats.REGISTRY, drawing.thumbnail(game.restart())
        )
        self._dailies, self._named, self._has_told_fewest = wing.dailies, named, False

    def do_share_as(self, form: str) -> None:
        super().do_share_as(form)
        if form == TELLS_FEWEST:
            self._has_told_fewest |= self._dailies.note_fewest_told(self.game.puzzle)

    def link_to(self, game: RicochetGame) -> Address:
        return (
            self._named if self._named and not game.moves else Address(RICOCHET, link.write(game))
        )

    def written(self, game: RicochetGame, form: str) -> tuple[str | bytes, str]:
        content = formats.write_game(game, form)
        remark = words.left_out(formats.left_out(game, content))
        if self._has_told_fewest and form == TELLS_FEWEST:
            remark = sentences(words.TOLD_FEWEST, remark)
        return content, remark
