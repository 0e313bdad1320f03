"""Python's errors in plain words, for someone who has just begun.

A *cause* is an error in one line, such as "KeyError: (0, 1)".
"""

import difflib
import keyword
import re
from collections.abc import Iterable

from engine.lab.programs import parsing
from engine.lab.programs.built_in import API_FUNCTIONS
from engine.lab.programs.error_rules import RULES

LONGEST_READ = 300  # Only this much of a cause or of a line is matched.
LEAST_LIKENESS = 0.75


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
    for rule in RULES:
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
