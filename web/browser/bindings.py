"""Showing a panel in the HTML.

An attribute such as `data-text="heading"` ties an element to a name in the panel; a leading `!`
negates it. Only values that changed are written, and text is only ever set as text.
"""

from collections.abc import Callable, Sequence
from types import MappingProxyType
from typing import Any

from js import document

from web.app.view import Item, Panel, PanelValue


def _set_attribute(element: Any, name: str, value: str) -> None:
    if value:
        element.setAttribute(name, value)
    else:
        element.removeAttribute(name)


def _set_value(element: Any, value: PanelValue) -> None:
    element.value = element.defaultValue = value or ("0" if element.localName == "progress" else "")


def _set_checked(element: Any, value: PanelValue) -> None:
    element.checked = element.defaultChecked = bool(value)


def _set_log(element: Any, text: PanelValue) -> None:
    element.textContent = text or ""
    if text:  # measuring lays out the whole page
        element.scrollTop = element.scrollHeight


def _set_open(dialog: Any, is_open: PanelValue) -> None:
    if is_open and not dialog.open:
        for form in dialog.querySelectorAll("form[data-reset]"):
            form.reset()  # whatever was typed and abandoned last time
        dialog.showModal()
    elif not is_open:
        dialog.close()


def _set_enabled(element: Any, is_enabled: PanelValue) -> None:
    # Not `disabled`, which would throw a keyboard user's focus away on the last undo.
    _set_attribute(element, "aria-disabled", "" if is_enabled else "true")


_SETTERS: MappingProxyType[str, Callable[[Any, PanelValue], None]] = MappingProxyType(
    {
        "text": lambda element, value: setattr(element, "textContent", value or ""),
        "max": lambda element, value: setattr(element, "max", value or 1),
        "value": _set_value,
        "placeholder": lambda element, value: setattr(element, "placeholder", value or ""),
        "href": lambda element, value: _set_attribute(element, "href", str(value or "")),
        "checked": _set_checked,
        "show": lambda element, value: setattr(element, "hidden", not value),
        "flag": lambda element, value: element.toggleAttribute("data-on", bool(value)),
        "pressed": lambda element, value: element.setAttribute("aria-pressed", bool(value)),
        "current": lambda element, value: element.setAttribute("aria-current", bool(value)),
        "log": _set_log,
        "enable": _set_enabled,
        "open": _set_open,
    }
)


class _List:
    """An element whose children are copies of a template, one for each item."""

    def __init__(self, element: Any) -> None:
        self._element = element
        self._template = document.getElementById(element.dataset.row).content.firstElementChild
        self._shown: Sequence[Item] = ()

    def __call__(self, _: Any, value: PanelValue) -> None:
        items = () if isinstance(value, str | bool) else value
        rows = self._element.children
        for _extra in self._shown[len(items) :]:
            self._element.lastElementChild.remove()
        for index, item in enumerate(items):
            if index >= len(self._shown):
                self._element.append(self._template.cloneNode(True))
            elif item == self._shown[index]:
                continue
            _fill(rows.item(index), item)
        self._shown = items


def _fill(row: Any, item: Item) -> None:
    control = row.querySelector("button, a") or row
    (row.querySelector(".text") or control).textContent = item.text
    if detail := row.querySelector(".detail"):
        detail.textContent = item.detail
    for cell, text in zip(row.querySelectorAll(".cell"), item.cells, strict=False):
        cell.textContent = text
    _set_attribute(control, "data-tone", item.tone)
    _set_attribute(control, "aria-label", item.label)
    _set_attribute(control, "href" if control.localName == "a" else "value", item.value)
    if control.localName == "option":
        control.defaultSelected = control.selected = item.current
    elif control.hasAttribute("aria-pressed"):
        control.setAttribute("aria-pressed", item.current)
    else:
        _set_attribute(control, "aria-current", "true" if item.current else "")


class Bindings:
    def __init__(self) -> None:
        self._targets: dict[str, list[tuple[Any, Callable[[Any, PanelValue], None], bool]]] = {}
        self._shown: Panel | None = None
        for kind in ("list", *_SETTERS):  # in this order: a range needs its limit before its value
            for element in document.querySelectorAll(f"[data-{kind}]"):
                name = element.getAttribute(f"data-{kind}")
                setter = _List(element) if kind == "list" else _SETTERS[kind]
                target = (element, setter, name.startswith("!"))
                self._targets.setdefault(name.removeprefix("!"), []).append(target)

    def show(self, panel: Panel) -> None:
        before, self._shown = self._shown, panel
        for name, targets in self._targets.items():
            value = panel.get(name, False)
            if before is None or value != before.get(name, False):
                for element, setter, is_negated in targets:
                    setter(element, not value if is_negated else value)
