"""CodeMirror, loaded when the lab first opens."""

import asyncio
from collections.abc import Callable
from typing import Any

from js import URL, Object, document
from pyodide.ffi import JsException, create_proxy, to_js
from pyscript import js_import

from web.app.view import Panel
from web.browser.workers import shipped_file

MODULES = (
    "codemirror",
    "codemirror_state",
    "codemirror_view",
    "codemirror_language",
    "codemirror_lang-python",
    "codemirror_commands",
    "index",  # completion
)
INDENT = " " * 4


def _js(value: object) -> Any:
    return to_js(value, dict_converter=Object.fromEntries)


class CodeEditor:
    def __init__(self, on_edit: Callable[[str], None]) -> None:
        self._on_edit = on_edit
        self._element = document.getElementById("editor")
        self._loading: asyncio.Future[None] | None = None
        self._view: Any = None
        self._panel: Panel = {}
        self._text, self._line = "", ""

    def show(self, panel: Panel) -> None:
        if not panel.get("has_editor"):
            return
        self._panel = panel
        if self._view is None:
            self._loading = self._loading or asyncio.ensure_future(self._load())
            return
        text, line = str(panel["source"]), str(panel["source_line"])
        if text != self._text:  # a new state, so that undo cannot reach into another file
            self._text = text
            self._view.setState(
                self._state.create(_js({"doc": text, "extensions": self._extensions}))
            )
        if line and line != self._line:
            lines = self._view.state.doc
            found = lines.line(max(min(int(line), lines.lines), 1))
            selection = {"anchor": getattr(found, "from"), "head": found.to}
            self._view.dispatch(_js({"selection": selection, "scrollIntoView": True}))
        self._line = line

    async def _load(self) -> None:
        addresses = (URL.new(shipped_file(f"/{name}-"), document.baseURI).href for name in MODULES)
        try:
            modules = await js_import(*addresses)
        except JsException:
            self._element.textContent = "The editor did not load. Reload the page to try again."
            return
        core, state, view_parts, language, python, commands, completion = modules
        view, self._state = core.EditorView, state.EditorState
        self._extensions = [
            core.basicSetup,
            python.python(),
            view.contentAttributes.of(_js({"aria-label": "Program", "tabindex": "0"})),
            view.updateListener.of(create_proxy(self._hear)),
            # PyScript's build has shortened the names that the next three lines use.
            view_parts.v.keymap.of(_js([commands.indentWithTab])),
            language.x.indentUnit.of(INDENT),
            # Otherwise Enter takes the first suggestion, if the list has had time to open.
            completion.a(_js({"selectOnOpen": False})),
        ]
        # In a shadow root its styles need no <style> element, which the page's policy forbids.
        root = self._element.attachShadow(mode="open")
        self._view = view.new(parent=root, root=root)
        self.show(self._panel)

    def _hear(self, update: Any) -> None:
        if update.docChanged:
            self._text = update.state.doc.toString()
            self._on_edit(self._text)
