"""Finding the message that a stored piece of English was made from.

The saves and recordings hold a run's cause as English, so that they are the same in every language.
"It crashed on line 12." is matched against the engine's templates, and becomes a message again.
Text that matches none, such as Python's own errors, stays as it is.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from engine.errors import at_line, at_place
from engine.messages import (
    Message,
    Phrase,
    Plural,
    capitalised,
    clauses,
    joined,
    sentence,
    sentences,
)
from engine.retouched import with_code_quoted, without_backticks, without_full_stop

# These bound the work that a damaged file can cause.
LONGEST_MATCHED, LONGEST_TAKEN_APART = 500, 1000
SEPARATORS = ("\n", " · ")

_FIELD = re.compile(r"\{(\w+)(:[^{}]*)?\}")
_WORD = re.compile(r"[A-Za-z]+")
_NUMBER = r"([-+]?\d[\d,]{0,20}(?:\.\d+)?)"
_WITHIN_A_SENTENCE = r"((?:(?![.?] ).)+?)"
_WITHIN_A_CLAUSE = r"((?:(?![.?] |: ).)+?)"
_BETWEEN_SENTENCES = re.compile(r"(?<=[.?]) ")
# What stands before a place in the code, or after an exception's name, may be several sentences.
_PLACE = re.compile(r"(.+?) \(((?:[^()]|\(\d+\))+), line (0|[1-9][0-9]{0,8})\)(?: (.+))?")
_EXCEPTION = re.compile(r"([A-Z]\w*Error): (?!\w*Error: )(.+)")


class Template(NamedTuple):
    context: str
    english: str
    plural: str  # It is empty if the message counts nothing.


class _Form(NamedTuple):
    """A template's singular or its plural."""

    template: Template
    retouch: Callable[[str], str]  # what was done to the message before it was stored
    literals: list[str]  # the text before, between and after the fields
    names: list[str]
    specs: list[str | None]

    def is_number(self, index: int) -> bool:
        return bool(self.specs[index] or (self.template.plural and self.names[index] == "count"))

    def pattern(self, field: str) -> str:
        """`field` matches a field that is no number. What follows a colon may have colons too."""
        pattern = re.escape(self.literals[0])
        for index, literal in enumerate(self.literals[1:]):
            if self.is_number(index):
                pattern += _NUMBER
            else:
                pattern += _WITHIN_A_SENTENCE if self.literals[index].endswith(": ") else field
            pattern += re.escape(literal)
        return pattern


def _forms_of(template: Template) -> Iterator[_Form]:
    for text in filter(None, (template.english, template.plural)):
        for retouch in (str, without_backticks, with_code_quoted) if "`" in text else (str,):
            parts = _FIELD.split(retouch(text))
            if "".join(parts[::3]).strip(" .;"):  # Any text at all would match the others.
                yield _Form(template, retouch, parts[::3], parts[1::3], parts[2::3])


def _is_prose(text: str) -> bool:
    return sum(bool(_WORD.fullmatch(word)) for word in text.split()) > 1


class Recall:
    def __init__(self, templates: Iterable[Template]) -> None:
        forms = [form for template in templates for form in _forms_of(template)]
        # The form that explains most of a text is the likeliest.
        forms.sort(key=lambda form: -len("".join(form.literals)))
        self._forms = [(max(form.literals, key=len), form) for form in forms]
        self.message = lru_cache(maxsize=2000)(self._message)

    def _message(self, english: str) -> str:
        """Returns the text as it is, if it is no message of ours."""
        if len(english) <= LONGEST_TAKEN_APART:
            found = self._placed(english) or self._whole(english) or self._in_sentences(english)
            if found := found or self._raised(english):
                return found
        for separator in SEPARATORS:
            if separator in english:
                return joined(separator, map(self.message, english.split(separator)))
        if "; " in english:
            return clauses(map(self.message, english.split("; ")))
        return english

    def _placed(self, text: str) -> str | None:
        """A cause, its file and line, and then any advice."""
        if not (found := _PLACE.fullmatch(text)):
            return None
        cause, file, line, advice = found.groups("")
        return sentences(at_line(self.message(cause), file, int(line)), self.message(advice))

    def _raised(self, text: str) -> str | None:
        found = _EXCEPTION.fullmatch(text)
        if found and isinstance(cause := self.message(found[2]), Message):
            return at_place(found[1], cause)
        return None

    def _in_sentences(self, text: str) -> str | None:
        for gap in reversed([*_BETWEEN_SENTENCES.finditer(text)]):
            if first := self._whole(text[: gap.start()]):
                return sentences(first, self.message(text[gap.end() :]))
        return None

    def _whole(self, text: str) -> str | None:
        """It may have been given a capital, and have gained or lost a full stop."""
        if len(text) > LONGEST_MATCHED:
            return None
        if found := self._matched(text):
            return found
        lowered = text[:1].lower() + text[1:]
        if lowered != text and (found := self._matched(lowered)):
            return capitalised(found)
        if not text.endswith("."):
            whole = self._matched(f"{text}.")
            return whole and without_full_stop(whole)
        clause = self._matched(lowered[:-1]) or self._matched(text[:-1])
        return clause and sentence(clause)

    def _matched(self, text: str) -> str | None:
        """A colon is first taken to part a place from a cause, and only then as a field's own."""
        candidates = [form for clue, form in self._forms if clue in text]
        for field, form in product((_WITHIN_A_CLAUSE, _WITHIN_A_SENTENCE), candidates):
            match = re.fullmatch(form.pattern(field), text)
            if match and (found := self._made(form, match.groups())) == text:
                return found
        return None

    def _made(self, form: _Form, values: tuple[str, ...]) -> str | None:
        fields: dict[str, str | float] = {}
        for index, (name, value) in enumerate(zip(form.names, values, strict=True)):
            if form.is_number(index):
                digits = value.replace(",", "")
                fields[name] = float(digits) if "." in digits else int(digits)
            else:
                fields[name] = self.message(value)
        has_words = any(character.isalpha() for character in "".join(form.literals))
        if not (has_words or any(isinstance(value, Message) for value in fields.values())):
            return None  # A colon alone does not make a text ours.
        unknown = (str(value) for value in fields.values() if not isinstance(value, Message))
        if len(_WORD.findall(" ".join(form.literals))) == 1 and any(map(_is_prose, unknown)):
            return None  # Nor does one word, such as "the".
        context, english, plural = form.template
        try:
            if plural:
                return form.retouch(Plural(english, plural, {"count": 1} | fields))
            return form.retouch(Phrase(english, context, fields))
        except (LookupError, ValueError):  # A number does not suit its field.
            return None
