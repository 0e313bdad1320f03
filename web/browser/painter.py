"""Drawing pictures on a canvas."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import Any, cast

from js import Path2D, document, getComputedStyle
from pyodide.ffi import to_js

from engine.locales import Locale
from engine.messages import said
from engine.picture import ORIGIN, Label, Picture, Shape
from engine.svg import FONT_SIZE
from web.browser.camera import Viewport
from web.browser.motion import Pose

BASELINE = 0.35 * FONT_SIZE  # This centres capitals and digits.
PATHS_KEPT = 128
IN_PLACE = Pose(ORIGIN)


class Painter:
    """Holds the theme's colours, so a change of theme or of language needs a new one."""

    def __init__(self, viewport: Viewport, locale: Locale) -> None:
        self._locale = locale
        style = getComputedStyle(document.body)
        self.viewport = viewport  # in the canvas's own pixels
        self._font = f"800 {FONT_SIZE}px {style.fontFamily}"
        self._colour = lru_cache(lambda name: style.getPropertyValue(f"--{name}"))
        self._path = lru_cache(PATHS_KEPT)(Path2D.new)
        self._solid_line = to_js([])

    def prepare(self, canvas: Any, width: int, height: int) -> Any:
        """Size a canvas, and return its context."""
        canvas.width, canvas.height = width, height
        context = canvas.getContext("2d")
        context.lineCap = context.lineJoin = "round"
        context.font, context.textAlign, context.textBaseline = self._font, "center", "alphabetic"
        return context

    def paint(
        self, context: Any, picture: Picture, pose: Pose = IN_PLACE, turns: float = 0
    ) -> None:
        if not picture:
            return
        left, top = self.viewport.to_pixels(pose.at)
        wide, high = (self.viewport.scale * stretch for stretch in pose.stretch)
        cos, sin = math.cos(turns * math.tau), math.sin(turns * math.tau)
        # Each call into the canvas is dear, so a run of like parts shares its set-up.
        for style, parts in groupby(picture, _lettering):
            if style:
                size, colour = style
                zoom = size / FONT_SIZE
                context.setTransform(zoom * wide, 0, 0, zoom * high, left, top)
                context.fillStyle, write = self._colour(colour), context.fillText
                for label in cast(Iterator[Label], parts):
                    text = said(label.text, self._locale)
                    write(text, label.at.x / zoom, label.at.y / zoom + BASELINE)
            else:
                context.setTransform(cos * wide, sin * high, -sin * wide, cos * high, left, top)
                for shape in cast(Iterator[Shape], parts):
                    if shape.path:
                        self._paint_shape(context, shape)
        context.resetTransform()

    def _paint_shape(self, context: Any, shape: Shape) -> None:
        path = self._path(shape.path)
        if shape.opacity < 1:
            context.globalAlpha = shape.opacity
        if shape.fill:
            context.fillStyle = self._colour(shape.fill)
            context.fill(path)
        if shape.stroke:
            context.strokeStyle, context.lineWidth = self._colour(shape.stroke), shape.width
            if shape.dash:
                context.setLineDash(to_js(shape.dashes))
            context.stroke(path)
            if shape.dash:
                context.setLineDash(self._solid_line)
        if shape.opacity < 1:
            context.globalAlpha = 1


def _lettering(part: Label | Shape) -> tuple[float, str] | None:
    return (part.size, part.colour) if isinstance(part, Label) else None
