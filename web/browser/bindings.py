"""Showing a view in the HTML.

An attribute such as `data-text="status.text"` ties an element to a field of the view; a leading `!`
negates it. Only values that changed are written, and text is only ever set as text.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import zip_longest
from types import MappingProxyType
from typing import Any, TypeAlias

from js import document

from web.app.core.view import Item

Setter: TypeAlias = Callable[[Any, Any], object]

_UNSHOWN = object()


def _text(value: object) -> str:
    return "" if value is None else str(value)


def _set_attribute(element: Any, name: str, value: str) -> None:
    if value:
        element.setAttribute(name, value)
    else:
        element.removeAttribute(name)


# These three set the default too, which is what a form returns to when its dialog opens.
def _set_value(element: Any, value: object) -> None:
    element.value = element.defaultValue = (
        (value or 0) if element.localName == "progress" else _text(value)
    )


def _set_checked(element: Any, value: object) -> None:
    element.checked = element.defaultChecked = bool(value)


def _set_selected(option: Any, value: object) -> None:
    option.selected = option.defaultSelected = bool(value)


def _set_enabled(element: Any, is_enabled: object) -> None:
    # Not `disabled`, which would throw a keyboard user's focus away on the last undo.
    _set_attribute(element, "aria-disabled", "" if is_enabled else "true")


# In this order: a range needs its limit before its value.
_SETTERS: MappingProxyType[str, Setter] = MappingProxyType(
    {
        "show": lambda element, value: setattr(element, "hidden", not value),
        "text": lambda element, value: setattr(element, "textContent", _text(value)),
        "max": lambda element, value: setattr(element, "max", value or 1),
        "value": _set_value,
        "placeholder": lambda element, value: setattr(element, "placeholder", value),
        "checked": _set_checked,
        "selected": _set_selected,
        "flag": lambda element, value: element.toggleAttribute("data-on", bool(value)),
        "label": lambda element, value: element.setAttribute("aria-label", value),
        "enable": _set_enabled,
    }
)


class _List:
    """An element whose children are copies of a template, one for each item."""

    def __init__(self, element: Any) -> None:
        self._template = document.getElementById(element.dataset.row).content.firstElementChild
        self._follows = element.hasAttribute("data-follow")
        self._shown: Sequence[Item] = ()

    def __call__(self, element: Any, items: Sequence[Item] | None) -> None:
        before, self._shown = self._shown, items or ()
        for _extra in before[len(self._shown) :]:
            element.lastElementChild.remove()
        for index, item in enumerate(self._shown):
            if index >= len(before):
                element.append(self._template.cloneNode(True))
            elif item == before[index]:
                continue
            _fill(
                element.children.item(index),
                item,
                before[index] if index < len(before) else Item(""),
            )
        if self._follows and items:
            current = element.querySelector("[aria-current]") or element.firstElementChild
            current.scrollIntoView(block="nearest", inline="center")


def _fill(row: Any, item: Item, before: Item) -> None:
    controls = [*row.querySelectorAll("button, a")] or [row]
    control = controls[0]
    (row.querySelector(".text") or control).textContent = item.text
    if detail := row.querySelector(".detail"):
        detail.textContent = item.detail
    for cell, text in zip_longest(row.querySelectorAll(".cell"), item.cells):
        cell.textContent = text or ""
    if bar := row.querySelector("progress"):
        bar.value = item.share
    elif item.share != before.share:
        row.style.setProperty("--share", item.share)
    for each in controls:
        if each.localName == "a":
            _set_attribute(each, "href", _text(item.value))
        else:
            each.setAttribute("value", _text(item.value))
    for other in controls[1:]:  # or every row's Delete would sound the same
        _set_attribute(other, "aria-description", item.text)
    _set_attribute(control, "data-tone", item.tone)
    _set_attribute(control, "aria-label", item.label)
    if control.localName == "option":
        _set_selected(control, item.current)
    elif control.hasAttribute("aria-pressed"):
        control.setAttribute("aria-pressed", item.current)
    else:
        _set_attribute(control, "aria-current", "true" if item.current else "")


class Bindings:
    def __init__(self, root: Any, within: str = "*") -> None:
        """Of the elements under `root` that match the selector `within`."""
        self._targets: dict[tuple[str, ...], list[tuple[Any, Setter, bool]]] = {}
        self._shown: dict[tuple[str, ...], object] = {}
        for kind in (*_SETTERS, "list"):
            for element in root.querySelectorAll(f"{within}[data-{kind}]"):
                name = element.getAttribute(f"data-{kind}")
                setter = _List(element) if kind == "list" else _SETTERS[kind]
                path = tuple(name.removeprefix("!").split("."))
                self._targets.setdefault(path, []).append((element, setter, name.startswith("!")))

    def show(self, view: object) -> None:
        for path, targets in self._targets.items():
            value = reduce(
                lambda part, name: None if part is None else getattr(part, name), path, view
            )
            if value != self._shown.get(path, _UNSHOWN):
                self._shown[path] = value
                for element, setter, is_negated in targets:
                    setter(element, not value if is_negated else value)
