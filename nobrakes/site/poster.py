"""The classic board as SVG, for the page to show until Python has started."""

from xml.etree import ElementTree as ET

from engine.picture import Label, Picture, centre_of
from engine.ricochet import drawing
from engine.ricochet.rules import Puzzle

# Browsers round tiny font sizes up, so letters are set large and scaled down.
FONT_SIZE = 100


def poster(puzzle: Puzzle) -> str:
    grid = puzzle.board.grid
    view = " ".join(f"{edge:g}" for edge in drawing.frame(grid))
    svg = ET.Element("svg", {"viewBox": view, "class": "poster", "aria-hidden": "true"})
    _draw(svg, drawing.board(puzzle.board, puzzle.goal))
    for robot, square in enumerate(puzzle.robots):
        x, y = centre_of(grid, square)
        _draw(ET.SubElement(svg, "g", transform=f"translate({x} {y})"), drawing.robot(robot))
    return ET.tostring(svg, encoding="unicode")


def _draw(parent: ET.Element, picture: Picture) -> None:
    for part in picture:
        if isinstance(part, Label):
            place = f"translate({part.at.x:g} {part.at.y:g}) scale({part.size / FONT_SIZE:g})"
            ET.SubElement(
                parent, "text", transform=place, fill=_paint(part.colour)
            ).text = part.text
        else:
            look = {"fill": _paint(part.fill), "stroke": _paint(part.stroke)}
            look |= {"stroke-width": f"{part.width:g}", "opacity": f"{part.opacity:g}"}
            ET.SubElement(parent, "path", look, d=part.path)


def _paint(colour: str) -> str:
    return f"var(--{colour})" if colour else "none"
