"""The canvas: its size, its cached layers and the frame loop, which runs only while needed."""

from typing import Any

from js import ResizeObserver, document, matchMedia, requestAnimationFrame, window
from pyodide.ffi import create_proxy

from engine.picture import Picture, Point, Scene
from web.browser.motion import Motion
from web.browser.painter import Painter, Viewport

FRAME_SECONDS = 1 / 60


class _Layer:
    """An off-screen canvas that is painted again only when its content changes."""

    def __init__(self, painter: Painter, width: int, height: int) -> None:
        self.canvas = document.createElement("canvas")
        self._painter = painter
        self._context = painter.prepare(self.canvas, width, height)
        self._picture: Picture | None = None

    def update(self, picture: Picture, under: Any = None, *, force: bool = False) -> bool:
        if picture == self._picture and not force:
            return False
        self._picture = picture
        self._context.clearRect(0, 0, self.canvas.width, self.canvas.height)
        if under:
            self._context.drawImage(under, 0, 0)
        self._painter.paint(self._context, picture)
        return True


class Canvas:
    def __init__(self, canvas: Any, scene: Scene) -> None:
        self._canvas = canvas
        self._scene = scene
        self._motion = Motion()
        self._motion.follow(scene, animate=False)
        self._reduced_motion = matchMedia("(prefers-reduced-motion: reduce)")
        self._last_frame: float | None = None
        self._frame_is_requested = False
        self._on_frame = create_proxy(self._frame)  # Proxies leak, so every frame uses this one.
        self._on_change = create_proxy(lambda *_: self.reset())
        self._pixel_ratio = 0.0
        ResizeObserver.new(self._on_change).observe(canvas)  # This makes the first drawing too.
        self._dark = matchMedia("(prefers-color-scheme: dark)")
        self._dark.onchange = self._on_change

    def viewport(self, width: float, height: float) -> Viewport:
        return Viewport.fitting(self._scene.frame, width, height)

    def locate(self, pointer: Any) -> tuple[Point, float]:
        """Returns where a pointer event is in the scene, and the pixels to a square."""
        bounds = self._canvas.getBoundingClientRect()
        viewport = self.viewport(bounds.width, bounds.height)
        x, y = pointer.clientX - bounds.left, pointer.clientY - bounds.top
        return viewport.to_squares(x, y), viewport.scale

    def show(self, scene: Scene) -> None:
        if scene == self._scene:
            return
        is_resized = scene.frame != self._scene.frame
        self._scene = scene
        self._motion.follow(scene, animate=not self._reduced_motion.matches)
        if is_resized:
            self.reset()
        self._request_frame()

    def reset(self) -> None:
        """Start afresh after a change of size, pixel ratio or colours."""
        if window.devicePixelRatio != self._pixel_ratio:
            self._pixel_ratio = window.devicePixelRatio
            self._resolution = matchMedia(f"(resolution: {self._pixel_ratio}dppx)")
            self._resolution.onchange = self._on_change
        bounds = self._canvas.getBoundingClientRect()
        self._size = width, height = (
            max(round(bounds.width * self._pixel_ratio), 1),
            max(round(bounds.height * self._pixel_ratio), 1),
        )
        self._painter = Painter(self.viewport(width, height))
        self._context = self._painter.prepare(self._canvas, width, height)
        self._backdrop = _Layer(self._painter, width, height)
        self._marked = _Layer(self._painter, width, height)
        self._notes: _Layer | None = None
        self._draw()

    def _request_frame(self) -> None:
        if not self._frame_is_requested:
            self._frame_is_requested = True
            requestAnimationFrame(self._on_frame)

    def _frame(self, milliseconds: float) -> None:
        self._frame_is_requested = False
        now = milliseconds / 1000
        self._motion.advance(FRAME_SECONDS if self._last_frame is None else now - self._last_frame)
        self._last_frame = now if self._motion.busy else None
        self._draw()
        if self._motion.busy:
            self._request_frame()

    def _draw(self) -> None:
        if not self._pixel_ratio:  # The canvas has not been in view yet.
            return
        scene, context, paint = self._scene, self._context, self._painter.paint
        is_new_board = self._backdrop.update(scene.backdrop)
        self._marked.update(scene.marks, self._backdrop.canvas, force=is_new_board)
        context.clearRect(0, 0, *self._size)
        context.drawImage(self._marked.canvas, 0, 0)
        if scene.notes:
            self._notes = self._notes or _Layer(self._painter, *self._size)
            self._notes.update(scene.notes)
            context.drawImage(self._notes.canvas, 0, 0)
        if not self._motion.sliding:
            paint(context, scene.cues)
        places = self._motion.places()
        for sprite in scene.sprites:
            paint(context, sprite.picture, places[sprite.key], sprite.turns)
        paint(context, self._motion.confetti())
