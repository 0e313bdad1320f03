"""Every student's own code, questions in place of guesses, and sheets for a grade book."""

import csv
import io

import pytest

from engine.formats.archives import zipped
from tests.lab_cases import CANVAS_CLASS, CANVAS_SHEET, CLASSES, DASH, DAWDLE, OPEN_4_CODE
from tests.web.lab.test_teaching import ASSIGNMENT, finish, means, set_one, sheet
from tests.web.stand_in import Tab

TWO_MICE = {"ada/first.py": DAWDLE, "ada/second.py": DASH, "bo/main.py": DASH}
TWO_FOLDERS = {"repo/flood/a.py": DASH, "repo/follow/b.py": DAWDLE}


def graded(content, *others, cores=1):
    tab = Tab("#/lab/class")
    tab.cores = cores
    tab.use("open_files", [*(others or [ASSIGNMENT]), ("class.zip", content)])
    finish(tab)
    return tab


def answer(tab, text):
    finish(tab, "answer", str(next(a.value for a in tab.dialog.answers if a.text.startswith(text))))


def points(tab):
    return {row.label: row.points for row in tab.mode.rows}


@pytest.mark.parametrize("export", CLASSES, ids=lambda path: path.stem)
def test_each_student_of_an_export_is_graded_on_their_own_code(export):
    tab = graded(export.read_bytes(), cores=3).reloaded()
    assert [(row.mean, row.remarks) for row in tab.mode.rows] == [("5.5", "")] * CLASSES[export]
    tab.use("show_student", tab.mode.rows[0].name)
    finish(tab, "watch_row", "0")
    assert tab.stat("score") == "5.5"


def test_a_row_and_the_sheet_show_the_student_every_cut_and_what_was_left_out():
    laps = DASH + b"while True: API.turnRight(); API.moveForward()"
    more = {"westdee_80_9002_main.py": laps, "westdee_80_9003_report.pdf": b"%PDF-"}
    tab = graded(zipped(CANVAS_CLASS | more)).reloaded()
    assert [(row.label, row.points, row.remarks[-37:]) for row in tab.mode.rows] == [
        ("eastbo (late)", "0", "nd and round in the same cell, (0, 0)"),
        ("northada", "100", ""),
        ("southcy", "0", "no file was handed in"),
        ("westdee", "100", "t: it is lapping; left out report.pdf"),
    ]
    columns = ("name", "id", "late", "points", "out-of", "cuts", "left-out")
    assert [tuple(map(row.get, columns)) for row in sheet(tab)][::3] == [
        ("eastbo", "78", "yes", "0", "100", "Open: step limit", ""),
        ("westdee", "80", "no", "100", "100", "Open: step limit", "report.pdf"),
    ]


@pytest.mark.parametrize("is_nested", [False, True])
def test_a_hidden_file_is_named_as_left_out_if_the_code_names_it(is_nested):
    own = dict.fromkeys([".weights", ".maps/a.txt", ".env", ".git/HEAD", "._main.py"], b"x")
    own["main.py"] = DASH + b"import os\nos.environ, '.weights', '.maps/a.txt'"
    ada = {"ada.zip": zipped(own)} if is_nested else {f"ada/{name}": own[name] for name in own}
    tab = graded(zipped(ada | {"bo/main.py": DASH, ".git/HEAD": b"", ".gitignore": b""}))
    assert {row.label: row.remarks for row in tab.mode.rows} == {
        "ada": "left out .maps and .weights",
        "bo": "",
    }


def test_an_assignment_sets_the_points_which_its_mazes_share():
    teacher = Tab("#/lab/assignment/new")
    teacher.use("type_points", "7,5")
    teacher.use("toggle_maze", teacher.mode.mazes[0].value)
    teacher = set_one(teacher)
    teacher.use("save_assignment")
    assert points(graded(zipped({"a.py": DASH, "b.py": b""}), *teacher.files.items())) == {
        "a": "3.75",
        "b": "0",
    }


def test_the_teacher_is_asked_which_of_two_mice_to_grade():
    tab = graded(zipped(TWO_MICE))
    assert points(tab) == {"ada": "–", "bo": "100"}
    assert tab.status.endswith("Open ada to choose the file to run.")
    tab.use("show_student", "ada")
    assert [file.text for file in tab.dialog.mains] == ["first.py", "second.py"]
    finish(tab, "choose_students_main", "second.py")
    tab = tab.reloaded()
    assert (means(tab), points(tab)["ada"]) == ({"ada": "5.5", "bo": "5.5"}, "100")
    tab.use("open_files", [("class.zip", zipped(TWO_MICE))])
    finish(tab)
    assert (means(tab)["ada"], points(tab)["ada"]) == ("5.5", "100")


def test_a_row_says_which_file_it_runs_and_that_can_be_changed_and_changed_back():
    tab = graded(zipped({"ada/main.py": DAWDLE, "ada/new.py": DASH, "bo.py": DASH}))
    seen = []
    for file in ("new.py", "main.py"):
        tab.use("show_student", "ada")
        finish(tab, "choose_students_main", file)
        seen.append((means(tab)["ada"], tab.mode.rows[0].remarks))
    assert seen == [("5.5", "it runs new.py, not main.py"), ("5.9", "it runs main.py, not new.py")]


def test_late_work_keeps_the_chosen_file_of_each_submission_that_is_unchanged():
    mice = {"main.py": DAWDLE, "new.py": DASH}
    files = {f"{name}/{file}": mice[file] for name in ("ada", "bo") for file in mice}
    tab = graded(zipped(files))
    for name in ("ada", "bo"):
        tab.use("show_student", name)
        finish(tab, "choose_students_main", "new.py")
    tab = tab.reloaded()
    late = {"bo/main.py": DAWDLE + b"\n# Mended", "cy/main.py": DASH}
    tab.use("open_files", [("class.zip", zipped(files | late))])
    answer(tab, "Replace")
    finish(tab)
    assert means(tab) == {"ada": "5.5", "bo": "5.9", "cy": "5.5"}


def test_the_file_to_run_is_saved_as_soon_as_it_is_picked():
    tab = Tab("#/lab")
    tab.use("open_files", [("m.zip", zipped({"main.py": DAWDLE, "new.py": DASH}))])
    tab.use("open_dialog", "program")
    tab.use("set_main", "new.py")
    assert tab.view.dialog == "program"
    tab.use("download")
    tab.use("open_files", [*tab.files.items()])
    assert "new.py runs only when" in tab.status


def test_debug_opens_two_folders_as_a_program_and_asks_which_file_to_run():
    tab = Tab(f"#/lab/{OPEN_4_CODE}")
    tab.use("open_files", [("repo.zip", zipped(TWO_FOLDERS))])
    assert [each.text for each in tab.dialog.answers] == ["flood/a.py", "follow/b.py"]
    answer(tab, "follow")
    tab.run()
    assert (tab.view.dialog, tab.stat("score")) == (None, "5.9")


@pytest.mark.parametrize(("reply", "title"), [("Open as", "Mouse lab"), ("Grade as", "Teach")])
def test_a_screen_that_cannot_tell_a_program_from_a_class_asks(reply, title):
    tab = graded(zipped(CANVAS_CLASS))
    tab.visit("#/maze")
    tab.use("open_files", [("repo.zip", zipped(TWO_FOLDERS))])
    assert (tab.dialog.title, tab.view.title) == ("One program, or a class?", "Maze")
    answer(tab, reply)
    if title == "Teach":
        answer(tab, "No assignment")
    assert tab.view.title == title
    if title == "Teach":
        assert (tab.view.dialog, means(tab).keys()) == (None, {"flood", "follow"})


def test_a_binary_file_is_kept_and_cannot_be_spoilt_by_the_editor():
    data = bytes(range(256)) * 600
    tab = Tab("#/lab")
    tab.use("open_files", [("m.zip", zipped({"main.py": DASH, "q.bin": data}))])
    tab.use("choose_file", "q.bin")
    assert ("153,600 bytes" in tab.screen.source.text, tab.edit("x")) == (True, False)
    tab = tab.reloaded()
    tab.use("download")
    other = Tab(f"#/lab/{OPEN_4_CODE}")
    other.use("open_files", [*tab.files.items()])
    other.edit(DASH.decode() + "assert open('q.bin', 'rb').read() == bytes(range(256)) * 600")
    other.run()
    assert "scoring 5.5. End of run: the program ended." in other.status


@pytest.mark.parametrize("has_assignment", [False, True])
def test_a_grade_book_is_filled_in_and_whoever_did_not_match_is_named(has_assignment):
    if has_assignment:
        tab = graded(zipped(CANVAS_CLASS))
    else:
        tab = Tab(f"#/lab/class/{OPEN_4_CODE}")
        tab.use("set_options", {"max_steps": "50", "seconds": "5"})
        tab.use("open_files", [*CANVAS_CLASS.items()])
        finish(tab)
    tab = tab.reloaded()
    tab.use("open_files", [("book.csv", CANVAS_SHEET)])
    if not has_assignment:
        answer(tab, "Week 3")
    assert [paragraph.text for paragraph in tab.dialog.paragraphs][:3] == [
        "Filled in 3 rows, out of 20 points.",
        "These submissions have no row of their own: westdee_80.",
        "These rows match no submission, and are left as they were: Absent, Eve.",
    ]
    answer(tab, "Save")
    rows = list(csv.reader(io.StringIO(tab.files["book-filled.csv"].decode())))
    assert [(row[1], row[-1]) for row in rows[2:]] == [
        ("77", "20.00"),
        ("78", "0.00"),
        ("79", "0.00"),
    ]


def test_a_grade_book_waits_for_the_grades():
    tab = Tab("#/lab/class")
    assert not tab.use("open_files", [("book.csv", CANVAS_SHEET)])
    assert tab.status.startswith("Grade the class first")


def test_the_report_calls_no_row_filled_that_was_not():
    tab = graded(zipped({"team_78_9001_main.py": DASH, "team_LATE_78_9002_main.py": DAWDLE}))
    tab.use("open_files", [("book.csv", CANVAS_SHEET)])
    report = " ".join(paragraph.text for paragraph in tab.dialog.paragraphs)
    assert ("share one" in report, "was filled" in report) == (True, False)
