"""What a program draws on the maze: the walls that it believes in, colours and text."""

from collections.abc import Mapping

from engine.errors import InputError, quoted
from engine.grid import BY_COMPASS, Grid, Square
from engine.maze.model import square_of
from engine.messages import msg

COLOUR_LETTERS = "kbacgorwyBCAGRYOV"
LONGEST_TEXT = 10

# The layers of marks. Walls have one for each side, named by its compass letter.
COLOUR, TEXT = "c", "t"


class Overlay:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._layers: dict[str, dict[Square, str]] = {n: {} for n in (COLOUR, TEXT, *BY_COMPASS)}
        # For each mark touched since `changes` was last called, this has its value before that.
        self._before: dict[tuple[str, Square], str] = {}
        self.has_wrong_wall = False  # whether a wall has been drawn where the maze has none

    def layer(self, name: str) -> Mapping[Square, str]:
        return self._layers[name]

    def set_wall(self, x: int, y: int, side: str) -> None:
        self._set(layer := _wall_layer(side), x, y, "1")
        if self._grid.contains(y, x):
            square = square_of(self._grid, x, y)
            if not self._grid.is_walled(square, BY_COMPASS[layer]):
                self.has_wrong_wall = True

    def clear_wall(self, x: int, y: int, side: str) -> None:
        self._set(_wall_layer(side), x, y, "")

    def set_colour(self, x: int, y: int, letter: str) -> None:
        if len(letter) != 1 or letter not in COLOUR_LETTERS:
            raise InputError(
                msg(
                    "{text} is not a colour; choose from {letters}",
                    text=quoted(letter),
                    letters=COLOUR_LETTERS,
                )
            )
        self._set(COLOUR, x, y, letter)

    def set_text(self, x: int, y: int, text: str) -> None:
        self._set(TEXT, x, y, text[:LONGEST_TEXT])

    def clear(self, layer: str, x: int, y: int) -> None:
        self._set(layer, x, y, "")

    def clear_all(self, layer: str) -> None:
        for square in list(self._layers[layer]):
            self.mark(layer, square, "")

    def changes(self) -> list[tuple[str, Square, str]]:
        """The marks that differ from when this was last asked. An empty value is no mark."""
        touched, self._before = self._before, {}
        return [
            (layer, square, value)
            for (layer, square), before in touched.items()
            if (value := self._layers[layer].get(square, "")) != before
        ]

    def _set(self, layer: str, x: int, y: int, value: str) -> None:
        if not self._grid.contains(y, x):
            return
        square = square_of(self._grid, x, y)
        self.mark(layer, square, value)
        if layer in BY_COMPASS:  # a wall has two faces
            side = BY_COMPASS[layer]
            if (beyond := self._grid.beside(square, side)) is not None:
                self.mark(side.opposite.compass, beyond, value)

    def mark(self, layer: str, square: Square, value: str) -> None:
        marks = self._layers[layer]
        self._before.setdefault((layer, square), marks.pop(square, ""))
        if value:
            marks[square] = value


def _wall_layer(side: str) -> str:
    if side.upper() not in BY_COMPASS:
        raise InputError(msg("{text} is not a side; choose n, e, s or w", text=quoted(side)))
    return side.upper()
