"""The HTML names fields, actions and dialogs, where mypy cannot see a slip. These tests can."""

import types
import typing
from enum import Enum

import pytest

from engine.addresses import Address
from tests.app.markup import ELEMENTS, VIEWS, having
from web.app.core import controls
from web.app.core.actions import DataAction, Dialog, Press
from web.app.core.view import Item
from web.app.page_view import PageView

ACTIONS = controls.kinds()
BINDINGS = (
    "show",
    "text",
    "max",
    "value",
    "placeholder",
    "checked",
    "selected",
    "flag",
    "label",
    "path",
    "enable",
    "list",
)
MARKS = ("action", "row", "view", "repeats", "follow", "clear", "in-menu", "row-button")


def type_of(view, path):
    for name in path.removeprefix("!").split("."):
        view = typing.get_type_hints(view, localns={"AnyGame": object})[name]
        if typing.get_origin(view) in (typing.Union, types.UnionType):
            view = typing.get_args(view)[0]
    return view


def test_every_data_attribute_is_a_known_kind():
    used = {name for element in ELEMENTS for name in element.attributes if name.startswith("data-")}
    assert used == {f"data-{kind}" for kind in (*BINDINGS, *MARKS)}


@pytest.mark.parametrize("kind", BINDINGS)
def test_every_binding_names_a_field_of_its_view(kind):
    for element, path in having(f"data-{kind}"):
        holds_items = typing.get_args(type_of(element.view, path)) == (Item,)
        assert holds_items or kind != "list", path


def test_every_field_of_a_view_is_shown():
    shown = set()
    for element, path in (pair for kind in BINDINGS for pair in having(f"data-{kind}")):
        view = element.view
        for name in path.removeprefix("!").split("."):
            shown.add((view, name))
            view = type_of(view, name)
    fields = {(view, name) for view in VIEWS.values() for name in typing.get_type_hints(view)}
    read_by_python = {
        (PageView, name) for name in ("scene", "switches_on", "dialog", "dialog_view")
    }
    assert fields - shown == read_by_python


def test_no_two_actions_share_a_name():
    assert len(ACTIONS) == len(DataAction.__subclasses__())


def test_every_control_makes_its_action():
    for element, name in having("data-action"):
        fields = () if name in Press.__members__ else ACTIONS[name].fields()
        if element.tag == "form":
            inputs = (
                e.attributes.get("name") for e in ELEMENTS if any(a is element for a in e.ancestors)
            )
            assert set(filter(None, inputs)) == {field.name for field in fields}, name
        elif "value" in element.attributes:
            assert isinstance(
                *vars(controls.action_for(name, element.attributes["value"])).values(), Enum
            )
        else:
            assert len(fields) <= 1, name


def test_every_dialog_is_where_its_button_is():
    dialogs = {(e.attributes["id"], home(e)) for e in ELEMENTS if e.tag == "dialog"}
    assert {name for name, _ in dialogs} == {*Dialog, "question"}
    for element, action in having("data-action"):
        if action == "OpenDialog":
            assert dialogs & {(element.attributes["value"], at) for at in (home(element), None)}


def home(element):
    """The view of the mode whose HTML it is in."""
    return next((e.view for e in element.ancestors if e.tag == "template"), None)


def test_every_list_has_a_row_and_every_link_an_address():
    rows = {name for element, name in having("id") if element.tag == "template"} - {"worker-frame"}
    assert {name for _, name in having("data-row")} == rows
    for _, address in having("href"):
        assert not address.startswith("#") or str(Address.read(address)) == address
