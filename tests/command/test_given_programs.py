"""What --program makes of a path: whose work it is, and which files go with it."""

import pytest

from engine.formats.archives import unpack, zipped
from engine.lab.grading import assignment
from engine.lab.programs import program_zip
from engine.lab.programs.bundle import Bundle
from nobrakes.mouse import classes, programs
from tests.lab_cases import DASH
from tests.web.lab.test_teaching import ASSIGNMENT

MOUSE = Bundle("main.py", {"main.py": DASH})
HANDED_IN = program_zip.write(MOUSE, b"", program_zip.MeantFor("id", "Week 3"))
UNPACKED = {f"ada/{name}": data for name, data in unpack(HANDED_IN)}


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


@pytest.mark.parametrize(
    ("files", "given", "expected"),
    [
        ({"ada.zip": HANDED_IN}, "ada.zip", True),
        (UNPACKED, "ada", True),
        (UNPACKED, "ada/main.py", True),
        ({"northada_1234_56789_main.py": DASH}, "northada_1234_56789_main.py", True),
        ({"Ada_12_assignsubmission_file/a.py": DASH}, "Ada_12_assignsubmission_file/a.py", True),
        ({"submission_metadata.yml": b"", "submission_1/a.py": DASH}, "submission_1", True),
        ({"all.zip": zipped({"northada_1234_56789_main.py": DASH})}, "all.zip", True),
        ({"mine.zip": program_zip.write(MOUSE, b"")}, "mine.zip", False),
        ({"mine/main.py": DASH, "ada.zip": HANDED_IN}, "mine/main.py", False),
    ],
)
def test_a_submission_is_told_from_ones_own_program(tmp_path, files, given, expected):
    write(tmp_path, files)
    assert classes.is_handed_in(tmp_path / given, None) is expected


def test_on_an_assignment_any_zip_is_a_submission(tmp_path):
    write(tmp_path, {"ada.zip": zipped(MOUSE.files), "main.py": DASH})
    week_3 = assignment.read(ASSIGNMENT[1])
    assert classes.is_handed_in(tmp_path / "ada.zip", week_3)
    assert not classes.is_handed_in(tmp_path / "main.py", week_3)


@pytest.mark.parametrize(
    ("main", "code", "expected"),
    [
        ("a.py", 'open(f"table{n}.txt")', {"table1.txt"}),
        ("a.py", 'open("table" + n + ".csv")', {"table2.csv"}),
        ("a.py", 'glob("*.txt")', {"table1.txt", "diary.txt"}),
        ("a.py", 'os.listdir("data")', {"data/weights"}),
        ("a.py", 'open("log.txt", "w")', set()),
        ("a.c", 'int main() { sprintf(s, "table%d.txt", 1); }', {"table1.txt"}),
        ("doejane_1234_56789_a.py", 'glob("*.txt"); open("table2.csv")', set()),
        ("doejane_1234_56789_a.c", 'int main() { sprintf(s, "table%d.txt", 1); }', set()),
    ],
)
def test_a_lone_file_brings_the_data_whose_names_it_computes(tmp_path, main, code, expected):
    beside = dict.fromkeys(("table1.txt", "table2.csv", "diary.txt", "data/weights"), b"1")
    write(tmp_path, beside | {main: code.encode()})
    program = programs.at(tmp_path / main, [])
    assert program.code().bundle.files.keys() - {main} == expected
    assert program.code_to_share().files.keys() == {main}
