"""The page's HTML as data, and the controls in it that a user could reach."""

import importlib
import pkgutil
from functools import cache, cached_property, reduce

import web
from engine.wings import LAB_MARKUP
from nobrakes.site.screens import lab_screens, page_markup
from tests import html_tree
from web.shell.page_view import PageView

NEED_A_BROWSER = ("web.browser", "web.sitecustomize")
MODULES = [
    importlib.import_module(module.name)
    for module in pkgutil.walk_packages(web.__path__, "web.")
    if not module.name.startswith(NEED_A_BROWSER)
]
CLASSES = {value for m in MODULES for value in vars(m).values() if isinstance(value, type)}
VIEWS = {each.__name__: each for each in CLASSES if each.__name__.endswith("View")}


class Element(html_tree.Element):
    @cached_property
    def lineage(self):
        return self, *reversed(self.ancestors)

    @cached_property
    def view(self):
        name = next(
            (e.attributes["data-view"] for e in self.lineage if "data-view" in e.attributes), None
        )
        return VIEWS[name] if name else PageView

    @cached_property
    def descendants(self):
        return [element for element in ELEMENTS if self in element.ancestors]


ELEMENTS = html_tree.elements_of(page_markup() + lab_screens()[LAB_MARKUP].decode(), Element)


def having(attribute):
    return [(e, e.attributes[attribute]) for e in ELEMENTS if attribute in e.attributes]


ROWS = {name: element.descendants for element, name in having("id") if element.tag == "template"}
ROW_VIEWS = {
    e.attributes["id"]: VIEWS[name]
    for e, name in having("data-view")
    if e.tag == "template" and "id" in e.attributes
}
CONTROLS = [e for e in ELEMENTS if {"data-action", "data-list", "href"} & e.attributes.keys()]


def field(part, name):
    return part[name] if isinstance(part, dict) else getattr(part, name)


def bound(tab, element, kind, default=None):
    """The value that one of an element's bindings has now."""
    if (path := element.attributes.get(f"data-{kind}")) is None:
        return default
    view = next(v for v in (tab.view, tab.mode, tab.inset, tab.dialog) if type(v) is element.view)
    value = reduce(lambda part, name: part and field(part, name), path.lstrip("!").split("."), view)
    return not value if path.startswith("!") else value


@cache
def slots_for(element):
    """An inset's element is shown only if the <slot> that it goes into is."""
    names = {e.attributes.get("slot") for e in element.lineage}
    slots = (e for e, name in having("name") if e.tag == "slot" and name in names)
    return [each for slot in slots for each in slot.lineage]


def is_usable(tab, element):
    front = "question" if tab.view.question else tab.view.dialog
    dialog = next((e.attributes["id"] for e in element.ancestors if e.tag == "dialog"), None)
    is_in_menu = front == "more" and not dialog
    return (
        element.view in (PageView, type(tab.mode), type(tab.inset), type(tab.dialog))
        and (dialog == front or is_in_menu)
        and not any(e.tag == "template" and "id" in e.attributes for e in element.ancestors)
        and all(bound(tab, e, "show", True) for e in (*element.lineage, *slots_for(element)))
        and bound(tab, element, "enable", True)
    )


def text_of(value):
    return "" if value is None else str(value)


def values_of(tab, select):
    items = bound(tab, select, "list")
    options = [
        option.attributes["value"] for option in select.descendants if option.tag == "option"
    ]
    return options or [text_of(item.value) for item in items or ()]


def uses(tab):
    """For each control in view: its element, its action or None for a link, and its values."""
    for element in (element for element in CONTROLS if is_usable(tab, element)):
        attributes = element.attributes
        if "data-action" in attributes:
            values = (
                values_of(tab, element)
                if element.tag == "select"
                else [attributes.get("value", "")]
            )
            yield element, attributes["data-action"], values
        elif attributes.get("href", "").startswith("#/"):
            yield element, None, [attributes["href"]]
        elif (
            values := element.tag != "select"
            and "data-list" in attributes
            and attributes["data-row"] not in ROW_VIEWS
            and values_of(tab, element)
        ):
            for part in ROWS[attributes["data-row"]]:
                if part.tag in ("a", "button"):
                    yield part, part.attributes.get("data-action"), values
