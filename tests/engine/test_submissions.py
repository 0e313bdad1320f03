import csv
import io

import pytest

from engine.archives import zipped
from engine.errors import InputError
from engine.maze.mouse import submissions
from engine.maze.mouse.results import Grade, Result, grade_sheet
from tests.lab_cases import CLASS, CLASS_SCORES, DASH

HELPED = b"import API, helper"


def files_by_name(files):
    programs, refused = submissions.roster(list(files.items())).programs()
    return {p.name: sorted(p.bundle.files) for p in programs} | dict(refused)


@pytest.mark.parametrize("folder", ["", "export/", "course/week 3/"])
@pytest.mark.parametrize("is_zipped", [False, True])
def test_a_class_is_the_same_however_it_is_wrapped(folder, is_zipped):
    files = {folder + name: data for name, data in CLASS.items()}
    found = files_by_name({"class.zip": zipped(files)} if is_zipped else files)
    assert found.keys() == CLASS_SCORES.keys()
    assert (found["ada"], found["bo"][0]) == (["main.py", "route.py"], "mouse-main/main.py")
    assert "damaged" in found["dee"]


@pytest.mark.parametrize(
    ("pattern", "owner"),
    [
        ("{who}_77_900{n}_{file}", "ada_77"),
        ("{who}_LATE_77_900{n}_{file}", "ada_LATE_77"),
        ("Week 3_{who}_attempt_2026-12-01-10-00-00_{file}", "Week 3_ada"),
        ("12-34 - {who} - Dec 1, 2026 1000 AM - {file}", "12-34 - ada"),
        ("{who}_77_assignsubmission_file_{file}", "ada_77"),
        ("{who}_77_assignsubmission_file_/{file}", "ada_77_assignsubmission_file_"),
    ],
)
def test_files_named_after_one_student_are_one_submission(pattern, owner):
    given = [("ada", "main.py", HELPED), ("ada", "helper.py", DASH), ("bo", "main.py", DASH)]
    files = {pattern.format(who=w, file=f, n=n): data for n, (w, f, data) in enumerate(given)}
    found = files_by_name(files)
    assert (len(found), found[owner]) == (2, ["helper.py", "main.py"])
    assert submissions.is_class(list(files.items()))


def test_nobody_drops_out_of_sight():
    files = {
        "ada.py": DASH,
        "ada.zip": zipped({"a.py": DASH}),
        "bo/": b"",
        "cy/Main.cpp": b'#include "API.h"\nint main() { API::moveForward(); }',
        "dee.rar": b"Rar!",
        "eve/report.pdf": b"%PDF-",
        "API.py": b"",
        "grades.csv": b"",
    }
    assert files_by_name(files) == {
        "ada.py": ["ada.py"],
        "ada.zip": ["a.py"],
        "bo": "it is empty",
        "cy": "it is written in C++, and only Python is graded",
        "dee": "it holds no Python file, only dee.rar",
        "eve": "it holds no Python file, only report.pdf",
    }
    assert submissions.roster(list(files.items())).left_out == ["API.py", "grades.csv"]


def test_a_class_of_one_is_not_taken_apart():
    assert files_by_name({"ada/go.py": HELPED, "ada/helper.py": DASH}).keys() == {"ada"}


@pytest.mark.parametrize(
    ("files", "cause"),
    [({"notes.txt": b""}, "no submission"), ({f"{n}.py": b"" for n in range(501)}, "500")],
)
def test_what_is_no_class_is_refused(files, cause):
    with pytest.raises(InputError, match=cause):
        files_by_name(files)


@pytest.mark.parametrize(
    ("files", "is_class"),
    [
        (CLASS, True),
        ({"ada.py": DASH, "bo.py": DASH}, True),
        ({f"{who}.zip": zipped({"main.py": DASH}) for who in ("ada", "bo", "cy")}, True),
        ({"mouse.zip": zipped({"main.py": DASH}), "mazes.zip": zipped({"a.txt": b""})}, False),
        ({"go.py": HELPED, "helper.py": DASH, "spare.py": DASH}, False),
        ({"repo/API.py": b"", "repo/flood/a.py": DASH, "repo/follow/b.py": DASH}, False),
        ({"repo/src/go.py": HELPED, "repo/lib/helper.py": DASH}, False),
        ({"go.py": DASH, "tests/test_go.py": DASH}, False),
    ],
)
def test_a_class_is_told_from_one_program(files, is_class):
    assert submissions.is_class(list(files.items())) == is_class


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *(
            (name, f"'{name}")
            for name in ("=1+1", "@x", "-2", "007", "1e5", "3/4", "Mar-1", "TRUE")
        ),
        *((name, name) for name in ("20261234", "May", 'O\'Neil, "Jo"', "Zoë 2")),
    ],
)
def test_a_name_stays_text_in_the_sheet(name, cell):
    sheet = grade_sheet([name], [Grade(name, [Result.refused("=bad")])], None)
    head, row = csv.reader(io.StringIO(sheet.decode("utf-8-sig")))
    assert (head[3], row) == (cell, [cell, "2000", "0", "2000", "'=bad"])
