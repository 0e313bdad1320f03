"""The classic board as SVG, for the page to show until Python has started."""

from xml.etree import ElementTree as ET

from engine import svg
from engine.game import Game
from engine.ricochet import drawing
from engine.ricochet.rules import Puzzle


def poster(puzzle: Puzzle) -> str:
    scene = drawing.scene(Game.begin(puzzle))
    frame = {"viewBox": svg.view_box(scene), "class": "picture", "aria-hidden": "true"}
    root = ET.Element("svg", frame)
    for tag, attributes, text in svg.of_scene(scene):
        ET.SubElement(root, tag, attributes).text = text
    return ET.tostring(root, encoding="unicode")
