"""index.html and the screens are tied by names alone, so a slip in one would fail silently."""

import re

from tests.support import ROOT

HTML = (ROOT / "index.html").read_text() + (ROOT / "web/dialogs.html").read_text()
PYTHON = "".join(path.read_text() for path in (ROOT / "web" / "app").rglob("*.py"))


def test_every_control_has_an_action():
    actions = set(re.findall(r'data-action="(\w+)"', HTML))
    assert actions - set(re.findall(r"def do_(\w+)", PYTHON)) == set()


def test_every_dialog_button_has_a_dialog_and_every_list_a_template():
    assert set(re.findall(r'data-action="dialog" value="(\w+)"', HTML)) == set(
        re.findall(r'data-open="dialog_(\w+)"', HTML)
    )
    assert set(re.findall(r'data-row="([\w-]+)"', HTML)) <= set(
        re.findall(r'<template id="([\w-]+)"', HTML)
    )
