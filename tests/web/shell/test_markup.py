"""The HTML names fields, actions and dialogs, where mypy cannot see a slip. These tests can."""

import inspect
import re
import types
import typing
from collections.abc import Mapping

import pytest

from engine.addresses import Address
from tests.support import ROOT
from tests.web.markup import CLASSES, ELEMENTS, MODULES, ROW_VIEWS, VIEWS, having
from web.shell.actions import Action
from web.shell.modes import mode_at
from web.shell.page_view import PageView
from web.shell.screen import Item

METHODS = [
    (name.removeprefix("do_"), method)
    for each in CLASSES
    for name, method in vars(each).items()
    if name.startswith("do_")
]
OPENED = ROOT / "engine/lab/opened.py"
SOURCE = "".join(path.read_text() for path in (ROOT / "web").rglob("*.py"))
BINDINGS = (
    "show",
    "text",
    "name",
    "required",
    "max",
    "value",
    "placeholder",
    "checked",
    "flag",
    "unseen",
    "label",
    "path",
    "sort",
    "href",
    "picture",
    "qr-code",
    "enable",
    "focus",
    "list",
)
MARKS = ("action", "row", "view", "repeats", "follow", "clear", "in-menu", "row-button", "icon")
MARKS += ("context",)


def type_of(view, path):
    for name in path.removeprefix("!").split("."):
        if typing.get_origin(view) is dict:
            return typing.get_args(view)[1]
        if isinstance(member := getattr(view, name, None), property):
            return typing.get_type_hints(member.fget)["return"]
        view = typing.get_type_hints(view)[name]
        if typing.get_origin(view) in (typing.Union, types.UnionType):
            view = typing.get_args(view)[0]
    return view


def test_every_data_attribute_is_a_known_kind():
    used = {name for element in ELEMENTS for name in element.attributes if name.startswith("data-")}
    assert used == {f"data-{kind}" for kind in (*BINDINGS, *MARKS)}


@pytest.mark.parametrize("kind", BINDINGS)
def test_every_binding_names_a_field_of_its_view(kind):
    for element, path in having(f"data-{kind}"):
        held = typing.get_args(type_of(element.view, path))
        if kind == "list":
            assert held == (ROW_VIEWS.get(element.attributes["data-row"], Item),), path


def test_every_field_of_a_view_is_shown():
    shown = set()
    for element, path in (pair for kind in BINDINGS for pair in having(f"data-{kind}")):
        view = element.view
        for name in path.removeprefix("!").split("."):
            shown.add((view, name))
            view = type_of(view, name)
    fields = {(view, name) for view in VIEWS.values() for name in typing.get_type_hints(view)}
    read_by_python = {
        (PageView, name)
        for name in ("locale", "scene", "notice", "switches_on", "dialog", "dialog_view")
    }
    assert fields - shown == read_by_python


def parameters_of(name):
    """Those of each method that carries out an action, without `self`."""
    signatures = (inspect.signature(method) for action, method in METHODS if action == name)
    return [[*signature.parameters.values()][1:] for signature in signatures]


def test_every_control_fits_a_method():
    for element, name in having("data-action"):
        fields = {e.attributes["name"] for e in element.descendants if "name" in e.attributes}
        fits = name == "confirm"  # The app sees to this one before it looks for a method.
        for parameters in parameters_of(name):
            named = {p.name for p in parameters if p.kind is not p.VAR_KEYWORD}
            if element.tag != "form":
                fits |= len(parameters) <= 1
            else:
                fits |= named == fields if len(named) == len(parameters) else named <= fields
        assert fits, name


def test_every_action_that_python_names_has_a_method_and_every_method_an_action():
    key_maps = [v for owner in (*MODULES, *CLASSES) for v in vars(owner).values()]
    keys = (a for each in key_maps if isinstance(each, Mapping) for a in each.values())
    named = {action.name for action in keys if isinstance(action, Action)}
    named |= set(re.findall(r'(?:Action|\.use)\("(\w+)"', SOURCE))
    named |= {f"open_{kind}" for kind in re.findall(r'kind: \S+ = "(\w+)"', OPENED.read_text())}
    named |= {name for _, name in having("data-action")} - {"confirm"}
    assert named == {name for name, _ in METHODS}


def test_every_dialog_is_opened_and_is_where_its_button_is():
    dialogs = {(e.attributes["id"], home(e)) for e in ELEMENTS if e.tag == "dialog"}
    opened = {"question", *re.findall(r'(?:Dialog|__init__)\("(\w+)"', SOURCE)}
    opened |= {"asking", *re.findall(r'Asking\(.*name="(\w+)"', SOURCE)}
    for element, action in having("data-action"):
        if action == "open_dialog":
            opened.add(name := element.attributes["value"])
            assert dialogs & {(name, at) for at in (home(element), None)}
    assert opened == {name for name, _ in dialogs}


def test_no_id_is_in_the_document_twice():
    """A mode's own elements are there only while it is in view."""
    ids = [(name, home(element)) for element, name in having("id")]
    assert len(set(ids)) == len(ids)
    assert [name for name, at in ids if at and (name, None) in ids] == []


def home(element):
    """The view of the mode whose HTML it is in."""
    templates = (e for e in element.ancestors if e.tag == "template" and "id" not in e.attributes)
    return next((template.view for template in templates), None)


def test_every_list_has_a_row_and_every_link_an_address():
    rows = {name for element, name in having("id") if element.tag == "template"} - {"worker-frame"}
    assert {name for _, name in having("data-row")} == rows
    for _, address in having("href"):
        if address.startswith("#"):
            assert str(Address.read(address)) == address
            mode_at(Address.read(address))
    for route in re.findall(r'Address\("([\w/]+)"', SOURCE):
        mode_at(Address(route))


def test_no_has_rule_names_what_a_new_grade_changes():
    """The browser would search the whole page again for each result that is filed."""
    sheets = "".join(path.read_text() for path in (ROOT / "web").rglob("*.css"))
    assert re.findall(r":has\([^(){]*\[(?:data-tone|data-icon|aria-label)\b", sheets) == []
