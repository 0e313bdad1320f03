"""A scene as the elements of an SVG picture, for the page's small pictures and for the build."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.picture import ORIGIN, Label, Picture, Point, Scene

FONT_SIZE = 100  # Browsers round tiny sizes up, so letters are set large and scaled down.


class Element(NamedTuple):
    tag: str
    attributes: dict[str, str]
    text: str = ""


def view_box(scene: Scene) -> str:
    return " ".join(f"{edge:g}" for edge in scene.frame)


def of_scene(scene: Scene) -> Iterator[Element]:
    yield from of_picture((*scene.backdrop, *scene.marks, *scene.notes, *scene.cues))
    for sprite in scene.sprites:
        yield from of_picture(sprite.picture, sprite.at, sprite.turns)


def of_picture(picture: Picture, at: Point = ORIGIN, turns: float = 0) -> Iterator[Element]:
    for part in picture:
        if isinstance(part, Label):
            x, y = at.x + part.at.x, at.y + part.at.y
            place = f"translate({x:g} {y:g}) scale({part.size / FONT_SIZE:g})"
            yield Element("text", {"transform": place, "fill": _paint(part.colour)}, part.text)
        elif part.path:
            attributes = {"d": part.path, "fill": _paint(part.fill)}
            if part.stroke:
                attributes |= {"stroke": _paint(part.stroke), "stroke-width": f"{part.width:g}"}
            if part.dash:
                attributes["stroke-dasharray"] = " ".join(f"{length:g}" for length in part.dashes)
            if part.opacity < 1:
                attributes["opacity"] = f"{part.opacity:g}"
            if at != ORIGIN or turns:
                attributes["transform"] = f"translate({at.x:g} {at.y:g}) rotate({360 * turns:g})"
            yield Element("path", attributes)


def _paint(colour: str) -> str:
    return f"var(--{colour})" if colour else "none"
