"""Picking a board's four tiles."""

from engine.messages import clauses, msg, msg_in
from engine.ricochet import tiles

HEADING = msg("Pick your board’s four tiles")
PICKED = msg_in("a count of tiles", "picked")
KEYS = msg("Arrows choose a tile · Enter picks it · Z steps back")
NOT_OFFERED = msg("No tile: the board already has one with these targets.")
BAD_TILES = msg("its tiles are not the start of a boxed board")


def next_tile(corner: int) -> str:
    return msg(
        "Tile {number} of 4: which is at the {corner} of your board?",
        number=corner + 1,
        corner=tiles.CORNERS[corner],
    )


def tile(picked: tiles.Layout, number: tiles.Tile) -> str:
    if number not in tiles.left_in_box(picked):
        return NOT_OFFERED
    corner = len(picked)
    marks = [(target.label, target.square) for target in tiles.laid(number, corner)[1]]
    marks += [(barrier.name, barrier.square) for barrier in tiles.barriers_of(number, corner)]
    places = (msg("{mark} on {place}", mark=mark, place=tiles.EMPTY.name(at)) for mark, at in marks)
    return msg("Tile {name}: {marks}", name=format(number, "X"), marks=clauses(places))
