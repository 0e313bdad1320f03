import csv
import io
import json

import pytest

from engine.formats.archives import zipped
from engine.lab.runs.ideal import ideal_run
from engine.lab.runs.protocol import Accepted
from engine.maze import contest_maze, write_maze
from engine.maze.formats import read_maze
from engine.wire import Crashed
from tests.lab_cases import CLASS, CLASS_SCORES, DASH, DAWDLE, OPEN_4
from tests.support import SAMPLES
from tests.web.stand_in import HOME, Tab

ASSIGNMENT = "week.json", (SAMPLES / "assignment-1.json").read_bytes()
CLASS_ZIP = "class.zip", zipped(CLASS)


def finish(tab, control="run", value=""):
    tab.use(control, value)
    tab.let_workers_finish()


def means(tab):
    return {row.label: row.mean for row in tab.mode.rows}


def sheet(tab):
    tab.use("download")
    content = tab.files[tab.status.removeprefix("Saved ").partition(".csv.")[0] + ".csv"]
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def graded():
    tab = Tab()
    tab.use("open_files", [ASSIGNMENT, CLASS_ZIP])
    finish(tab)
    return tab


def filled_in(tab):
    tab.visit("#/lab/teach/new")
    tab.use("open_files", [("Open", OPEN_4.read_bytes())])
    for control, value in (("type_title", "Week <b>3"), ("type_target", "5,5")):
        tab.use(control, value)
    tab.use("set_options", {"max_steps": "40", "seconds": "5"})
    return tab.reloaded()  # What was chosen is kept.


def link_from(teacher):
    teacher.use("copy")
    return teacher.clipboard.removeprefix(HOME)


def set_one(tab):
    tab = filled_in(tab)
    tab.use("create")
    return tab


@pytest.mark.parametrize("way", ["link", "pasted", "file"])
def test_an_assignment_goes_from_teacher_to_student_and_back(way):
    teacher = set_one(Tab())
    link = link_from(teacher)
    teacher.use("save_assignment")
    student = Tab(link if way == "link" else "")
    if way != "link":
        given = ("", f"Due Friday: {teacher.clipboard} Good luck!")
        student.use("open_files", [given] if way == "pasted" else [*teacher.files.items()])
    assert (student.screen.heading, student.history[-1]) == ("Week <b>3", link)
    verdicts = []
    for source in (DAWDLE, DASH):
        student.use("edit")
        assert student.run_options()["max_steps"] == 40
        student.edit(source.decode())
        student.follow(next(tab.value for tab in student.view.tabs if tab.text == "Homework"))
        assert ("check it again" in student.status) == bool(verdicts)
        finish(student)
        student = student.reloaded()
        verdicts += [row.cells for row in student.mode.rows]
    assert verdicts == [("5.9", "Over the target"), ("5.5", "Passed")]
    assert [(score.text, score.tone) for score in student.mode.scores] == [("5.5", "green")]
    assert student.mode.handing_in.endswith("Passed 1 of 1 maze.")
    student.use("hand_in", {"name": "Ada/B"})

    teacher.use("open_files", [("hidden.txt", write_maze(contest_maze(8, 1), "num"))])
    teacher.use("open_files", [("the same again", OPEN_4.read_bytes())])
    teacher.use("open_files", [*student.files.items(), ("bo.py", DAWDLE)])
    finish(teacher)
    assert "on 2 mazes" in teacher.status
    assert [(r["program"], r["passed"], r["Open"], r["hidden.txt"]) for r in sheet(teacher)] == [
        ("Ada-B", "1", "5.5", "2000"),
        ("bo", "0", "5.9", "2000"),
    ]


@pytest.mark.parametrize(
    ("control", "value", "cause"),
    [
        ("type_title", " ", "title"),
        ("type_target", "soon", "target"),
        ("type_target", "nan", "target"),
    ],
)
def test_an_unfinished_assignment_is_refused_and_kept(control, value, cause):
    tab = filled_in(Tab())
    tab.use(control, value)
    assert not tab.use("create")
    assert (cause in tab.status, tab.reloaded().mode.mazes_heading) == (True, "Mazes (1 chosen)")


def test_a_target_may_be_typed_in_full_width():
    tab = filled_in(Tab())
    tab.use("type_target", "\uff11\uff12\uff0e\uff15")
    tab.use("create")
    assert tab.mode.summary.endswith("target 12.5")


def test_an_assignment_too_large_for_a_link_goes_as_a_file():
    tab = Tab("#/lab")
    tab.edit("".join(f"x = {n**7}\n" for n in range(2000)))
    key = tab.mode.program.choices[-1].value
    tab.visit("#/lab/teach/new")
    tab.use("choose_starter", key)
    tab = set_one(tab)
    assert not tab.use("copy")
    assert ("save it as a file" in tab.status, tab.reloaded().screen.heading) == (True, "Week <b>3")
    tab.use("show_sharing")
    assert not tab.dialog.has_link
    assert "not in this browser" in Tab(str(tab.dialog.students_address)).status


def test_a_file_with_sorted_keys_is_an_assignment_and_a_program_that_quotes_a_link_is_not():
    tab = Tab()
    tab.open(json.dumps(json.loads(ASSIGNMENT[1]) | {"brief": "x" * 900}, sort_keys=True))
    assert tab.screen.heading == "Week 3"
    tab.use("open_files", [("mine.py", f"# {HOME}{tab.history[-1]}\n".encode() + DASH)])
    assert [item.text for item in tab.mode.programs if item.current] == ["mine"]


def test_a_cut_link_is_refused():
    link = (SAMPLES / "assignment-link-1.txt").read_text().strip()
    assert "damaged or cut short" in Tab(link[:-9]).status


def test_three_zips_opened_together_are_three_programs():
    tab = Tab("#/lab/compare")
    sources = {"ada": DASH, "bo": DAWDLE, "cy": b"import API"}
    tab.use("open_files", [(f"{n}.zip", zipped({"main.py": s})) for n, s in sources.items()])
    tab.use("open_files", [("Open", OPEN_4.read_bytes())])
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
    tab.use("show_student", "bo")
    finish(tab, "watch_row", str(tab.dialog.runs[0].value))
    assert (tab.mode.program.name, tab.stat("score")) == ("bo (as handed in)", "5.9")


@pytest.mark.parametrize(
    ("before", "mean", "status"),
    [([Accepted()], "–", "Graded 4"), ([], "–", "No program could be run: gone.")],
)
def test_a_breakdown_gives_no_score_whether_or_not_python_had_started(before, mean, status):
    tab = Tab()
    tab.use("open_files", [ASSIGNMENT, CLASS_ZIP])
    tab.use("run")
    for _ in range(2):
        tab.workers[-1].say(*before, Crashed("gone"))
    tab.let_workers_finish()
    tab.wait(0)
    assert (means(tab)["=cy"], tab.status[: len(status)]) == (mean, status)


def test_a_link_or_a_folder_of_mazes_is_no_class_even_on_the_class_screen():
    tab = graded()
    tab.use("open_files", [("hidden/", b""), *((f"hidden/{n}", OPEN_4.read_bytes()) for n in "ab")])
    assert (tab.view.question, tab.status, means(tab)["ada"]) == (
        None,
        "This class is graded on that already.",
        "5.5",
    )
    tab.open(f"{HOME}#/ricochet/daily")
    assert tab.view.title == "Daily"


def test_the_form_says_what_the_hardest_chosen_maze_allows():
    tab, hints = Tab("#/lab/teach/new"), []
    for name in ("Club night", "First steps", "Club night"):
        tab.use("toggle_maze", next(maze.value for maze in tab.mode.mazes if maze.text == name))
        hints.append(float(tab.mode.least_target.removeprefix("> ")))
    assert hints[0] == hints[1] > hints[2]
    assert (
        filled_in(Tab()).mode.least_target == f"> {ideal_run(read_maze(OPEN_4.read_bytes())).score}"
    )
