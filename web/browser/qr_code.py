"""Drawing text as a QR code, with lean-qr. The library is fetched when it is first needed."""

import asyncio
from typing import Any

from js import document
from pyodide.ffi import JsException

from web.browser import js_modules, site_files

MODULES = ("index", "svg")
QUIET_ZONE = 4  # A scanner needs a blank margin of this many squares.


class QrCode:
    """Fills one <svg>, and hides it whenever there is no code to show."""

    def __init__(self) -> None:
        self._text = ""
        self._modules: list[Any] = []
        self._loading: asyncio.Future[None] | None = None

    def __call__(self, element: Any, text: str | None) -> None:
        self._text = text or ""
        element.replaceChildren()
        # While the library loads, a blank square keeps the code's place.
        element.toggleAttribute("hidden", not self._text)
        if self._text and self._modules:
            self._draw(element)
        elif self._text and self._loading is None:
            self._loading = asyncio.ensure_future(self._load_and_draw(element))

    async def _load_and_draw(self, element: Any) -> None:
        try:
            archive = await site_files.read(site_files.QR_CODE)
            self._modules = await js_modules.imported(archive, MODULES)
        except JsException:
            self._loading = None  # The next text tries again.
            element.setAttribute("hidden", "")
        else:
            self(element, self._text)

    def _draw(self, element: Any) -> None:
        encoder, svg = self._modules
        try:
            code = encoder.generate(self._text)
        except JsException:  # The text is too long for any code.
            element.setAttribute("hidden", "")
            return
        side = code.size + 2 * QUIET_ZONE
        element.setAttribute("viewBox", f"{-QUIET_ZONE} {-QUIET_ZONE} {side} {side}")
        path = element.appendChild(document.createElementNS(element.namespaceURI, "path"))
        path.setAttribute("d", svg.toSvgPath(code))
