"""CodeMirror, loaded when the lab first opens."""

import asyncio
from collections.abc import Callable
from typing import Any, NamedTuple

from js import Object, document
from pyodide.ffi import JsException, create_proxy, to_js

from web.browser import indentation, site_files
from web.browser.modules import import_packages
from web.shell.screen import SourceFile

PACKAGES = (
    "@codemirror/autocomplete",
    "@codemirror/commands",
    "@codemirror/lang-python",
    "@codemirror/language",
    "@codemirror/search",
    "@codemirror/state",
    "@codemirror/view",
)
TAB_COLUMNS = 4
MARGIN = 40  # pixels of code kept in view around the lit line
LIT, BREAKPOINT = "cm-lit", "cm-breakpoint"
THEME = {
    f".cm-line.{LIT}": {"background": "#ffe9a3"},
    ".cm-line": {"position": "relative", "paddingLeft": "16px"},
    ".cm-lineNumbers": {"cursor": "pointer", "minWidth": "36px"},
    f".{BREAKPOINT}::before": {
        "content": "'●'",
        "position": "absolute",
        "left": "3px",
        "color": "#d23434",
    },
}


class _HiddenFile(NamedTuple):
    text: str
    state: Any  # CodeMirror's state holds the cursor and the undo history.
    scroll: Any


def _js(value: object) -> Any:
    return to_js(value, dict_converter=Object.fromEntries)


def _scroll_only_the_code(view: Any, target: Any, options: Any) -> bool:
    """Left to itself, the editor would scroll the page to the lit line too, away from the maze."""
    if options.yMargin != MARGIN:
        return False
    scroller, line = view.scrollDOM, view.lineBlockAt(target.head)
    top, height = scroller.scrollTop, scroller.clientHeight
    if not top + MARGIN <= line.top <= top + height - MARGIN:
        scroller.scrollTop = line.top - height / 2
    return True


def _around(state: Any, position: int) -> tuple[str, str]:
    return state.sliceDoc(0, position), state.sliceDoc(position)


def _step(state: Any) -> str:
    return indentation.step_at(*_around(state, state.selection.main.head))


def _new_line_columns(context: Any, position: int) -> int | None:
    if context.simulatedBreak != position:  # It is not Enter that asks, so CodeMirror may answer.
        return None
    margin = indentation.for_new_line(*_around(context.state, position))
    return len(margin.expandtabs(TAB_COLUMNS))


def _typing(commands: Any, language: Any, state: Any, view: Any) -> list[Any]:
    """What keys and drops do to the text.

    CodeMirror's usual set-up also closes brackets and quotes, and moves a line as it is typed.
    Those are left out, since with them a program does not come out as it was typed.
    """

    def on_tab(editor: Any) -> bool:
        if not editor.state.selection.main.empty:
            return bool(commands.indentMore(editor))
        editor.dispatch(editor.state.replaceSelection(_step(editor.state)))
        return True

    tab = {"key": "Tab", "run": create_proxy(on_tab), "shift": commands.indentLess}
    # The page opens a dropped file. Unless told that, the editor would insert its text too.
    on_drop = create_proxy(lambda event, _: event.dataTransfer.files.length > 0)
    return [
        commands.history(),
        view.drawSelection(),
        view.dropCursor(),
        view.keymap.of(commands.defaultKeymap.concat(commands.historyKeymap, _js(tab))),
        view.EditorView.domEventHandlers(_js({"drop": on_drop})),
        state.EditorState.allowMultipleSelections.of(True),
        state.EditorState.tabSize.of(TAB_COLUMNS),
        language.indentUnit.compute(_js(["doc", "selection"]), create_proxy(_step)),
        language.indentService.of(create_proxy(_new_line_columns)),
    ]


class CodeEditor:
    def __init__(
        self, on_edit: Callable[[str, str], bool], on_breakpoint: Callable[[int], None]
    ) -> None:
        """`on_edit` hears the text before and after, and returns whether it is accepted."""
        self._on_edit, self._on_breakpoint = on_edit, on_breakpoint
        self._element = document.getElementById("editor")  # It leaves the document with its mode.
        self._failure = document.getElementById("editor-failed")
        self._failure.querySelector("button").onclick = create_proxy(lambda _: self._start())
        self._loading: asyncio.Future[None] | None = None
        self._view: Any = None
        self._source = self._marked = SourceFile("", "")
        self._file = self._text = ""
        self._hidden: dict[str, _HiddenFile] = {}

    def show(self, source: SourceFile) -> None:
        self._source = source
        if self._loading is None:
            self._start()
        if self._view is None:
            return
        if (source.id, source.text) != (self._file, self._text):
            self._open(source.id, source.text)
        if source != self._marked:
            self._mark(source)

    def _mark(self, source: SourceFile) -> None:
        before, self._marked, doc = self._marked, source, self._view.state.doc
        if source.id == before.id and not any(s.line or s.breakpoints for s in (before, source)):
            return
        lines = [(source.line, LIT), *((line, BREAKPOINT) for line in source.breakpoints)]
        count = doc.lines
        starts = {n: getattr(doc.line(n), "from") for n, _ in lines if 0 < n <= count}
        ranges = [self._styles[name].range(starts[n]) for n, name in lines if n in starts]
        effects = [self._set_marks.of(self._decoration.set(to_js(ranges), True))]
        has_moved = (source.id, source.line, True) != (before.id, before.line, before.scrolls)
        if source.scrolls and has_moved and source.line in starts:
            effects.append(self._editor_view.scrollIntoView(starts[source.line], yMargin=MARGIN))
        self._view.dispatch(effects=to_js(effects))

    def _marks_after(self, marks: Any, transaction: Any) -> Any:
        given = (e.value for e in transaction.effects if getattr(e, "is")(self._set_marks))
        return next(given, marks.map(transaction.changes))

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
        completion, commands, python, language, search, state, view = modules
        self._state, self._editor_view = state.EditorState, view.EditorView
        self._decoration, self._set_marks = view.Decoration, state.StateEffect.define()
        marks = state.StateField.define(
            create=create_proxy(lambda _: view.Decoration.none),
            update=create_proxy(self._marks_after),
        )
        self._styles = {
            name: view.Decoration.line(_js({"class": name})) for name in (LIT, BREAKPOINT)
        }
        on_number = {
            "mousedown": create_proxy(lambda _, line, __: self._toggle(getattr(line, "from")))
        }
        on_key = create_proxy(lambda editor: self._toggle(editor.state.selection.main.head))
        self._extensions = [
            *_typing(commands, language, state, view),
            python.python(),
            view.EditorView.contentAttributes.of(_js({"aria-label": "Program", "tabindex": "0"})),
            view.EditorView.updateListener.of(create_proxy(self._hear)),
            view.keymap.of(_js([{"key": "F9", "run": on_key}])),
            view.lineNumbers(_js({"domEventHandlers": on_number})),
            view.EditorView.theme(_js(THEME)),
            view.EditorView.scrollHandler.of(create_proxy(_scroll_only_the_code)),
            marks,
            getattr(view.EditorView.decorations, "from")(marks),
            view.highlightActiveLineGutter(),
            view.highlightSpecialChars(),
            language.syntaxHighlighting(language.defaultHighlightStyle),
            language.bracketMatching(),
            language.foldGutter(),
            search.highlightSelectionMatches(),
            view.keymap.of(search.searchKeymap.concat(language.foldKeymap)),
            # Otherwise Enter takes the first suggestion, if the list has had time to open.
            completion.autocompletion(selectOnOpen=False),
        ]
        # In a shadow root its styles need no <style> element, which the page's policy forbids.
        root = self._element.attachShadow(mode="open")
        self._view = view.EditorView.new(parent=root, root=root)
        self.show(self._source)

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
