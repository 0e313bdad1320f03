"""Picking the four boxed tiles of a board."""

from functools import partial

from engine.ricochet import drawing, editing, tiles
from engine.ricochet.rules import Puzzle
from web.app.core.actions import Action, Drag, FollowUp, Press, Tap
from web.app.core.view import Display, Squares, Status
from web.app.parts.draft import Draft
from web.words import editors as words


class Gallery:
    def __init__(self, draft: Draft[Puzzle]) -> None:
        self._draft = draft
        self._picked: tiles.Layout | None = None

    @property
    def is_open(self) -> bool:
        return self._picked is not None

    def act(self, action: Action) -> FollowUp:
        """Any action that is not its own closes it."""
        picked, self._picked = self._picked, None
        match action:
            case Press.PICK_TILES:
                self._picked = ()
            case Drag() if picked is not None:
                self._picked = picked
            case Tap(point) if picked is not None:
                self._picked = (*picked, drawing.tile_near(point))
            case _:
                return action
        if len(self._picked) == len(tiles.CORNERS):
            self._draft.edit(editing.with_tiles(self._draft.value, self._picked))
            self._picked = None
        return None

    def display(self, view: object) -> Display | None:
        if self._picked is None:
            return None
        corner = len(self._picked)
        squares = Squares(drawing.GALLERY, 0, partial(words.tile, corner), drawing.tile_box)
        status = Status(words.next_tile(corner))
        return Display(view, drawing.gallery(corner), status, words.PICKING, squares=squares)
