"""Python's own errors, raised by this Python, come out in plain words."""

import sys
from types import ModuleType

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.lab.programs.explanations import explanation, with_explanation

ERRORS = {
    "if 1 > 0\n    pass": "needs a colon",
    "for x in []\n    pass": "needs a colon",
    "if 1:\n    pass\nelse if 2:\n    pass": "`elif`",
    "if 1:\n    pass\nelse 2 > 1:\n    pass": "takes no condition",
    "x = 1\nelse:\n    pass": "line up with its `if`",
    "def hop:\n    pass": "brackets after the name",
    "x = 1\nif x = 1:\n    pass": "write `==`",
    "while len([]) = 1:\n    pass": "write `==`",
    "x = 1\nif x > 0 and x = 1:\n    pass": "write `==`",
    "1 = x": "must be a variable",
    "print(1\nx = 2": "`(` on this line has no closing",
    "print(1))": "`)` has no opening",
    "x = [1, 2)": "`[` is closed by `)`",
    "print('hi)": "quote mark",
    "print(“hi”)": "straight quote",
    "print 'hi'": "needs brackets",
    "return 1": "inside a function",
    "break": "inside a loop",
    "if 1 && 2:\n    pass": "`and`",
    "x = 1\nx++": "`+= 1`",
    "While True:\n    pass": "small letters",
    "print(1 2)": "comma",
    "whille True:\n    pass": "misspelt",
    "if 1:\npass": "Line 1 ends with a colon",
    "x = 1\n  y = 2": "indented too far",
    "if 1:\n    x = 1\n  y = 2": "does not line up",
    "if 1:\n\tx = 1\n        y = 2": "Tabs and spaces",
    "API.turnLeft()": "`import API`",
    "api.turnLeft()": "Did you mean `API`?",
    "import api": "in capitals",
    "import hepq": "no module called `hepq`",
    "deque()": "`from collections import deque`",
    "turnLeft()": "write `API.turnLeft`",
    "move_forward()": "Did you mean `API.moveForward`?",
    "while true:\n    pass": "Write `True`",
    "count = 1\nprint(cuont)": "Did you mean `count`?",
    "Print(1)": "Did you mean `print`?",
    "print(hello)": "put it in quote marks",
    "hop()\ndef hop():\n    pass": "`hop` has no value here",
    "import API\nAPI.moveforward()": "Did you mean `moveForward`?",
    "import API\nAPI.turn_left()": "Did you mean `turnLeft`?",
    "import API\nAPI.forward()": "Did you mean `moveForward`?",
    "import API\nAPI.fly()": "Check its spelling.",
    "from API import wallfront": "Did you mean `wallFront`?",
    "n = 0\ndef f():\n    n += 1\nf()": "`global n`",
    "def f():\n    pass\nx, y = f()": "without `return`",
    "a = [].append(1)\na.append(2)": "`None`",
    "{}[[0, 1]] = 2": "Use a tuple",
    "set().add([0, 1])": "Use a tuple",
    "set().add(set())": "A `set` can change",
    "set().add(1, 2)": "`add((x, y))`",
    "def f(a, b):\n    pass\nf(1)": "none for 'b'",
    "def f():\n    pass\nf(1)": "`f` has no parameters",
    "def f(a):\n    pass\nf(1, 2)": "gives `f` 2 values",
    "[].append[0]": "not square ones",
    "range[3]": "not square ones",
    "[].pop + 2": "in place of its result",
    "raise TypeError(f'it was given {[].pop!r}')": "`pop()`",
    "if 1:\n    pass\nelif:\n    pass": "needs a question",
    "for range(3):\n    pass": "a variable and then `in`",
    "while 1 =! 2:\n    pass": "comes second",
    "if 1 => 2:\n    pass": "comes second",
    "print(Off I go!)": "needs quote marks",
    "print(hello there)": "needs quote marks",
    "if !x:\n    pass": "lone `!`",
    "if x, y not in z:\n    pass": "needs its round brackets",
    "steps(near) = 1": "use square ones",
    "Import API": "`import` in small letters",
    "range(4cells)": "`4 * cells`",
    "import API\nAPI.hop = lambda: None\nAPI.hop() * 3": "cannot repeat a command",
    "import API\nAPI.moveRight()": "only moves forward",
    "import heapq\nheapq.heappush([], 1, 2)": "a heap and one item",
    "(1, 1) - (0, 1)": "cannot be subtracted",
    "[(0, 1)].index(0, 1)": "`index((x, y))`",
    "range('stairs')": "without them",
    "import API\nAPI()": "name its function",
    "a = [1]\na(0)": "square brackets",
    "x, y = 1": "only one `int`",
    "for x in 3:\n    pass": "`range(number)`",
    "a = 3\n1 in a": "one `int`",
    "a = 3\na[0]": "type `int` has neither",
    "a = (0, 1)\na[0] = 1": "cannot be changed",
    "a = [1]\na[(0, 1)]": "of type `tuple`",
    "range(4 / 2)": "`//`",
    "n = '3'\nrange(n)": "`int(text)`",
    "'a' + 1": "`str(number)`",
    "(0, 1) < 2": "`tuple` and `int`",
    "(0, 1) + 2": "only to another tuple",
    "{}[(0, 1)]": "`(0, 1)` was looked up",
    "set().pop()": "set is empty",
    "[].pop()": "list is empty",
    "from collections import deque\ndeque().popleft()": "deque is empty",
    "import heapq\nheapq.heappop([])": "heap is empty",
    "[1][1]": "Places count from 0",
    "x, y = 1, 2, 3": "2 names to fill here, but more",
    "x, y, z = 1, 2": "values for only 2",
    "int('two')": "given `'two'`",
    "min([])": "nothing to choose from",
    "{}.add(1)": "`set()`",
    "[].add(1)": "use `append`",
    "set().append(1)": "use `add`",
    "[].popleft()": "only a `deque`",
    "(0, 1).x": "nothing called `x`",
    "a = {1}\nfor x in a:\n    a.add(x + 1)": "Loop over a copy",
    "def f():\n    f()\nf()": "calling itself",
    "1 % 0": "is 0 here",
}


def raised_by(source):
    """Returns the cause and its line."""
    try:
        exec(compile(source, "step.py", "exec"), {})
    except SyntaxError as error:
        return f"{type(error).__name__}: {error.msg}", error.lineno
    except Exception as error:  # noqa: BLE001
        return f"{type(error).__name__}: {error}", error.__traceback__.tb_next.tb_lineno
    raise AssertionError("it raised nothing")


@pytest.mark.parametrize(("source", "words"), ERRORS.items())
def test_a_common_error_is_explained(source, words, monkeypatch):
    monkeypatch.setitem(sys.modules, "API", ModuleType("API"))
    cause, line = raised_by(source)
    assert words in explanation(cause, source, line)


@pytest.mark.parametrize(
    ("cause", "words"),
    [
        ("TypeError: cannot use 'list' as a dict key (unhashable type: 'list')", "Use a tuple"),
        ("TypeError: argument of type 'int' is not a container or iterable", "one `int`"),
        ("ValueError: too many values to unpack (expected 2, got 3)", "but more values"),
        ("ValueError: min() iterable argument is empty", "nothing to choose from"),
        ("AttributeError: 'list' object has no attribute 'ad'. Did you mean: 'pop'?", "`pop`?"),
    ],
)
def test_the_wording_of_later_pythons_is_known_too(cause, words):
    assert words in explanation(cause, "", 0)


def test_pythons_own_words_come_first_and_a_suggestion_is_made_once():
    cause = "NameError: name 'cuont' is not defined"
    assert with_explanation(f"{cause}. Did you mean: 'count'?", "count = 1\ncuont", 2) == (
        f"{cause}. Python does not know the name “cuont”. Did you mean “count”?"
    )


def test_an_unusual_error_is_left_as_it_is():
    assert with_explanation("OSError: no such thing", "", 1) == "OSError: no such thing"


@given(st.sampled_from(["KeyError: ", "NameError: name '", "SyntaxError: "]), st.text(), st.text())
def test_any_cause_keeps_the_name_of_its_error(start, rest, source):
    assert with_explanation(start + rest, source, 1).startswith(start)
