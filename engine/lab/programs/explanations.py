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
from engine.messages import msg, sentence, sentences
from engine.retouched import with_code_quoted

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
            return msg(
                "The mouse only moves forward. Turn it first, with `turnLeft` or `turnRight`."
            )
        unknown = msg("`API` has nothing called `{name}`.", name=found[1])
        return sentences(unknown, _suggestion(found[1], API_FUNCTIONS))
    for rule in RULES:
        if (found := re.match(rule.cause, cause)) and re.search(rule.line, text):
            return rule.worded(found)
    return ""


def with_explanation(cause: str, source: str, line: int) -> str:
    """Returns Python's own words and then ours, as plain text."""
    if not (words := explanation(cause, source, line)):
        return cause
    own_words, has_suggestion, _ = cause.partition(". Did you ")  # Ours make any such suggestion.
    return sentences(sentence(own_words if has_suggestion else cause), with_code_quoted(words))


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
    if name in own:
        return msg(
            "`{name}` has no value here. Set or define it before this line runs. "
            "A name that is set inside a function is known only there.",
            name=name,
        )
    unknown = msg("Python does not know the name `{name}`.", name=name)
    return sentences(unknown, _advice_on(name, own))


def _advice_on(name: str, own: set[str]) -> str:
    if name in _IMPORTS:
        return msg("Put `{line}` at the top of the program.", line=_IMPORTS[name])
    if name in API_FUNCTIONS:
        return msg("It belongs to `API`, so write `API.{name}`.", name=name)
    if keyword.iskeyword(name.capitalize()):
        return msg("Write `{name}`, with a capital letter.", name=name.capitalize())
    if meant := likest(name, [*own, *_IMPORTS, *_COMMON_WORDS]):
        return _did_you_mean(meant)
    if meant := likest(name, API_FUNCTIONS):
        return _did_you_mean(f"API.{meant}")
    return msg("Give it a value first or, if it is text, put it in quote marks.")


def _did_you_mean(name: str) -> str:
    return msg("Did you mean `{name}`?", name=name)


def _suggestion(name: str, names: Iterable[str]) -> str:
    # Of several names that hold the word, the shortest is the one that a beginner has met.
    holding = sorted(each for each in names if _letters(name) in _letters(each))
    meant = likest(name, names) or min(holding, key=len, default="")
    return _did_you_mean(meant) if meant else msg("Check its spelling.")


def _letters(name: str) -> str:
    return name.replace("_", "").lower()
