"""Python's errors in plain words, for someone who has just begun.

A *cause* is an error in one line, such as "KeyError: (0, 1)". Versions of Python word some causes
differently, so a pattern allows for each from 3.11 to 3.14.
"""

import difflib
import keyword
import re
from collections.abc import Iterable
from typing import NamedTuple

from engine.lab.programs import parsing
from engine.lab.programs.built_in import API_FUNCTIONS

LONGEST_READ = 300  # Only this much of a cause or of a line is matched.
LEAST_LIKENESS = 0.75


class _Rule(NamedTuple):
    cause: str  # a pattern for the start of the cause
    words: str  # {0} and {1} stand for that pattern's groups.
    line: str = ""  # a pattern that the line must hold too


# The first rule that fits is used.
_RULES = (
    _Rule("SyntaxError", "In Python, `else if` is written `elif`.", r"^\s*else\s+if\b"),
    _Rule(
        "SyntaxError: expected ':'",
        "`else` takes no condition, only a colon. For another condition, use `elif`.",
        r"^\s*else\s+[^\s#]",
    ),
    _Rule(
        "SyntaxError",
        "`elif` needs a question before its colon. For all other cases, use `else:`.",
        r"^\s*elif\s*:",
    ),
    _Rule(
        "SyntaxError",
        "A `for` needs a variable and then `in`, as in `for n in range(3):`.",
        r"^\s*for\b(?!.*\bin\b).*:\s*$",
    ),
    _Rule(
        "SyntaxError",
        "The `=` comes second in `!=`, `<=` and `>=`.",
        r"""^[^#"']*[^=!<>]=[!<>]""",
    ),
    _Rule(
        "SyntaxError: invalid syntax",
        'Text needs quote marks around it, as in `print("Off I go!")`.',
        r"^\s*print\((?!.*\b(?:and|or|not|in|is|if)\b)[A-Za-z]+(?:(?: [A-Za-z]+)+[!?.]?|[!?])\)",
    ),
    _Rule(
        "SyntaxError: invalid syntax",
        "A tuple needs its round brackets here, as in `if (x, y) in cells:`.",
        r"^\s*(?:if|elif|while) \w+, *\w+ (?:not )?in\b",
    ),
    _Rule("SyntaxError: expected ':'", "This line needs a colon, `:`, at its end."),
    _Rule(r"SyntaxError: expected '\('", "A `def` needs brackets after the name: `def hop():`."),
    _Rule(
        "SyntaxError: (?:invalid syntax|cannot assign)",
        "One `=` stores a value. To ask whether two things are equal, write `==`.",
        r"^\s*(?:if|elif|while)\b(?:[^:#(]|\([^=]*\))*[^=!<>:]=[^=<>]",
    ),
    _Rule(
        "SyntaxError: cannot assign to function call",
        "Round brackets call a function. To store an item, use square ones: `steps[cell] = 1`.",
    ),
    _Rule("SyntaxError: cannot assign", "What stands on the left of `=` must be a variable."),
    _Rule("SyntaxError: '(.)' was never closed", "The `{0}` on this line has no closing bracket."),
    _Rule("SyntaxError: unmatched '(.)'", "This `{0}` has no opening bracket to go with it."),
    _Rule(
        "SyntaxError: closing parenthesis '(.)' does not match opening parenthesis '(.)'",
        "A `{1}` is closed by `{0}`, which is another kind of bracket.",
    ),
    _Rule("SyntaxError: unterminated", "Some text begins with a quote mark here, but never ends."),
    _Rule(
        "SyntaxError: invalid character '[\u2018-\u201d]'",
        'Python needs straight quote marks: `"`.',
    ),
    _Rule("SyntaxError: invalid character '(.)'", "Python does not know the character `{0}`."),
    _Rule("SyntaxError: Missing parentheses", '`print` needs brackets, as in `print("hello")`.'),
    _Rule(
        "SyntaxError: '(return|yield)' outside",
        "`{0}` belongs inside a function. Indent it under its `def`.",
    ),
    _Rule(
        "SyntaxError: '(break|continue)'",
        "`{0}` belongs inside a loop. Indent it under its `for` or `while`.",
    ),
    _Rule(
        "SyntaxError",
        "Python writes `and`, `or` and `not` as words, and has no `&&`, `||` or lone `!`.",
        r"""^[^#"']*(?:&&|\|\||!(?!=))""",
    ),
    _Rule("SyntaxError", "To add one, write `+= 1`. Python has no `++`.", r"\w\+\+\s*$"),
    _Rule(
        "SyntaxError",
        "The words that begin a block, such as `if`, `for` and `while`, are all in small letters.",
        r"^\s*(?:If|Elif|Else|For|While|Def)\b",
    ),
    _Rule("SyntaxError", "Write `import` in small letters.", r"^\s*(?:Import|IMPORT)\b"),
    _Rule(
        "SyntaxError: invalid decimal literal",
        "A name cannot begin with a digit. To multiply, write `*`, as in `4 * cells`.",
    ),
    _Rule(
        "SyntaxError",
        "An `else` or `elif` must line up with its `if`, and come straight after that block.",
        r"^\s*(?:else\s*:|elif\b.*:)\s*$",
    ),
    _Rule(
        "SyntaxError: .*forgot a comma", "A comma or a closing bracket seems to be missing here."
    ),
    _Rule(
        "SyntaxError: invalid",
        "Python cannot read this line. Look for a misspelt word, or a missing bracket or comma.",
    ),
    _Rule(
        r"IndentationError: expected an indented block after .* on line (\d+)",
        "Line {0} ends with a colon, so the code under it must be indented by four more spaces.",
    ),
    _Rule(
        "IndentationError: unexpected indent",
        "This line is indented too far. Line it up with the line above.",
    ),
    _Rule(
        "IndentationError: unindent",
        "This line does not line up with any above it. Indent by four spaces at a time.",
    ),
    _Rule("TabError", "Tabs and spaces are mixed here. Indent with spaces only."),
    _Rule(
        r"UnboundLocalError: .*?'(\w+)'",
        "This function sets `{0}`, so it has a `{0}` of its own, and that has no value yet. "
        "Set it first, pass it in as a parameter, or begin the function with `global {0}`.",
    ),
    _Rule(
        r"TypeError: .* for \*: .*NoneType",
        "`*` cannot repeat a command. Write the line again, or put it in a loop.",
        r"^\s*(?:\d+ *\* *)?API\.",
    ),
    _Rule(
        "(?:TypeError|AttributeError): .*NoneType",
        "A value here is `None`. That is what a function gives if it ends without `return`, "
        "and what `append`, `add` and `reverse` give.",
    ),
    _Rule(
        "TypeError: .*unhashable type: 'list'",
        "A list cannot go in a set, or be a dictionary's key. Use a tuple: `(x, y)`, not `[x, y]`.",
    ),
    _Rule(
        r"TypeError: .*unhashable type: '(\w+)'",
        "A `{0}` can change, so it cannot go in a set or be a dictionary's key. Use a tuple.",
    ),
    _Rule(
        r"TypeError: (?:\w+\.)?(add|append)\(\) takes exactly one argument \([2-9]",
        "`{0}` takes one thing. A tuple needs brackets of its own, as in `{0}((x, y))`.",
    ),
    _Rule(
        "TypeError: heappush expected 2 arguments, got [3-9]",
        "`heappush` takes a heap and one item. "
        "A tuple needs brackets of its own, as in `heappush(heap, (cost, state))`.",
    ),
    _Rule(
        r"TypeError: \S*?(\w+)\(\) missing .*?: (.*)",
        "This call gives `{0}` too few values. It has none for {1}.",
    ),
    _Rule(
        r"TypeError: \S*?(\w+)\(\) takes (?:0 positional|no arg)",
        "`{0}` has no parameters, so nothing may go between its brackets.",
    ),
    _Rule(
        r"TypeError: \S*?(\w+)\(\) takes .* but (\d+) were given",
        "This call gives `{0}` {1} values, which is more than it has parameters for.",
    ),
    _Rule(
        r"TypeError: (?:type '\w+'|'(?:type|function|\w*method)' object) is not subscriptable",
        "A function is called with round brackets, and not square ones.",
    ),
    _Rule(
        r"TypeError: .*<built-in method (\w+) of",
        "`{0}` is used in place of its result. Call it with round brackets: `{0}()`.",
    ),
    _Rule(
        "TypeError: .*'(?:function|method|builtin_function_or_method)'",
        "A function is used here in place of its result. Call it with round brackets.",
    ),
    _Rule("TypeError: 'module' object is not callable", "After the module, name its function."),
    _Rule(
        r"TypeError: '(\w+)' object is not callable",
        "Round brackets call a function, but this is of type `{0}`. "
        "Do you need square brackets, or has a variable taken a function's name?",
    ),
    _Rule(
        r"TypeError: cannot unpack non-iterable (\w+)",
        "There are several names to fill here, but only one `{0}` to fill them from.",
    ),
    _Rule(
        "TypeError: 'int' object is not iterable",
        "A number has no items to go through. To repeat something, loop over `range(number)`.",
        r"\bfor\b",
    ),
    _Rule(
        r"TypeError: (?:argument of type )?'(\w+)' (?:object )?is not (?:a container or )?iterable",
        "Something with items is needed here, such as a list, but this is one `{0}`.",
    ),
    _Rule(
        r"TypeError: '(\w+)' object is not subscriptable",
        "Square brackets pick an item by its place or key, and a value of type `{0}` has neither.",
    ),
    _Rule(
        "TypeError: 'tuple' object does not support item assignment",
        "A tuple cannot be changed. Make a new one, such as `(x + 1, y)`.",
    ),
    _Rule(
        r"TypeError: (\w+) indices must be integers.*not '?(\w+)",
        "The place of an item in a {0} is a whole number, but this is of type `{1}`.",
    ),
    _Rule(
        "TypeError: 'float' object cannot be interpreted",
        "A whole number is needed here. `/` always gives a decimal, and `//` a whole number.",
    ),
    _Rule(
        "TypeError: 'str' object cannot be interpreted",
        "Quote marks make text, but a number is needed here. Write it, or its name, without them.",
        r"""\brange\( *["']""",
    ),
    _Rule(
        "TypeError: (?:'str' object cannot be interpreted|can only concatenate str"
        "|.*'int' and 'str'|.*'str' and 'int')",
        "Text and a number are mixed here. `int(text)` makes a number, and `str(number)` text.",
    ),
    _Rule(
        "TypeError: unsupported operand.* for -: 'tuple' and 'tuple'",
        "Tuples cannot be subtracted. Take each apart, as in `x, y = cell`, and use the numbers.",
    ),
    _Rule(
        r"TypeError: .*(?:unsupported operand|not supported between).* '(\w+)' and '(\w+)'",
        "This sum or comparison cannot be made between the types `{0}` and `{1}`.",
    ),
    _Rule(
        r'TypeError: can only concatenate (\w+) \(not "(\w+)"',
        "`+` can join a {0} only to another {0}, and this is of type `{1}`.",
    ),
    _Rule("KeyError: 'pop from an empty set", "The set is empty, so there is nothing to take."),
    _Rule(
        "KeyError: (.+)",
        "`{0}` was looked up, but it is not there. Store it first, or ask with `in` beforehand.",
    ),
    _Rule(
        r"IndexError: pop from (?:an )?empty (\w+)",
        "The {0} is empty, so there is nothing to take. Ask whether it is empty first.",
    ),
    _Rule("IndexError", "The heap is empty, so there is nothing to take.", r"\bheappop\b"),
    _Rule(
        r"IndexError: (\w+) (?:assignment )?index out of range",
        "The {0} has no item at that place. Places count from 0, so four items are at 0 to 3.",
    ),
    _Rule(
        r"ValueError: too many values to unpack \(expected (\d+)",
        "There are {0} names to fill here, but more values than that.",
    ),
    _Rule(
        r"ValueError: not enough values to unpack \(expected (\d+), got (\d+)",
        "There are {0} names to fill here, but values for only {1}.",
    ),
    _Rule(
        r"ValueError: invalid literal for int\(\).*?: (.*)",
        "`int` needs the digits of a whole number, but was given `{0}`.",
    ),
    _Rule(
        "ValueError: .* not in list",
        "The list has no such item. Print what you are looking for. "
        "A tuple needs brackets of its own, as in `index((x, y))`.",
        r"\.index\(",
    ),
    _Rule(
        r"ValueError: (min|max)\(\) .*empty",
        "`{0}` was given nothing to choose from. Ask whether the list is empty first.",
    ),
    _Rule(
        "AttributeError: 'dict' object has no attribute 'add'",
        "This is a dictionary, which has no `add`. Store a value as in `steps[cell] = 1`. "
        "If you meant an empty set, that is written `set()`.",
    ),
    _Rule(
        "AttributeError: 'list' object has no attribute '(?:add|push)'",
        "To put something in a list, use `append`.",
    ),
    _Rule(
        "AttributeError: 'set' object has no attribute 'append'",
        "To put something in a set, use `add`.",
    ),
    _Rule(
        "AttributeError: 'list' object has no attribute 'popleft'",
        "This is a list, and only a `deque` has `popleft`.",
    ),
    _Rule(
        r"AttributeError: '([\w.]+)' object has no attribute '(\w+)'.*Did you mean: '(\w+)'",
        "A value of type `{0}` has nothing called `{1}`. Did you mean `{2}`?",
    ),
    _Rule(
        r"AttributeError: '([\w.]+)' object has no attribute '(\w+)'",
        "A value of type `{0}` has nothing called `{1}`. Check the spelling, and the value.",
    ),
    _Rule(
        r"RuntimeError: (\w+) (?:changed size|mutated) during iteration",
        "A `for` loop is going through something that is changed inside it. Loop over a copy.",
    ),
    _Rule(
        "RecursionError",
        "A function went on calling itself without end. It needs a case in which it stops.",
    ),
    _Rule("ZeroDivisionError", "The number after `/`, `//` or `%` is 0 here."),
    _Rule(
        "ModuleNotFoundError: No module named '(?i:api)(?:.py)?'",
        "Write `import API`, in capitals and with nothing after it.",
    ),
    _Rule(
        "ModuleNotFoundError: No module named '(.+?)'",
        "There is no module called `{0}` here. Check its spelling.",
    ),
)

_IMPORTS = {
    "API": "import API",
    "deque": "from collections import deque",
    "heappush": "from heapq import heappush",
    "heappop": "from heapq import heappop",
} | {name: f"import {name}" for name in ("collections", "heapq", "math", "random", "sys", "time")}
_COMMON_WORDS = ("print", "input", "range", "len", "int", "str", "set", "True", "False", "None")


def explanation(cause: str, source: str, line: int) -> str:
    """Returns whole sentences with `code` between backticks, or "" for an unusual error."""
    cause, text = cause[:LONGEST_READ], parsing.line_of(source, line)[:LONGEST_READ]
    if name := undefined_name(cause):
        return _unknown_name(name, source)
    missing = r"AttributeError: module 'API' has no attribute '(\w+)'"
    not_imported = r"ImportError: cannot import name '(\w+)' from 'API'"
    if found := re.match(missing, cause) or re.match(not_imported, cause):
        if re.fullmatch("(?:move|go)(?:left|right|back|backwards?|up|down)", _letters(found[1])):
            return "The mouse only moves forward. Turn it first, with `turnLeft` or `turnRight`."
        return f"`API` has nothing called `{found[1]}`. {_suggestion(found[1], API_FUNCTIONS)}"
    for rule in _RULES:
        if (found := re.match(rule.cause, cause)) and re.search(rule.line, text):
            return rule.words.format(*found.groups())
    return ""


def with_explanation(cause: str, source: str, line: int) -> str:
    """Returns Python's own words and then ours, as plain text."""
    if not (words := explanation(cause, source, line)):
        return cause
    own_words = re.sub(r"\. Did you .*", "", cause)  # Ours make any such suggestion.
    return f"{own_words}{'' if own_words.endswith(('.', '?')) else '.'} {unmarked(words)}"


def unmarked(words: str) -> str:
    """Puts quote marks around code, for where it cannot be set in type of its own."""
    return re.sub("`(.*?)`", r"“\1”", words)


def undefined_name(cause: str) -> str:
    found = re.match(r"NameError: name '(\w+)' is not defined", cause)
    return found[1] if found else ""


def likest(name: str, names: Iterable[str]) -> str:
    """Returns the name that was most likely meant, or "" if none is like it."""
    by_letters = {_letters(each): each for each in sorted(names, reverse=True) if each != name}
    matches = difflib.get_close_matches(_letters(name), by_letters, 1, LEAST_LIKENESS)
    return by_letters[matches[0]] if matches else ""


def _unknown_name(name: str, source: str) -> str:
    tree = parsing.tree_of(source)
    own = {*parsing.assigned_names(tree), *parsing.functions_in(tree)} if tree else set()
    unknown = f"Python does not know the name `{name}`."
    if name in own:
        return (
            f"`{name}` has no value here. Set or define it before this line runs. "
            "A name that is set inside a function is known only there."
        )
    if name in _IMPORTS:
        return f"{unknown} Put `{_IMPORTS[name]}` at the top of the program."
    if name in API_FUNCTIONS:
        return f"{unknown} It belongs to `API`, so write `API.{name}`."
    if keyword.iskeyword(name.capitalize()):
        return f"{unknown} Write `{name.capitalize()}`, with a capital letter."
    if meant := likest(name, [*own, *_IMPORTS, *_COMMON_WORDS]):
        return f"{unknown} Did you mean `{meant}`?"
    if meant := likest(name, API_FUNCTIONS):
        return f"{unknown} Did you mean `API.{meant}`?"
    return f"{unknown} Give it a value first or, if it is text, put it in quote marks."


def _suggestion(name: str, names: Iterable[str]) -> str:
    # Of several names that hold the word, the shortest is the one that a beginner has met.
    holding = sorted(each for each in names if _letters(name) in _letters(each))
    meant = likest(name, names) or min(holding, key=len, default="")
    return f"Did you mean `{meant}`?" if meant else "Check its spelling."


def _letters(name: str) -> str:
    return name.replace("_", "").lower()
