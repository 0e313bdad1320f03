import time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.lab.grading.course_systems import (
    Owned,
    Student,
    gradescope_students,
    owner_of,
    owners_of,
)

UUID = "3f2a9c1e-7b1d-4c55-9a51-0e6d2f8b1c77"
STAMP = "2026-12-01-10-00-00"
DATE = "Dec 1, 2026 1000 AM"


@pytest.mark.parametrize(
    ("owner", "student"),
    [
        ("ada_77", Student("ada", "77", False)),
        ("ada_LATE_77", Student("ada", "77", True)),
        ("north_ada_77", Student("north_ada", "77", False)),
        ("projectgroup1_1200", Student("projectgroup1", "1200", False)),
        ("team_1_1200", Student("team_1", "1200", False)),
        ("team_12_LATE_1200", Student("team_12", "1200", True)),
        ("7_1200", Student("7", "1200", False)),
        ("北東_77", Student("北東", "77", False)),
        ("पूर्व2_77", Student("पूर्व2", "77", False)),
        ("_77", Student("", "77", False)),
        ("_LATE_77", Student("", "77", True)),
        ("anon_aB3xQ", Student("", "aB3xQ", False)),
        ("LATE_anon_Zk9Lm", Student("", "Zk9Lm", True)),
    ],
)
def test_canvas_names_one_owner_whatever_was_handed_in(owner, student):
    for file in ("main.py", "lab_12_345.py", "12_345_lab.py", "Makefile", "text.html"):
        assert owner_of(f"{owner}_9000_{file}") == Owned(student, owner, "", file, True)
    for page in ("link.html", "text.html"):
        assert owner_of(f"{owner}_{page}") == Owned(student, owner, "", "", False)


@pytest.mark.parametrize(
    ("stored", "own"),
    [
        ("Main-1.py", "Main.py"),
        ("Main-12.py", "Main.py"),
        (f"Main-{UUID}.py", "Main.py"),
        ("mouse-2.tar.gz", "mouse.tar.gz"),
        ("Makefile-1", "Makefile"),
        ("week-3-1.py", "week-3.py"),
        *((name, name) for name in ("japan-2026.txt", "maze-01.txt", "-1.py", "v-1.2.py")),
    ],
)
def test_a_repeated_canvas_upload_gets_its_name_back(stored, own):
    assert owner_of(f"ada_77_9000_{stored}").file == own


@pytest.mark.parametrize(
    ("owner", "student"),
    [
        ("Ada North_77", Student("Ada North", "77")),
        ("Group 1_7", Student("Group 1", "7")),
        ("Group 1-Ada North_77", Student("Group 1-Ada North", "77")),
        ("Default group", Student("Default group")),
        ("Participant_123", Student("", "123")),
    ],
)
@pytest.mark.parametrize(
    ("ending", "file", "is_upload"),
    [
        ("file/", "", True),
        ("file_/", "", True),
        ("file_main-1.py", "main-1.py", True),
        ("file_lab_12_345_a.py", "lab_12_345_a.py", True),
        ("file___init__.py", "__init__.py", True),
        ("onlinetext/", "", False),
        ("onlinetext_/", "", False),
        ("onlinetext_onlinetext.html", "onlinetext.html", False),
        ("comments_/", "", False),
    ],
)
def test_moodle_names_a_folder_or_a_file(owner, student, ending, file, is_upload):
    owned = owner_of(f"{owner}_assignsubmission_{ending}")
    assert owned == Owned(student, owner, "", file, is_upload)


@pytest.mark.parametrize("title", ["Week 3", "lab_12_345"])
@pytest.mark.parametrize(
    ("ending", "file", "is_upload"),
    [("_a_1.py", "a_1.py", True), ("_a.txt", "a.txt", True), ("/", "", True), (".txt", "", False)],
)
def test_blackboard_names_each_attempt(title, ending, file, is_upload):
    owned = owner_of(f"{title}_ada_attempt_{STAMP}{ending}")
    assert owned == Owned(Student("ada", "ada"), f"{title}_ada", STAMP, file, is_upload)


@pytest.mark.parametrize("name", ["Ada North", "Group - 2"])
@pytest.mark.parametrize(("ending", "file"), [(" - a - 2026.py", "a - 2026.py"), ("/", "")])
def test_brightspace_names_each_attempt(name, ending, file):
    owned = owner_of(f"12-34 - {name} - {DATE}{ending}")
    assert owned == Owned(Student(name, "12-34"), f"12-34 - {name}", DATE, file, True)


@pytest.mark.parametrize(
    "name",
    [
        *("", "/", "main.py", "north/", "submission_123/", "index.html"),
        *("hw_1_2_cy.py", "hw_1_3_dee.py", "lab_12_345.py", "2026_12_01_north.py"),
        *("Week3_12_2026_north.py", "hw 1_12_2026_north.py", "hw_1_2_33_444_north.py"),
        *("ada_77_9000_mouse/", "north/ada_77_9000_main.py", "_assignsubmission_file/"),
        *("Bo_7_assignsubmission_file_mouse/", f"W_ada_attempt_{STAMP}_mouse/"),
        *("12-34 - north - final - main.py", "12-34 - north - 2026.py"),
    ],
)
def test_other_names_are_nobodys(name):
    assert owner_of(name) is None


def test_files_that_share_an_upload_number_are_not_from_canvas():
    names = ["lab_12_2026_north.py", "lab_12_2026_east.py", "ada_77_2026_a.py", "b.py"]
    assert owners_of(names) == {"ada_77_2026_a.py": owner_of("ada_77_2026_a.py")}


def test_restoring_names_never_makes_two_files_one():
    names = ["ada_77_900_maze-1.txt", "ada_77_901_maze-2.txt", "bo_78_902_maze-1.txt"]
    files = [owned.file for owned in owners_of(names).values()]
    assert files == ["maze-1.txt", "maze-2.txt", "maze.txt"]


@pytest.mark.parametrize("start", ["", "ada_77_9000_", "12-34 - ", "submission_1:\n  "])
@pytest.mark.parametrize(
    "piece",
    ["1", "_", " ", "_11", "_11_111_", "-1.a", " - ", "_assignsubmission_a_", f"_attempt_{STAMP}_"],
)
def test_a_very_long_name_is_read_at_once(start, piece):
    name = start + piece * (65_000 // len(piece))
    began = time.process_time()
    for ending in ("", "/", "\n!"):
        owners_of([name + ending])
        gradescope_students(name + ending)
    assert time.process_time() - began < 1


METADATA = r"""---
submission_1:
  :submitters:
  - :name: Ada North
    :sid: '007'
    :email: ada@example.edu
  :results:
    tests:
    - name: Reaches the goal
      output: |
        :submitters:
        - :name: Nobody
  :history:
  - :submitters:
    - :name: Earlier
submission_2:
  :created_at: 2026-12-01 10:00:00.000000000 Z
  :submitters:
    - :sid:
      :name: "Zo\xEB \"Bo\" \u5317\UFFFFFFFF"
submission_3:
  :submitters:
  - :name: 'Cy O''East'
    :sid: 3
  - :name: Dee
    :sid: 4
submission_4:
  :submitters: []
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_gradescope_names_come_from_each_folders_own_list(line_end):
    assert gradescope_students(METADATA.replace("\n", line_end)) == {
        "submission_1": Student("Ada North", "007"),
        "submission_2": Student('Zoë "Bo" 北'),
        "submission_3": Student("Cy O'East and Dee"),
    }


@given(st.lists(st.sampled_from(METADATA.splitlines()) | st.text()))
def test_damaged_metadata_gives_only_folders_that_it_names(lines):
    text = "\n".join(lines)
    assert all(folder in text for folder in gradescope_students(text))
