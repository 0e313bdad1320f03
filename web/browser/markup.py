"""Bringing the document into line with a page view: its fields, its mode's HTML and its dialog."""

from functools import cache
from typing import Any, NamedTuple

from js import document, language

from engine.locales import Locale
from web.browser.bindings import Bindings
from web.shell.page_view import PageView

OUTSIDE_VIEWS = ":not([data-view] *)"
SWITCHES = "[data-action=toggle]:is([aria-pressed], [type=checkbox])"


class _ModeMarkup(NamedTuple):
    controls: Any
    tools: Any
    bindings: list[Bindings]  # for the screen's view, and then for any inset
    dialogs: dict[str, Bindings]  # for those of its dialogs that have a view of their own


class Markup:
    def __init__(self) -> None:
        self._page = Bindings(document, OUTSIDE_VIEWS)
        # A mode's elements are kept, and the code editor with them.
        self._modes: dict[tuple[str, ...], _ModeMarkup] = {}
        self._locale: Locale | None = None
        self._dialog_bindings = cache(lambda name: Bindings(document.getElementById(name)))
        self._dialog_status = document.getElementById("dialog-status")
        self._question = document.getElementById("question")
        self._in_menu = [(e, e.parentElement) for e in document.querySelectorAll("[data-in-menu]")]
        self._mode: _ModeMarkup | None = None
        self._switches_on: object = None
        self._command_use: object = None
        self._dialog: Any = None
        self._is_won = False

    def show(self, view: PageView) -> None:
        views = [each for each in (view.screen.view, view.screen.inset) if each is not None]
        self._show_language(view.locale)
        mode = self._mode_for(*(type(each).__name__ for each in views))
        focused = document.activeElement
        was_control = focused.matches(":is(.controls, .pad) :is(button, a):not(dialog *)")
        leaves_by_dialog = self._dialog is not None and mode is not self._mode
        if not view.question:
            self._question.close()
        if self._dialog and (self._dialog.id != view.dialog or mode is not self._mode):
            self._close()
        follows_another = self._mode is not None and mode is not self._mode
        if mode is not self._mode:
            self._mode, self._switches_on = mode, None
            document.getElementById("controls").replaceChildren(mode.controls)
            document.getElementById("tools").replaceChildren(mode.tools)
        if (use := (mode, view.screen.command_example)) != self._command_use:
            self._command_use = use  # An unsent line was meant for something else.
            document.querySelector(".command").reset()
        self._page.show(view, view.locale)
        for bindings, each in zip(mode.bindings, views, strict=True):
            bindings.show(each, view.locale)
        if view.dialog and view.dialog_view is not None:
            bindings = mode.dialogs.get(view.dialog) or self._dialog_bindings(view.dialog)
            bindings.show(view.dialog_view, view.locale)
        if view.switches_on != self._switches_on:
            self._switches_on = view.switches_on
            for switch in document.querySelectorAll(SWITCHES):
                _set_switch(switch, is_on=switch.value in view.switches_on)
        if view.dialog and not self._dialog:
            self._open(document.getElementById(view.dialog))
        if view.question and not self._question.open:
            self._question.showModal()
        has_gone = was_control and (not focused.isConnected or focused.closest("[hidden]"))
        self._free_enter(focused, is_won=view.screen.win is not None)
        # If the focus went back to a dialog's button, Enter would open the dialog again.
        if has_gone or (leaves_by_dialog and not view.dialog) or (follows_another and _is_adrift()):
            _focus_on_screen()

    def has_lost(self, dialog: Any) -> bool:
        """Whether the browser has closed the dialog that should be open."""
        return bool(dialog == self._dialog and not dialog.open)

    def _mode_for(self, *view_names: str) -> _ModeMarkup:
        if view_names not in self._modes:
            self._modes[view_names] = _mode(*view_names)
        return self._modes[view_names]

    def _show_language(self, locale: Locale) -> None:
        """This translates the words that stand in the HTML. The bindings word the rest."""
        if locale is self._locale:
            return
        self._locale = locale
        language.show(locale.code)
        for mode in self._modes.values():
            if mode is not self._mode:
                language.translate(mode.controls)
                language.translate(mode.tools)

    def _free_enter(self, focused: Any, *, is_won: bool) -> None:
        """When a win comes, Enter means Next, whichever control was pressed last."""
        was_won, self._is_won = self._is_won, is_won
        if is_won and not was_won and focused.matches(":is(a, button, input):not(dialog *)"):
            focused.blur()

    def _open(self, dialog: Any) -> None:
        self._dialog = dialog
        for form in dialog.querySelectorAll("form"):
            form.reset()  # This clears whatever was typed and abandoned last time.
        if menu := dialog.querySelector("#menu"):
            menu.append(*(element for element, home in self._in_menu if not home.offsetParent))
        dialog.append(self._dialog_status)
        dialog.showModal()
        dialog.scrollTop = 0

    def _close(self) -> None:
        dialog, self._dialog = self._dialog, None
        dialog.close()
        for element, home in self._in_menu:
            if element.parentElement != home:
                home.append(element)


def _is_adrift() -> bool:
    """Whether the focus is on nothing, or on something that is no longer shown."""
    focused = document.activeElement
    return bool(focused == document.body or not focused.getClientRects().length)


def _focus_on_screen() -> None:
    """The board takes the focus. Where there is none, the screen's heading does."""
    for selector in ("#board", "#controls h2", ".task h2"):
        element = document.querySelector(selector)
        if element and element.getClientRects().length:
            if not element.hasAttribute("tabindex"):
                element.tabIndex = -1
            element.focus(preventScroll=True)
            return


def _marked(view_name: str) -> Any:
    return document.querySelector(f"[data-view={view_name}]")


def _mode(*view_names: str) -> _ModeMarkup:
    """Copies a view's template. An inset's elements each go where the <slot> of their name is."""
    content, *insets = copies = [document.importNode(_marked(n).content, True) for n in view_names]
    bindings = [Bindings(copy, OUTSIDE_VIEWS) for copy in copies]
    for element in [element for inset in insets for element in inset.children]:
        content.querySelector(f"slot[name={element.slot}]").before(element)
    for slot in content.querySelectorAll("slot"):
        slot.remove()
    dialogs = {each.id: Bindings(each) for each in content.querySelectorAll("dialog[data-view]")}
    return _ModeMarkup(content.firstElementChild, content.lastElementChild, bindings, dialogs)


def _set_switch(switch: Any, *, is_on: bool) -> None:
    if switch.localName == "input":
        switch.checked = is_on
    else:
        switch.setAttribute("aria-pressed", is_on)
