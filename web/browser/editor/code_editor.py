"""CodeMirror, loaded when the lab first opens."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, get_args

from js import document
from pyodide.ffi import JsException, create_proxy, to_js

from engine.locales import ENGLISH, Locale
from engine.messages import said
from web.browser import site_files
from web.browser.editor import keyboard, syntaxes, theme, words
from web.browser.editor.marks import Marks
from web.browser.editor.modules import CodeMirror, as_js, import_code_mirror
from web.shell.screen import SourceFile, Suggestion, Syntax

MARGIN = 40  # pixels of code kept in view around the lit line


class _HiddenFile(NamedTuple):
    text: str
    state: Any  # CodeMirror's state holds the cursor and the undo history.
    scroll: Any
    syntax: Syntax
    locale: Locale


def _worded(source: SourceFile, locale: Locale) -> SourceFile:
    """The text is a message only where it stands in for a file that cannot be shown."""
    errors = tuple(error._replace(message=said(error.message, locale)) for error in source.errors)
    return source._replace(text=said(source.text, locale), errors=errors)


def _centre_the_line(view: Any, target: Any, options: Any) -> bool:
    """The lit line comes to the middle if it is out of view, and the code never moves sideways."""
    if options.yMargin != MARGIN:
        return False
    scroller, line = view.scrollDOM, view.lineBlockAt(target.head)
    top, height = scroller.scrollTop, scroller.clientHeight
    if not top + MARGIN <= line.top <= top + height - line.height - MARGIN:
        scroller.scrollTop = line.top - height / 2
    return True


class CodeEditor:
    def __init__(
        self, on_edit: Callable[[str, str], bool], on_breakpoint: Callable[[int], None]
    ) -> None:
        """`on_edit` hears the text before and after, and returns whether it is accepted."""
        self._on_edit, self._on_breakpoint = on_edit, on_breakpoint
        self._element = document.createElement("div")  # It moves to the mode that is in view.
        self._on_retry = create_proxy(lambda _: self._start())
        self._failure: Any = None
        self._has_failed = False
        self._invitations = 0
        self._loading: asyncio.Future[None] | None = None
        self._view: Any = None
        self._source = self._marked = SourceFile("", "")
        self._file = self._text = ""
        self._syntax: Syntax = "python"
        self._locale = self._phrased_in = ENGLISH  # the page's, and that of CodeMirror's state
        self._hidden: dict[str, _HiddenFile] = {}

    def move_into_view(self) -> None:
        """The HTML of a mode with an editor must be in the document."""
        if not self._element.isConnected:
            document.getElementById("editor").append(self._element)
            self._failure = document.getElementById("editor-failed")
            self._failure.querySelector("button").onclick = self._on_retry
            self._failure.hidden = not self._has_failed

    def show(self, source: SourceFile, locale: Locale) -> None:
        source, self._locale = _worded(source, locale), locale
        is_invited, self._source = source.invitations > self._invitations, source
        self._invitations = max(self._invitations, source.invitations)
        if self._loading is None:
            self._start()
        if self._view is None:
            return
        if (source.id, source.text) != (self._file, self._text):
            self._open(source.id, source.text)
        if source.syntax != self._syntax:  # A file keeps its state when it is given another ending.
            self._syntax = source.syntax
            self._view.dispatch(effects=self._language.reconfigure(self._syntaxes[self._syntax]))
        if locale is not self._phrased_in:
            self._phrased_in = locale
            self._view.dispatch(effects=self._phrases.reconfigure(self._phrases_in(locale)))
        if source != self._marked:
            self._mark(source)
        if is_invited:  # A dialog has yet to close, and to give the focus back to its button.
            asyncio.get_event_loop().call_soon(self._focus_at_end)

    def _phrases_in(self, locale: Locale) -> Any:
        phrases = {theirs: said(ours, locale) for theirs, ours in words.PHRASES.items()}
        attributes = {"aria-label": said(words.LABEL, locale), "tabindex": "0"}
        return as_js(
            [
                self._state.phrases.of(as_js(phrases)),
                self._editor_view.contentAttributes.of(as_js(attributes)),
            ]
        )

    def _focus_at_end(self) -> None:
        self._view.dispatch(selection=as_js({"anchor": self._view.state.doc.length}))
        self._view.focus()

    def _mark(self, source: SourceFile) -> None:
        before, self._marked, doc = self._marked, source, self._view.state.doc
        has_marks = any(s.line or s.breakpoints or s.errors for s in (before, source))
        if source.id == before.id and not has_marks:
            return
        effects = [self._marks.effect_for(source, doc)]
        has_moved = (source.id, source.line, True) != (before.id, before.line, before.scrolls)
        if source.scrolls and has_moved and 0 < source.line <= doc.lines:
            start = getattr(doc.line(source.line), "from")
            effects.append(self._editor_view.scrollIntoView(start, yMargin=MARGIN))
        self._view.dispatch(effects=to_js(effects))

    def _open(self, file: str, text: str) -> None:
        view = self._view
        scroll = view.scrollSnapshot()
        self._hidden[self._file] = _HiddenFile(
            self._text, view.state, scroll, self._syntax, self._phrased_in
        )
        self._file, self._text = file, text
        # If another browser tab has changed the file, undo must not take that work back.
        if (hidden := self._hidden.pop(file, None)) and hidden.text == text:
            view.setState(hidden.state)
            view.dispatch(effects=hidden.scroll)
            self._syntax, self._phrased_in = hidden.syntax, hidden.locale
        else:
            self._syntax, self._phrased_in = self._source.syntax, self._locale
            extensions = [
                self._language.of(self._syntaxes[self._syntax]),
                self._phrases.of(self._phrases_in(self._locale)),
                *self._extensions,
            ]
            view.setState(self._state.create(as_js({"doc": text, "extensions": extensions})))
            view.scrollDOM.scrollTo(0, 0)

    def _start(self) -> None:
        self._has_failed, self._failure.hidden = False, True
        self._loading = asyncio.ensure_future(self._load())

    async def _load(self) -> None:
        try:
            packages = await import_code_mirror(await site_files.read(site_files.EDITOR))
        except JsException:
            self._has_failed, self._failure.hidden = True, False
            return
        self._state, self._editor_view = packages.state.EditorState, packages.view.EditorView
        self._marks = Marks(packages)
        self._language = packages.state.Compartment.new()
        self._phrases = packages.state.Compartment.new()
        self._syntaxes = {
            syntax: as_js(syntaxes.extensions(packages, syntax, self._suggest))
            for syntax in get_args(Syntax)
        }
        self._extensions = self._extensions_from(packages)
        # In a shadow root its styles need no <style> element, which the page's policy forbids.
        root = self._element.attachShadow(mode="open")
        self._view = self._editor_view.new(parent=root, root=root)
        self.show(self._source, self._locale)

    def _extensions_from(self, packages: CodeMirror) -> list[Any]:
        language, search, view = packages.language, packages.search, packages.view
        on_number = {
            "mousedown": create_proxy(lambda _, line, __: self._toggle(getattr(line, "from")))
        }
        on_key = create_proxy(lambda editor: self._toggle(editor.state.selection.main.head))
        return [
            *keyboard.extensions(packages),
            *theme.extensions(packages),
            *self._marks.extensions,
            view.EditorView.updateListener.of(create_proxy(self._hear)),
            view.keymap.of(as_js([{"key": "F9", "run": on_key}])),
            view.lineNumbers(as_js({"domEventHandlers": on_number})),
            view.EditorView.scrollHandler.of(create_proxy(_centre_the_line)),
            view.highlightActiveLineGutter(),
            view.highlightSpecialChars(),
            language.bracketMatching(),
            language.foldGutter(),
            search.highlightSelectionMatches(),
            view.keymap.of(search.searchKeymap.concat(language.foldKeymap)),
        ]

    def _suggest(self, before: str, after: str) -> Sequence[Suggestion]:
        found = self._source.suggest(before, after)
        return [each._replace(help=said(each.help, self._locale)) for each in found]

    def _toggle(self, position: int) -> bool:
        self._on_breakpoint(self._view.state.doc.lineAt(position).number)
        return True

    def _hear(self, update: Any) -> None:
        if not update.docChanged:
            return
        before, self._text = self._text, update.state.doc.toString()
        if not self._on_edit(before, self._text):
            self._text = before
            self._view.setState(update.startState)
