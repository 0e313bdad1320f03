"""Finds the rows of a sheet that an ID or a name could mean."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from engine.lab.grading.course_systems import Student

MOST_WORDS_IN_NAME = 12


class Person(NamedTuple):
    """The person whom a row is about."""

    name: str
    id: str  # the ID that the course system gave them
    logins: Sequence[str]  # user names, e-mail addresses and the school's student numbers


class MatchedRows(NamedTuple):
    rows: Sequence[int]
    is_sure: bool  # If not, the rows are only candidates, and none of them is filled.


class Register:
    """The people of a sheet. Each method answers with indexes into the list of people."""

    def __init__(self, people: Sequence[Person]) -> None:
        self._by_id: dict[str, set[int]] = defaultdict(set)
        self._by_name: dict[str, set[int]] = defaultdict(set)
        for row, person in enumerate(people):
            logins = [*person.logins, *(login.partition("@")[0] for login in person.logins)]
            for known_id in (person.id, *logins):
                self._by_id[known_id.strip().casefold()].add(row)
            for name in (*_orders_of(person.name), *map(name_key, logins)):
                self._by_name[name].add(row)
        self._by_id.pop("", None)
        self._by_name.pop("", None)

    def named(self, name: str) -> set[int]:
        return self._by_name.get(name_key(name), set())

    def match(self, student: Student) -> MatchedRows:
        """Finds a student's rows.

        A student whose ID the sheet lacks matches no row, however well the name fits.
        """
        if not student.id:
            rows = self.named(student.name)
        else:
            rows = self._by_id.get(student.id.strip().casefold(), set())
            # One person's student number can be another's ID in the system.
            if also_named := rows & self.named(student.name):
                rows = also_named
        return MatchedRows(sorted(rows), is_sure=len(rows) == 1)


def name_words(name: str) -> list[str]:
    """Returns a name's words, without case, accents or punctuation."""
    letters = []
    for character in unicodedata.normalize("NFKD", name).casefold():
        if unicodedata.combining(character):
            continue
        # The marks that remain are letters in effect, such as the vowels of Indian scripts.
        is_letter = character.isalnum() or unicodedata.category(character).startswith("M")
        letters.append(character if is_letter else " ")
    return "".join(letters).split()


def name_key(name: str) -> str:
    return "".join(name_words(name))


def _orders_of(name: str) -> list[str]:
    """Returns a name's key for each rotation of its words.

    The family name may come first or last, and may be several words.
    """
    words = name_words(name)
    starts = range(min(len(words), MOST_WORDS_IN_NAME))
    return ["".join(words[start:] + words[:start]) for start in starts]
