"""Whose file is this? Course systems say so in the names of what a teacher downloads.

Canvas        northada_LATE_77_9000_main-1.py     anon_aB3xQ_9000_main.py
Moodle        Ada North_77_assignsubmission_file_main.py
Blackboard    Week 3_ada_attempt_2026-12-01-10-00-00_main.py
Brightspace   12-34 - Ada North - Dec 1, 2026 1000 AM - main.py
Gradescope    submission_123/, with the names in submission_metadata.yml

Each pattern looks for a marker of limited length, so a long name costs only one pass.
"""

import re
import sys
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from engine.locales import ENGLISH

# Shorter numbers are more often a student's own, as in hw_1_2_north.py.
_CANVAS_ENDING = r"_(?:(?P<upload>[0-9]{3,20})_(?P<file>.+)|(?:link|text)\.html)\Z"
_CANVAS = re.compile(r"(?s)_(?P<id>[0-9]{2,20})" + _CANVAS_ENDING)
_CANVAS_ANONYMOUS = re.compile(r"(?s)(?P<late>LATE_)?anon_(?P<id>[A-Za-z0-9]{5})" + _CANVAS_ENDING)
_NEVER_IN_CANVAS_NAME = re.compile(r"[A-Z .,()-]|_[0-9]{1,20}_")
_CANVAS_REPEAT = re.compile(
    r"(?<=.)-(?:[1-9][0-9]?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"
    r"(?=(?:(?:\.[A-Za-z][A-Za-z0-9]{0,15}){0,3}\.[A-Za-z0-9]{1,16})?\Z)"
)
_MOODLE = re.compile(r"(?s)_assignsubmission_(?P<kind>[a-z0-9]{1,40})(?:_?/|_(?P<file>.+))\Z")
_BLACKBOARD = re.compile(
    r"(?s)_attempt_(?P<date>[0-9]{4}(?:-[0-9]{2}){5})(?:/|(?P<receipt>\.txt)|_(?P<file>.+))\Z"
)
_BRIGHTSPACE_ID = re.compile(r"[0-9]{1,20}-[0-9]{1,20}")
_YEAR = re.compile(r"[0-9]{4}")

_GRADESCOPE_FOLDER = re.compile(r"submission_[0-9]+(?=:)")
_GRADESCOPE_FIELD = re.compile(r":?(name|sid):(.*)")
_YAML_ESCAPE = re.compile(r"\\(?:x([0-9A-Fa-f]{2})|u([0-9A-Fa-f]{4})|U([0-9A-Fa-f]{8})|(.))")


class Student(NamedTuple):
    """One person, or a group that handed in together."""

    name: str  # This is as readable as the download gives it, and "" if grading is anonymous.
    id: str = ""
    is_late: bool | None = None  # None if the download does not say


class Owned(NamedTuple):
    student: Student
    owner: str  # the start of the entry's name, which is the same for all of a student's files
    attempt: str  # the date, in systems that download every attempt
    file: str  # the student's own name for the file, or "" for a folder or a system's own page
    is_upload: bool  # False for a link, a typed text, a comment or a receipt


def owner_of(name: str) -> Owned | None:
    """Tells whose one top-level entry of a download is. A folder's `name` ends in a slash.

    A folder that is named like a file, as when a teacher has unpacked a zip, is nobody's.
    """
    if "/" in name.removesuffix("/"):
        return None
    # Canvas comes last because its marker, two numbers, can occur in the others' names.
    return _moodle(name) or _blackboard(name) or _brightspace(name) or _canvas(name)


def owners_of(names: Iterable[str]) -> dict[str, Owned]:
    """Returns the owner of each entry that has one, correcting two errors of `owner_of`.

    Canvas gives each upload its own number, so lab_12_2026_north.py and lab_12_2026_east.py are
    not one student's. A student who hands in maze-1.txt and maze-2.txt chose those names.
    """
    owners = {name: owned for name in names if (owned := owner_of(name))}
    canvas: dict[str, tuple[str, str]] = {}
    for name, owned in owners.items():
        if owned.is_upload and owned == _canvas(name):
            number, _, file = name.removeprefix(f"{owned.owner}_").partition("_")
            canvas[name] = number, file
    numbers = Counter((owners[name].owner, number) for name, (number, _) in canvas.items())
    files = Counter((owners[name].owner, owners[name].file) for name in canvas)
    for name, (number, file) in canvas.items():
        owned = owners[name]
        if numbers[owned.owner, number] > 1:
            del owners[name]
        elif files[owned.owner, owned.file] > 1:
            owners[name] = owned._replace(file=file)
    return owners


def _canvas(name: str) -> Owned | None:
    if name.endswith("/"):
        return None
    if found := _CANVAS_ANONYMOUS.match(name):
        student = Student("", found["id"], is_late=bool(found["late"]))
    elif found := _CANVAS.search(name):
        start = name[: found.start()]
        student = Student(start.removesuffix("_LATE"), found["id"], start.endswith("_LATE"))
    else:
        return None
    # A name with digits may be a student's own title, so it must be just as Canvas writes one.
    if re.search("[0-9]", student.name) and _NEVER_IN_CANVAS_NAME.search(student.name):
        return None
    file = _CANVAS_REPEAT.sub("", found["file"] or "", count=1)
    return Owned(student, name[: found.end("id")], "", file, is_upload=bool(file))


def _moodle(name: str) -> Owned | None:
    if not (parts := _divided_at(_MOODLE, name)):
        return None
    owner, found, file = parts
    person, underscore, number = owner.rpartition("_")
    if not (underscore and number.isdecimal()):
        student = Student(owner)  # The default group has no number.
    elif person == "Participant":
        student = Student("", number)
    else:
        student = Student(person, number)
    return Owned(student, owner, "", file, is_upload=found["kind"] == "file")


def _blackboard(name: str) -> Owned | None:
    if not (parts := _divided_at(_BLACKBOARD, name)):
        return None
    owner, found, file = parts
    user = owner.rpartition("_")[2]
    return Owned(Student(user, user), owner, found["date"], file, is_upload=not found["receipt"])


def _divided_at(marker: re.Pattern[str], name: str) -> tuple[str, re.Match[str], str] | None:
    """Splits a name into the owner, the marker and any file's own name.

    A folder that is named like a file is nobody's.
    """
    found = marker.search(name)
    if not found or found.start() == 0:
        return None
    file = found["file"] or ""
    if file.endswith("/"):
        return None
    return name[: found.start()], found, file


def _brightspace(name: str) -> Owned | None:
    parts = name.removesuffix("/").split(" - ")
    if not _BRIGHTSPACE_ID.fullmatch(parts[0]):
        return None
    # A person's name may hold the separator too, so the date is known by its year.
    date = next((index for index in range(2, len(parts)) if _YEAR.search(parts[index])), None)
    if date is None:
        return None
    file = " - ".join(parts[date + 1 :])
    if name.endswith("/") == bool(file):
        return None
    student = Student(" - ".join(parts[1:date]), parts[0])
    return Owned(student, " - ".join(parts[:date]), parts[date], file, is_upload=True)


def gradescope_students(metadata: str) -> dict[str, Student]:
    """Returns who handed in each folder. A group has all its members' names, and no ID."""
    students = {}
    for folder, people in _submitters(metadata).items():
        names = [person["name"] for person in people if person.get("name")]
        student_id = people[0].get("sid", "") if len(people) == 1 else ""
        if names or student_id:
            # The name is saved, so it is the same in every language.
            students[folder] = Student(ENGLISH.listed(names, "and"), student_id)
    return students


def _submitters(metadata: str) -> dict[str, list[dict[str, str]]]:
    """Returns each folder's submitters.

    Only that list is read, since the folder's test results have names too.
    """
    submitters: dict[str, list[dict[str, str]]] = {}
    people: list[dict[str, str]] = []
    key_indent, is_in_list = 0, False
    for line in metadata.removeprefix("\ufeff").splitlines():
        text = line.strip()
        indent = len(line) - len(line.lstrip())
        if not text:
            continue
        if indent == 0:
            people, key_indent, is_in_list = [], 0, False
            if folder := _GRADESCOPE_FOLDER.match(text):
                submitters[folder[0]] = people
            continue
        key_indent = key_indent or indent
        if indent == key_indent and not text.startswith("- "):
            is_in_list = text.removeprefix(":") == "submitters:"
        elif is_in_list:
            if text.startswith("- "):
                people.append({})
            field = _GRADESCOPE_FIELD.match(text.removeprefix("- "))
            if field and people:
                people[-1][field[1]] = _yaml_text(field[2].strip())
    return submitters


def _yaml_text(value: str) -> str:
    if value.startswith("'") and value.endswith("'"):
        return value[1:-1].replace("''", "'")
    if value.startswith('"') and value.endswith('"'):
        return _YAML_ESCAPE.sub(_unescaped, value[1:-1])
    if value in ("~", "null") or value.startswith(("!", "*", "|", ">")):
        return ""  # It is empty, or its text is on other lines.
    return value


def _unescaped(escape: re.Match[str]) -> str:
    if escape[4]:
        return escape[4] if escape[4] in '"\\/' else " "
    code = int(escape[1] or escape[2] or escape[3], 16)
    is_surrogate = 0xD800 <= code <= 0xDFFF
    return "" if is_surrogate or code > sys.maxunicode else chr(code)
