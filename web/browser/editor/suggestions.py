"""The list that opens as a name is typed. It types nothing unless a line of it is picked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from js import RegExp
from pyodide.ffi import create_proxy

from web.browser.editor.indentation import is_in_code
from web.browser.editor.keyboard import around
from web.browser.editor.modules import CodeMirror, as_js
from web.shell.screen import Suggestion


def suggesting(
    packages: CodeMirror, suggest: Callable[[str, str], Sequence[Suggestion]]
) -> list[Any]:
    """`suggest` is given the text before the cursor and after it."""
    word = RegExp.new(r"\w*$")
    # A line shows more than its name, but begins with it, so the letters that match are the same.
    keep_match = create_proxy(lambda _, matched=None: matched or as_js([]))

    def from_the_screen(context: Any) -> Any:
        if not (found := suggest(*around(context.state, context.pos))):
            return None
        options = [
            {"label": each.name, "displayLabel": each.name + each.signature, "detail": each.help}
            for each in found
        ]
        start = getattr(context.matchBefore(word), "from")
        valid_for = RegExp.new(r"^\w*$")
        return as_js(
            {"from": start, "options": options, "validFor": valid_for, "getMatch": keep_match}
        )

    python = packages.python
    sources = (from_the_screen, python.localCompletionSource, python.globalCompletion)
    in_code = as_js([create_proxy(partial(_if_in_code, source)) for source in sources])
    tab = {"key": "Tab", "run": packages.autocomplete.acceptCompletion}
    return [
        # With a line picked as the list opens, Enter and Tab would take it.
        packages.autocomplete.autocompletion(selectOnOpen=False, icons=False, override=in_code),
        packages.view.keymap.of(as_js([tab])),
        packages.view.EditorView.updateListener.of(create_proxy(_let_the_list_take_focus)),
    ]


def _if_in_code(source: Callable[[Any], Any], context: Any) -> Any:
    """CodeMirror's own test misses a string that has yet to be closed."""
    return source(context) if is_in_code(context.state.sliceDoc(0, context.pos)) else None


def _let_the_list_take_focus(update: Any) -> None:
    """It scrolls, and whatever scrolls must be able to take the keyboard's focus."""
    if names := update.view.dom.querySelector("[role=listbox]"):
        names.tabIndex = 0
