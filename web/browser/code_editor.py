"""CodeMirror, loaded when the lab first opens."""

import asyncio
from collections.abc import Callable
from typing import Any, NamedTuple

from js import Object, document
from pyodide.ffi import JsException, create_proxy, to_js

from web.app.core.view import SourceFile
from web.browser import site_files
from web.browser.modules import import_packages

PACKAGES = (
    "codemirror",
    "@codemirror/autocomplete",
    "@codemirror/commands",
    "@codemirror/lang-python",
    "@codemirror/language",
    "@codemirror/state",
    "@codemirror/view",
)
INDENT = " " * 4


class _HiddenFile(NamedTuple):
    text: str
    state: Any  # with its cursor and its undo history
    scroll: Any


def _js(value: object) -> Any:
    return to_js(value, dict_converter=Object.fromEntries)


class CodeEditor:
    def __init__(self, on_edit: Callable[[str, str], bool]) -> None:
        """`on_edit` hears the text before and after, and returns whether it is accepted."""
        self._on_edit = on_edit
        self._element = document.getElementById("editor")  # it leaves the document with its mode
        self._failure = document.getElementById("editor-failed")
        self._failure.querySelector("button").onclick = create_proxy(lambda _: self._start())
        self._loading: asyncio.Future[None] | None = None
        self._view: Any = None
        self._source = SourceFile("", "", 0)
        self._file, self._text, self._line = self._source
        self._hidden: dict[str, _HiddenFile] = {}

    def show(self, source: SourceFile) -> None:
        self._source = source
        if self._loading is None:
            self._start()
        if self._view is None:
            return
        file, text, line = source
        if (file, text) != (self._file, self._text):
            self._open(file, text)
        if line and line != self._line:
            lines = self._view.state.doc
            found = lines.line(max(min(line, lines.lines), 1))
            selection = {"anchor": getattr(found, "from"), "head": found.to}
            self._view.dispatch(_js({"selection": selection, "scrollIntoView": True}))
        self._line = line

    def _open(self, file: str, text: str) -> None:
        view = self._view
        self._hidden[self._file] = _HiddenFile(self._text, view.state, view.scrollSnapshot())
        self._file, self._text = file, text
        # If another browser tab has changed the file, undo must not take that work back.
        if (hidden := self._hidden.pop(file, None)) and hidden.text == text:
            view.setState(hidden.state)
            view.dispatch(effects=hidden.scroll)
        else:
            view.setState(self._state.create(_js({"doc": text, "extensions": self._extensions})))
            view.scrollDOM.scrollTo(0, 0)

    def _start(self) -> None:
        self._failure.hidden = True
        self._loading = asyncio.ensure_future(self._load())

    async def _load(self) -> None:
        try:
            modules = await import_packages(await site_files.read(site_files.EDITOR), PACKAGES)
        except JsException:
            self._failure.hidden = False
            return
        core, completion, commands, python, language, state, view = modules
        self._state = state.EditorState
        self._extensions = [
            core.basicSetup,
            python.python(),
            view.EditorView.contentAttributes.of(_js({"aria-label": "Program", "tabindex": "0"})),
            view.EditorView.updateListener.of(create_proxy(self._hear)),
            view.keymap.of(_js([commands.indentWithTab])),
            language.indentUnit.of(INDENT),
            # Otherwise Enter takes the first suggestion, if the list has had time to open.
            completion.autocompletion(selectOnOpen=False),
        ]
        # In a shadow root its styles need no <style> element, which the page's policy forbids.
        root = self._element.attachShadow(mode="open")
        self._view = view.EditorView.new(parent=root, root=root)
        self.show(self._source)

    def _hear(self, update: Any) -> None:
        if not update.docChanged:
            return
        before, self._text = self._text, update.state.doc.toString()
        if not self._on_edit(before, self._text):
            self._text = before
            self._view.setState(update.startState)
