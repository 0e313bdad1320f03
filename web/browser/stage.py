"""The canvas: its size, its cached layers and the frame loop, which runs only while needed."""

from collections.abc import Mapping
from typing import Any

from js import ResizeObserver, document, matchMedia, requestAnimationFrame, window
from pyodide.ffi import create_proxy

from engine.locales import Locale
from engine.picture import Label, Picture, Point, Scene
from web.browser.camera import Camera, Viewport
from web.browser.motion import Motion, Pose
from web.browser.painter import Painter
from web.browser.speaker import Speaker
from web.browser.zoom import Zoom

FRAME_SECONDS = 1 / 60


class _Layer:
    """An off-screen canvas that is painted again only when its content or the view changes."""

    def __init__(self, painter: Painter, width: int, height: int) -> None:
        self.canvas = document.createElement("canvas")
        self._painter = painter
        self._context = painter.prepare(self.canvas, width, height)
        self._content: tuple[Picture, Viewport] | None = None

    def update(self, picture: Picture, under: Any = None, *, force: bool = False) -> bool:
        content = picture, self._painter.viewport
        if content == self._content and not force:
            return False
        self._content = content
        self._context.clearRect(0, 0, self.canvas.width, self.canvas.height)
        if under:
            self._context.drawImage(under, 0, 0)
        self._painter.paint(self._context, picture)
        return True


class Canvas:
    def __init__(self, canvas: Any, scene: Scene, locale: Locale) -> None:
        self._canvas, self._locale = canvas, locale
        self._scene = scene
        self._sketch: Picture = ()
        self._motion, self._camera, self._speaker = Motion(scene), Camera(scene), Speaker()
        self.zoom = Zoom(canvas, self._camera, self._request_frame)
        self._reduced_motion = matchMedia("(prefers-reduced-motion: reduce)")
        self._last_frame: float | None = None
        self._frame_is_requested = False
        self._on_frame = create_proxy(self._frame)  # Proxies leak, so every frame uses this one.
        self._on_change = create_proxy(lambda *_: self.reset())
        self._pixel_ratio = 0.0
        ResizeObserver.new(self._on_change).observe(canvas)  # This makes the first drawing too.
        self._dark = matchMedia("(prefers-color-scheme: dark)")
        self._dark.onchange = self._on_change

    def viewport(self) -> Viewport:
        """How squares map to the pixels of the window, in which pointer events are given."""
        bounds = self._canvas.getBoundingClientRect()
        self._camera.resize(bounds.width, bounds.height)
        scale, left, top = self._camera.viewport
        return Viewport(scale, left + bounds.left, top + bounds.top)

    def pinch(self, start: Point, end: Point, factor: float) -> None:
        """The points are pixels of the window."""
        bounds = self._canvas.getBoundingClientRect()
        start, end = (Point(x - bounds.left, y - bounds.top) for x, y in (start, end))
        self._camera.pinch(start, end, factor)
        self._request_frame()

    def sketch(self, picture: Picture) -> None:
        """Shows what a drag would do, over everything else."""
        if picture != self._sketch:
            self._sketch = picture
            self._request_frame()

    def show(self, scene: Scene, locale: Locale, *, is_heard: bool) -> None:
        if locale is not self._locale:
            self._locale = locale
            self.reset()
        if scene == self._scene:
            return
        is_resized, animate = scene.frame != self._scene.frame, not self._reduced_motion.matches
        self._scene = scene
        self._motion.follow(scene, animate=animate, is_heard=is_heard)
        self._camera.follow(scene, animate=animate)
        if is_heard and self._motion.has_sounds:
            self._speaker.wake()
        if is_resized:
            self.reset()
        self._request_frame()

    def reset(self) -> None:
        """Start afresh after a change of size, pixel ratio, colours or language."""
        if window.devicePixelRatio != self._pixel_ratio:
            self._pixel_ratio = window.devicePixelRatio
            self._resolution = matchMedia(f"(resolution: {self._pixel_ratio}dppx)")
            self._resolution.onchange = self._on_change
        bounds = self._canvas.getBoundingClientRect()
        self._size = width, height = (
            max(round(bounds.width * self._pixel_ratio), 1),
            max(round(bounds.height * self._pixel_ratio), 1),
        )
        self._camera.resize(bounds.width, bounds.height)
        self._painter = Painter(self._sharp_viewport(), self._locale)
        self._context = self._painter.prepare(self._canvas, width, height)
        self._backdrop = _Layer(self._painter, width, height)
        self._marked = _Layer(self._painter, width, height)
        self._notes: _Layer | None = None
        self._last_drawn: object = None
        self._at_rest: _Layer | None = None  # a copy of the whole board, for confetti to fall over
        self._draw()

    def _request_frame(self) -> None:
        if not self._frame_is_requested:
            self._frame_is_requested = True
            requestAnimationFrame(self._on_frame)

    def _frame(self, milliseconds: float) -> None:
        self._frame_is_requested = False
        now = milliseconds / 1000
        seconds = FRAME_SECONDS if self._last_frame is None else now - self._last_frame
        self._motion.advance(seconds)
        self._camera.advance(seconds)
        for sound in self._motion.take_sounds():
            self._speaker.play(sound)
        self._draw()
        is_busy = self._motion.busy or self._camera.is_gliding
        self._last_frame = now if is_busy else None
        if is_busy:
            self._request_frame()

    def _sharp_viewport(self) -> Viewport:
        """The camera's view in the canvas's own pixels, of which a fine screen has more."""
        return Viewport(*(length * self._pixel_ratio for length in self._camera.viewport))

    def _draw(self) -> None:
        if not self._pixel_ratio:  # The canvas has not been in view yet.
            return
        self.zoom.show()
        self._painter.viewport = viewport = self._sharp_viewport()
        scene, context, poses = self._scene, self._context, self._motion.poses()
        confetti = self._motion.confetti(min(self._camera.in_view.width, scene.frame.width))
        drawn = scene, poses, self._motion.sliding, self._sketch, viewport
        is_still, self._last_drawn = bool(confetti) and drawn == self._last_drawn, drawn
        if not is_still:
            self._at_rest = None
        context.clearRect(0, 0, *self._size)
        if self._at_rest:
            context.drawImage(self._at_rest.canvas, 0, 0)
        else:
            self._draw_board(poses)
        if is_still and not self._at_rest:
            self._at_rest = _Layer(self._painter, *self._size)
            self._at_rest.update((), self._canvas)
        self._painter.paint(context, confetti)

    def _draw_board(self, poses: Mapping[str, Pose]) -> None:
        scene, context, paint = self._scene, self._context, self._painter.paint
        is_new_board = self._backdrop.update(scene.backdrop)
        self._marked.update(scene.marks, self._backdrop.canvas, force=is_new_board)
        context.drawImage(self._marked.canvas, 0, 0)
        if notes := scene.notes:
            if self._camera.is_zoomed:  # Text is slow to draw, so what is out of view is left out.
                near = self._camera.in_view.grown(1)
                notes = tuple(n for n in notes if not isinstance(n, Label) or near.holds(n.at))
            self._notes = self._notes or _Layer(self._painter, *self._size)
            self._notes.update(notes)
            context.drawImage(self._notes.canvas, 0, 0)
        if not self._motion.sliding:
            paint(context, scene.cues)
        for sprite in scene.sprites:
            paint(context, sprite.picture, poses[sprite.key], sprite.turns)
        paint(context, self._sketch)
