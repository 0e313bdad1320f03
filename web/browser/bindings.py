"""Showing a view in the HTML.

An attribute such as `data-text="status.text"` ties an element to a field of the view; a leading `!`
negates it. Only values that changed are written, and text is only ever set as text. This is
where a message is worded in the player's language.
"""

import asyncio
import re
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import zip_longest
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from js import document

from engine import svg
from engine.locales import Locale
from engine.messages import said
from engine.picture import Scene
from web.browser.qr_code import QrCode
from web.browser.typing_guard import is_composing
from web.shell.screen import Item

Setter: TypeAlias = Callable[[Any, Any], object]
WordingSetter: TypeAlias = Callable[[Any, Any, Locale], object]

# Each of these sets the direction of all that follows it. Arabic and Hebrew need none of them.
_DIRECTION_CONTROL = re.compile("[\u202a-\u202e\u2066-\u2069]")
# A field's value is not among these, since it is the player's own.
_WORDED = ("text", "placeholder", "label", "picture", "list")
_UNSHOWN = object()
_UNFILLED = Item("", _UNSHOWN)


def _field(part: Any, name: str) -> object:
    if part is None:
        return None
    return part[name] if isinstance(part, dict) else getattr(part, name)


def _text(value: object) -> str:
    return "" if value is None else str(value)


def _wording(value: object) -> str:
    """All the page's words come through here, so no name can reverse the sentence that it is in."""
    return _DIRECTION_CONTROL.sub("", _text(value))


def _set_text(element: Any, value: object) -> None:
    """A new node would make the browser search the whole page again for each `:has()` rule."""
    text, node = _wording(value), element.firstChild
    if text and node and node.nodeName == "#text" and not node.nextSibling:
        node.data = text
    else:
        element.textContent = text


def _set_attribute(element: Any, name: str, value: str) -> None:
    if value:
        element.setAttribute(name, value)
    else:
        element.removeAttribute(name)


def _set_picture(element: Any, scene: Scene | None, locale: Locale) -> None:
    """`element` is an <svg>."""
    element.replaceChildren()
    if scene is None:
        return
    element.setAttribute("viewBox", svg.view_box(scene))
    for tag, attributes, text in svg.of_scene(scene):
        part = element.appendChild(document.createElementNS(element.namespaceURI, tag))
        for name, value in attributes.items():
            part.setAttribute(name, value)
        if text:
            part.textContent = said(text, locale)


# These three set the default too, which is what a form returns to when its dialog opens.
def _set_value(element: Any, value: object) -> None:
    shown = (value or 0) if element.localName == "progress" else _text(value)
    if not is_composing(element):
        element.value = shown
    element.defaultValue = shown


def _set_checked(element: Any, value: object) -> None:
    element.checked = element.defaultChecked = bool(value)


def _set_selected(option: Any, value: object) -> None:
    option.selected = option.defaultSelected = bool(value)


def _set_enabled(element: Any, is_enabled: object) -> None:
    # `disabled` would throw a keyboard user's focus away on the last undo.
    _set_attribute(element, "aria-disabled", "" if is_enabled else "true")


def _take_focus(element: Any, request: object) -> None:
    """It waits for the rest of the view, which may be what brings the element into sight."""
    if request:
        asyncio.get_event_loop().call_soon(element.focus)


# They are applied in this order, because a range needs its limit before its value.
_SETTERS: MappingProxyType[str, Setter] = MappingProxyType(
    {
        "show": lambda element, value: setattr(element, "hidden", not value),
        "text": _set_text,
        "name": lambda element, value: setattr(element, "name", value),
        "required": lambda element, value: setattr(element, "required", bool(value)),
        "max": lambda element, value: setattr(element, "max", value or 1),
        "value": _set_value,
        "placeholder": lambda element, value: setattr(element, "placeholder", value),
        "checked": _set_checked,
        "flag": lambda element, value: element.toggleAttribute("data-on", bool(value)),
        "unseen": lambda element, value: element.classList.toggle("unseen", bool(value)),
        "label": lambda element, value: element.setAttribute("aria-label", _wording(value)),
        "path": lambda element, value: element.setAttribute("d", _text(value)),
        "sort": lambda element, value: _set_attribute(element, "aria-sort", _text(value)),
        "href": lambda element, value: _set_attribute(element, "href", _text(value)),
        "enable": _set_enabled,
        "focus": _take_focus,
    }
)


class _Row:
    """An `Item` in a copy of a list's template. Finding the parts is slow, so is done once."""

    def __init__(self, element: Any) -> None:
        self.element, self._item = element, _UNFILLED
        self._controls = [*element.querySelectorAll("button, a")] or [element]
        self._control = self._controls[0]
        self._text = element.querySelector(".text") or self._control
        self._detail, self._bar = map(element.querySelector, (".detail", "progress"))
        self._picture = element.querySelector(".picture")
        self._locale: Locale | None = None
        self._cells = [*element.querySelectorAll(".cell")]

    def show(self, item: Item, locale: Locale) -> None:
        item = item._replace(
            text=said(item.text, locale),
            detail=said(item.detail, locale),
            label=said(item.label, locale),
            cells=tuple(said(cell, locale) for cell in item.cells),
        )
        before, self._item, control = self._item, item, self._control
        if item.text != before.text:
            _set_text(self._text, item.text)
            # Without a description, every row's Delete would sound the same.
            for other in self._controls[1:]:
                _set_attribute(other, "aria-description", _wording(item.text))
        if item.detail != before.detail and self._detail:
            _set_text(self._detail, item.detail)
        if item.cells != before.cells:
            for cell, text in zip_longest(self._cells, item.cells):
                _set_text(cell, text)
        self._show_look(item, before)
        if self._picture and (item.picture != before.picture or locale is not self._locale):
            _set_picture(self._picture, item.picture, locale)
        self._locale = locale
        if item.label != before.label:
            _set_attribute(control, "aria-label", _wording(item.label))
        if item.value != before.value:
            self._set_value(_text(item.value))
        if item.share != before.share or before is _UNFILLED:
            self._set_share(item.share)
        if item.current != before.current or before is _UNFILLED:
            self._set_current(is_current=item.current)

    def _show_look(self, item: Item, before: Item) -> None:
        if item.tone != before.tone:
            _set_attribute(self._control, "data-tone", item.tone)
            if self.element.localName == "tr":
                _set_attribute(self.element, "data-tone", item.tone)
        if item.icon != before.icon:
            _set_attribute(self._control, "data-icon", item.icon)

    def _set_value(self, value: str) -> None:
        for control in self._controls:
            if control.localName == "a":
                _set_attribute(control, "href", value)
            else:
                control.setAttribute("value", value)

    def _set_share(self, share: float) -> None:
        if self._bar:
            self._bar.value = share
        elif share or self.element.hasAttribute("style"):
            self.element.style.setProperty("--share", share)

    def _set_current(self, *, is_current: bool) -> None:
        control = self._control
        if control.localName == "option":
            _set_selected(control, is_current)
        elif control.hasAttribute("aria-pressed"):
            control.setAttribute("aria-pressed", is_current)
        else:
            _set_attribute(control, "aria-current", "true" if is_current else "")


class _List:
    """An element whose children are copies of a template, one for each item.

    The items are `Item`s, unless the template has a `data-view` and bindings of its own.
    """

    def __init__(self, element: Any) -> None:
        template = document.getElementById(element.dataset.row)
        self._template = template.content.firstElementChild
        self._make_row = Bindings if template.hasAttribute("data-view") else _Row
        self._follows = element.hasAttribute("data-follow")
        self._rows: list[_Row | Bindings] = []
        self._items: Sequence[Any] = ()
        self._locale: Locale | None = None

    def show(self, element: Any, items: Sequence[Any] | None, locale: Locale) -> None:
        items = items or ()
        if locale is not self._locale:
            self._items, self._locale = (), locale
        while len(self._rows) > len(items):
            self._rows.pop().element.remove()
        while len(self._rows) < len(items):
            self._rows.append(self._make_row(element.appendChild(self._template.cloneNode(True))))
        for row, item, before in zip_longest(self._rows, items, self._items[: len(items)]):
            if item is not before:
                row.show(item, locale)
        self._items = items
        if self._follows and items:
            current = element.querySelector("[aria-current]") or element.firstElementChild
            current.scrollIntoView(block="nearest", inline="center")


def _setter(kind: str, element: Any) -> WordingSetter:
    if kind == "list":
        return _List(element).show
    if kind == "picture":
        return _set_picture
    set_value = QrCode() if kind == "qr-code" else _SETTERS[kind]
    if kind in _WORDED:
        return lambda element, value, locale: set_value(element, said(value, locale))
    return lambda element, value, _: set_value(element, value)


class _Target(NamedTuple):
    element: Any
    setter: WordingSetter
    is_negated: bool
    is_worded: bool


class Bindings:
    def __init__(self, root: Any, within: str = "*") -> None:
        """Binds the elements under `root` that match the selector `within`."""
        self.element = root
        self._targets: dict[tuple[str, ...], list[_Target]] = {}
        self._shown: dict[tuple[str, ...], object] = {}
        self._locale: Locale | None = None
        for kind in (*_SETTERS, "picture", "list", "qr-code"):
            for element in root.querySelectorAll(f"{within}[data-{kind}]"):
                name = element.getAttribute(f"data-{kind}")
                setter = _setter(kind, element)
                target = _Target(element, setter, name.startswith("!"), kind in _WORDED)
                path = tuple(name.removeprefix("!").split("."))
                self._targets.setdefault(path, []).append(target)

    def show(self, view: object, locale: Locale) -> None:
        is_new_locale, self._locale = locale is not self._locale, locale
        for path, targets in self._targets.items():
            value = reduce(_field, path, view)
            has_changed = value != self._shown.get(path, _UNSHOWN)
            if not (has_changed or is_new_locale):
                continue
            self._shown[path] = value
            for element, setter, is_negated, is_worded in targets:
                if has_changed or is_worded:
                    setter(element, not value if is_negated else value, locale)
