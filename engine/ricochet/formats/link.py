"""A Ricochet game as a share code, in any version."""

from engine import codes
from engine.ricochet.formats import link_1
from engine.ricochet.rules import RicochetGame
from engine.versions import Format, Version

LETTER = "r"
FORMAT = Format("the link", (Version(link_1.read, link_1.write),))


def write(game: RicochetGame) -> str:
    return codes.write(LETTER, FORMAT, game)


def read_code(text: str) -> RicochetGame:
    return codes.read(LETTER, FORMAT, text)
