"""Picking a board's four tiles."""

from engine.ricochet import tiles

HEADING = "Pick your board’s four tiles"
PICKED = "picked"
KEYS = "Arrows choose a tile · Enter picks it · Z steps back"
NOT_OFFERED = "No tile: the board already has one with these targets."
BAD_TILES = "its tiles are not the start of a boxed board"


def next_tile(corner: int) -> str:
    return f"Tile {corner + 1} of 4: which is at the {tiles.CORNERS[corner]} of your board?"


def tile(picked: tiles.Layout, number: tiles.Tile) -> str:
    if number not in tiles.left_in_box(picked):
        return NOT_OFFERED
    corner, name = len(picked), tiles.EMPTY.name
    targets = (f"{t.mark} on {name(t.square)}" for t in tiles.laid(number, corner)[1])
    barriers = (f"{b.name} on {name(b.square)}" for b in tiles.barriers_of(number, corner))
    return f"Tile {number:X}: {'; '.join((*targets, *barriers))}"
