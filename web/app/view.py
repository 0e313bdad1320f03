"""What a screen shows: a panel of named values for the HTML, and a scene for the canvas."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from engine.picture import Box, Picture, Point


class Item(NamedTuple):
    """One row of a list in the panel."""

    text: str
    value: str = ""  # what its control sends when used
    detail: str = ""
    tone: str = ""  # a colour's name
    label: str = ""  # what a screen reader says, where the text is not enough
    current: bool = False
    cells: tuple[str, ...] = ()


PanelValue: TypeAlias = str | bool | Sequence[Item]
Panel: TypeAlias = dict[str, PanelValue]  # keyed by the names in index.html's data attributes
Form: TypeAlias = dict[str, str]
File: TypeAlias = tuple[str, str | bytes]  # its name and its content


class Sprite(NamedTuple):
    """A piece that glides when its place changes."""

    key: str
    at: Point
    picture: Picture
    via: tuple[Point, ...] = ()  # the stops on its way here, if it did not come straight
    turns: float = 0.0  # clockwise, in whole turns


class Scene(NamedTuple):
    frame: Box
    backdrop: Picture  # when this changes it is a new board, and nothing glides
    marks: Picture = ()
    notes: Picture = ()  # over the marks, and kept apart since text is slow to draw
    cues: Picture = ()  # held back until the pieces are at rest
    sprites: tuple[Sprite, ...] = ()
    celebration: Point | None = None
    glides: bool = True
