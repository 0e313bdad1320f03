"""Functions that a program forgets to call."""

import pytest

from engine.lab.programs import api_help, slips, syntax
from engine.lab.programs.built_in import API_FUNCTIONS
from tests.support import ROOT

HEAD = "import API\nfrom API import wallLeft\ndef hop(): pass\n"


@pytest.mark.parametrize(
    ("code", "name"),
    [
        ("if API.wallFront: pass", "API.wallFront"),
        ("while not wallLeft: pass", "wallLeft"),
        ("if API.wallLeft() and (0 or API.wallRight): pass", "API.wallRight"),
        ("API.turnLeft", "API.turnLeft"),
        ("x = 'é' if API.wallFront == True else 0", "API.wallFront"),
        ("x = API.mazeWidth - 1", "API.mazeWidth"),
        ("for x in range(API.mazeWidth): pass", "API.mazeWidth"),
        ("x = [1 for _ in 'ab' if hop]", "hop"),
        ("hop", "hop"),
        ("stack.pop", "stack.pop"),
        ("import API as mouse; mouse.turnLeft", "mouse.turnLeft"),
        ("from API import *; turnRight", "turnRight"),
    ],
)
def test_a_function_without_its_brackets_is_marked(code, name):
    mistake = syntax.first_mistake(HEAD + code)
    assert (mistake.line, code[slice(*mistake.columns)]) == (4, name)
    assert f"“{name}()”" in mistake.message


@pytest.mark.parametrize(
    "code",
    [
        "SENSORS = [API.wallFront, wallLeft]",
        "turn = API.turnLeft if API.wallFront() else API.turnRight",
        "turn = None or API.turnLeft",
        "if turn == API.turnLeft or hop is None: pass",
        "sorted([], key=hop)",
        "def f(hop):\n    if hop: pass",
        "wallLeft = wallLeft()\nif wallLeft: pass",
        "from settings import hop\nif hop: pass",
        "class A:\n    def ready(self): pass\nif ready: pass",
        "@value\ndef ready(): pass\nif ready: pass",
        "if API.DEBUG: pass",
    ],
)
def test_a_function_may_be_used_as_a_value(code):
    assert syntax.first_mistake(HEAD + code) is None


def test_none_of_our_own_programs_has_a_slip():
    assert not any(slips.missing_brackets(path.read_text()) for path in ROOT.glob("mice/*.py"))


def test_a_function_that_only_calls_itself_is_never_called():
    source = "def a(): a()\ndef b(): c()\ndef c(): pass\ndef d(): pass\nmap(d, [])"
    assert [function.name for function in slips.never_called(source)] == ["a", "b"]


def test_every_function_of_the_api_is_known():
    names = api_help.names_in((ROOT / "mice/API.py").read_text())
    assert {each.name for each in names if each.signature} == API_FUNCTIONS


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("moved + 1", "then lost"),
        ("(heading + 1) % 4", "then lost"),
        ("cell == beside(cell, 1)", "write one `=`"),
        ("steps[near] == 1", "write one `=`"),
    ],
)
def test_a_value_that_is_not_stored_is_found(code, words):
    slip = slips.unstored_value(f"def f():\n    {code}\nn + 1")
    assert slip.line == 2
    assert words in slip.message


@pytest.mark.parametrize("code", ["n = n + 1", "hop() + hop()", "print(n == 1)", "if n ="])
def test_a_line_that_may_do_something_is_no_lost_value(code):
    assert slips.unstored_value(code) is None
