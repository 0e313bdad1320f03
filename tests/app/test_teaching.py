import csv
import io
import json

import pytest

from engine.formats.archives import zipped
from engine.lab.runs.protocol import Accepted
from engine.maze import contest_maze, write_maze
from engine.wire import Crashed
from tests.app.stand_in import HOME, Tab
from tests.lab_cases import CLASS, CLASS_SCORES, DASH, DAWDLE, OPEN_4, OPEN_4_CODE
from tests.support import SAMPLES
from web.app.modes.grading import saved_class

ASSIGNMENT = "week.json", (SAMPLES / "assignment-1.json").read_bytes()
CLASS_ZIP = "class.zip", zipped(CLASS)


def finish(tab, control="RUN", value=""):
    tab.use(control, value)
    tab.let_workers_finish()


def means(tab):
    return {row.text: row.cells[1] for row in tab.mode.grades.rows}


def sheet(tab):
    tab.use("DOWNLOAD")
    return list(csv.DictReader(io.StringIO(tab.files["grades.csv"].decode("utf-8-sig"))))


def graded():
    tab = Tab()
    tab.use("OpenFiles", [ASSIGNMENT, CLASS_ZIP])
    finish(tab)
    return tab


def set_one(tab):
    tab.visit("#/lab/assignment")
    tab.use("OpenFiles", [("Open", OPEN_4.read_bytes())])
    for control, value in (("TypeTitle", "Week <b>3"), ("TypeTarget", "5,5")):
        tab.use(control, value)
    tab.use("SetRules", {"max_steps": "40", "seconds": "5"})
    tab = tab.reloaded()  # the form is kept
    tab.use("ToggleMaze", tab.mode.mazes[-1].value)
    tab.use("CREATE")
    return tab


@pytest.mark.parametrize("way", ["link", "pasted", "file"])
def test_an_assignment_goes_from_teacher_to_student_and_back(way):
    teacher = set_one(Tab())
    teacher.use("COPY")
    teacher.use("DOWNLOAD")
    student = Tab(teacher.clipboard.removeprefix(HOME) if way == "link" else "")
    if way != "link":
        given = ("", f"Due Friday: {teacher.clipboard} Good luck!")
        student.use("OpenFiles", [given] if way == "pasted" else [*teacher.files.items()])
    assert (student.screen.heading, student.history[-1]) == ("Week <b>3", teacher.history[-1])
    verdicts = []
    for source in (DAWDLE, DASH):
        student.use("EDIT")
        assert student.mode.rules.options.max_steps == 40
        student.edit(source.decode())
        student.follow(next(tab.value for tab in student.view.tabs if tab.text == "Assignment"))
        assert ("check it again" in student.status) == bool(verdicts)
        finish(student)
        student = student.reloaded()
        verdicts += [row.cells for row in student.mode.rows]
    assert verdicts == [("5.9", "Over the target"), ("5.5", "✓ Passed")]
    assert student.mode.handing_in.endswith("Passed 1 of 1 maze.")
    student.use("HandIn", {"name": "Ada/B"})

    teacher.use("GRADE_CLASS")
    teacher.use("OpenFiles", [("hidden.txt", write_maze(contest_maze(8, 1), "num"))])
    teacher.use("OpenFiles", [("the same again", OPEN_4.read_bytes())])
    teacher.use("OpenFiles", [*student.files.items(), ("bo.py", DAWDLE)])
    finish(teacher)
    assert "on 2 mazes" in teacher.status
    assert [(r["program"], r["passed"], r["Open"], r["hidden.txt"]) for r in sheet(teacher)] == [
        ("Ada-B", "1", "5.5", "2000"),
        ("bo", "0", "5.9", "2000"),
    ]


@pytest.mark.parametrize(
    ("control", "value", "cause"),
    [
        ("TypeTitle", " ", "title"),
        ("TypeTarget", "soon", "target"),
        ("TypeTarget", "nan", "target"),
    ],
)
def test_an_unfinished_assignment_is_refused_and_kept(control, value, cause):
    tab = set_one(Tab())
    tab.follow("#/lab/assignment")
    tab.use(control, value)
    assert not tab.use("CREATE")
    assert (cause in tab.status, len(tab.mode.assignments)) == (True, 1)


def test_an_assignment_too_large_for_a_link_goes_as_a_file():
    tab = Tab("#/lab")
    tab.edit("".join(f"x = {n**7}\n" for n in range(2000)))
    key = tab.mode.program.choices[-1].value
    tab.visit("#/lab/assignment")
    tab.use("ChooseStarter", key)
    tab = set_one(tab)
    assert not tab.use("COPY")
    assert ("save it as a file" in tab.status, tab.reloaded().screen.heading) == (True, "Week <b>3")
    assert "not in this browser" in Tab(tab.history[-1]).status


def test_a_file_with_sorted_keys_is_an_assignment_and_a_program_that_quotes_a_link_is_not():
    tab = Tab()
    tab.open(json.dumps(json.loads(ASSIGNMENT[1]) | {"brief": "x" * 900}, sort_keys=True))
    assert tab.screen.heading == "Week 3"
    tab.use("OpenFiles", [("mine.py", f"# {HOME}{tab.history[-1]}\n".encode() + DASH)])
    assert tab.mode.program.name == "mine"


def test_a_cut_link_is_refused():
    link = (SAMPLES / "assignment-link-1.txt").read_text().strip()
    assert "damaged or cut short" in Tab(link[:-9]).status


def test_three_zips_opened_together_are_three_programs():
    tab = Tab(f"#/lab/compare/{OPEN_4_CODE}")
    sources = {"ada": DASH, "bo": DAWDLE, "cy": b"import API"}
    tab.use("OpenFiles", [(f"{n}.zip", zipped({"main.py": s})) for n, s in sources.items()])
    tab.use("ChooseFurther", "own")
    assert not any(worker.jobs for worker in tab.workers if worker.for_mice)
    finish(tab)
    assert means(tab) == {"ada": "5.5", "bo": "5.9", "cy": "2000"}


def test_a_class_is_graded_from_one_drop_and_a_run_leads_to_the_debugger():
    tab = graded().reloaded()
    assert means(tab) == {name: str(score) for name, score in CLASS_SCORES.items()}
    assert [row["error"][:17] for row in sheet(tab)] == [
        "ZeroDivisionError",
        "",
        "",
        "dee.zip: the zip ",
    ]
    tab.use("ShowStudent", "bo")
    finish(tab, "WatchRow", str(tab.mode.grades.student.runs[0].value))
    assert (tab.mode.program.name, tab.stat("score")) == ("bo (as compared)", "5.9")


def test_grades_are_replaced_only_when_that_is_agreed():
    tab = graded()
    for control, value in (("RUN", ""), ("OpenFiles", [("a.py", DASH)]), ("FORGET", "")):
        tab.use(control, value)
        assert tab.view.question.title == "Discard these grades?"
        tab.use("DISMISS")
    assert means(tab)["ada"] == "5.5"


@pytest.mark.parametrize(
    ("before", "mean", "status"),
    [([Accepted()], "2000", "Graded 4"), ([], "–", "No program could be run: gone.")],
)
def test_a_breakdown_counts_against_a_submission_only_if_python_had_started(before, mean, status):
    tab = Tab()
    tab.use("OpenFiles", [ASSIGNMENT, CLASS_ZIP])
    tab.use("RUN")
    for _ in range(2):
        tab.workers[-1].say(*before, Crashed("gone"))
    tab.let_workers_finish()
    tab.wait(0)
    assert (means(tab)["=cy"], tab.status[: len(status)]) == (mean, status)


def test_a_large_classes_grades_outlast_its_code(monkeypatch):
    monkeypatch.setattr(saved_class, "MOST_SAVED", 10)
    tab = graded().reloaded()
    assert (means(tab)["bo"], "route" in tab.storage["nobrakes/drafts"]) == ("5.9", False)
    assert not tab.use("WatchRow", "1")
    tab.use("OpenFiles", [CLASS_ZIP])
    finish(tab, "WatchRow", "1")
    assert tab.stat("score") == "5.5"


def test_a_link_or_a_folder_of_mazes_is_no_class_even_on_the_class_screen():
    tab = graded()
    tab.use("OpenFiles", [("hidden/", b""), *((f"hidden/{n}", OPEN_4.read_bytes()) for n in "ab")])
    assert (tab.view.question, tab.status, means(tab)["ada"]) == (None, "Opened 2 mazes.", "5.5")
    tab.open(f"{HOME}#/ricochet/daily")
    assert tab.view.title == "Daily"
