"""Steps of the course as an assignment: set, done, handed in and graded."""

import pytest

from engine.formats.archives import unpack, zipped
from engine.lab.course.contents import CHAPTERS, STEPS
from engine.lab.course.progress import StepProgress
from engine.lab.grading.grades import UNDECIDED
from engine.lab.runs import protocol
from engine.locales import Locale
from engine.messages import said
from engine.saves.formats import Section
from engine.wire import Crashed
from tests.course_support import marked
from tests.lab_cases import CANVAS_SHEET, OPEN_4
from tests.step_cases import BREADTH, HALF_RIGHT, NEAR, STEP_CLASS, WEEK_5
from tests.support import SAMPLES
from tests.web.lab.test_classes import correct, runs_made
from tests.web.lab.test_grading import answer, points
from tests.web.lab.test_teaching import finish, link_from, sheet
from tests.web.stand_in import Tab
from web.lab.stores.progress import ProgressStore

TEACH = "#/lab/teach"


def with_work(files):
    tab = Tab(TEACH)
    tab.use("open_files", [WEEK_5, ("class.zip", zipped(files))])
    return tab


def both_answers(student):
    return {f"{student}/{step.file_name}": step.answer.encode() for step in (NEAR, BREADTH)}


def write(tab, step, code, **progress):
    tab.app.context.kept(ProgressStore).save(step.name, StepProgress(code, **progress))
    tab.render()


def states(tab):
    return [card.cells[1] for card in tab.mode.steps]


def test_steps_go_from_teacher_to_student_and_back():
    teacher = Tab(f"{TEACH}/new")
    teacher.use("choose_kind", "steps")
    teacher.use("type_title", "Searching")
    assert not teacher.use("create")
    assert "at least one step" in teacher.status
    for step in (BREADTH, NEAR):
        teacher.use("toggle_steps", step.name)
    teacher = teacher.reloaded()
    teacher.use("create")

    student = Tab(link_from(teacher))
    assert [str(card.value) for card in student.mode.steps] == [
        "#/lab/course/near-cells",
        "#/lab/course/breadth-first",
    ]
    write(student, NEAR, NEAR.answer, is_passed=True, saw_answer=True)
    assert states(student) == ["Passed in the course", "Not begun"]
    write(student, BREADTH, HALF_RIGHT)
    finish(student)
    student, marking = student.reloaded(), marked(BREADTH.name, HALF_RIGHT)
    earned = f"{50 + round(50 * marking.points / marking.out_of, 2):g}"
    assert 0 < marking.points < marking.out_of
    assert student.status == f"Passed 1 of 2 steps, for {earned} of 100 points."
    assert f"model answer to {NEAR.title}" in student.mode.handing_in
    student.use("hand_in", {"name": "North"})
    assert dict(unpack(student.files["North.zip"]))["breadth_first.py"] == HALF_RIGHT.encode()

    teacher.use("open_files", [*student.files.items()])
    finish(teacher)
    (row,) = sheet(teacher)
    assert (row["program"], row["points"], row["saw-answer"]) == ("North", earned, "near-cells")
    assert teacher.mode.rows[0].remarks.startswith(f"saw the model answer to {NEAR.title}; ")


def test_a_project_of_several_files_is_out_of_55_and_ignores_its_own_board():
    tab, game = Tab(f"{TEACH}/new"), STEPS["ricochet-game"]
    for control, value in (
        ("choose_kind", "steps"),
        ("type_title", "A"),
        ("toggle_steps", game.name),
    ):
        tab.use(control, value)
    assert tab.mode.usual_points == "55"
    tab.use("create")
    files = {
        "ada/src/play.py": f"import extra\n{game.answer}",
        "ada/src/extra.py": "",
        "ada/src/board.txt": "?",
    }
    tab.use("open_files", [(name, text.encode()) for name, text in files.items()])
    finish(tab)
    assert (points(tab), tab.mode.points_heading) == ({"ada": "55"}, "Points of 55")


class Recalling(Locale):
    def template(self, english, _context=""):
        return english.replace("it lacks", "IT LACKS")

    def recalled(self, english):
        return f"<{english}>"


def test_a_saved_classes_remarks_and_checks_are_worded_again():
    tab = with_work({"bo/near_cells.py": b"def near_cells(maze):\n    return 7\n"})
    finish(tab)
    tab = tab.reloaded()
    remarks = said(tab.mode.rows[0].remarks, Recalling())
    assert remarks.startswith(f"IT LACKS breadth_first.py; {NEAR.title}: <")
    tab.use("show_student", tab.mode.rows[0].name)
    check = tab.dialog.step.checks[0]
    assert said(check.text, Recalling()) == f"<{NEAR.checks[0].title}>"
    assert said(check.detail, Recalling()) == f"<{check.detail}>"


def test_remarks_have_no_markup_and_tell_a_starter_from_a_wrong_answer():
    wrong = b"def near_cells(maze):\n    return 7\n"
    tab = with_work({"ada/near_cells.py": NEAR.starter.encode(), "bo/near_cells.py": wrong})
    finish(tab)
    ada, bo = (row.remarks for row in tab.mode.rows)
    assert "the starting code has not been changed" in ada
    assert ("7" in bo, "`" in bo) == (True, False)


@pytest.mark.parametrize(
    ("step", "progress"),
    [(BREADTH, {"is_passed": True}), (BREADTH, {"saw_answer": True}), (STEPS["route-back"], {})],
)
def test_a_starter_gives_no_homework_away_unnoted(step, progress):
    teacher = with_work(both_answers("ada"))
    student = Tab("#/lab/assignment")
    student.use("open_files", [WEEK_5])
    for tab in (teacher, student):
        tab.visit("#/lab/course/route-back")
    assert teacher.mode.title == "The route back"
    assert "starts from the answer to “Breadth first”" in student.status
    assert student.screen.source is None
    write(student, step, "# mine", **progress)
    student.visit("#/lab/course/route-back")
    assert student.mode.title == "The route back"


def test_a_chapter_is_chosen_and_dropped_in_one_press():
    tab = Tab(f"{TEACH}/new")
    tab.use("choose_kind", "steps")
    chapter = next(each for each in CHAPTERS if BREADTH in each.steps)
    whole = next(each for each in tab.mode.chapters if each.title == chapter.title).choices[0]
    tab.use("toggle_steps", BREADTH.name)
    for count in (len(chapter.steps), 0):
        tab.use("toggle_steps", whole.value)
        assert tab.mode.steps_heading == f"Steps ({count} chosen)"


def test_a_check_lapses_for_the_step_that_another_tab_edits():
    student = Tab()
    student.use("open_files", [WEEK_5])
    for step in (NEAR, BREADTH):
        write(student, step, step.answer)
    student.use("run")
    assert protocol.read_job(student.workers[-1].jobs[0]).run.seed == 7
    student.let_workers_finish()
    assert (states(student), student.mode.is_handing_in_next) == (["Passed", "Passed"], True)
    write(Tab("", student.storage.shared), BREADTH, HALF_RIGHT)
    student.render()
    assert (states(student), student.mode.is_handing_in_next) == (["Passed", "Begun"], False)
    assert "has not been checked" in student.mode.handing_in


def test_a_course_systems_export_is_graded_step_by_step_into_its_grade_book():
    tab = with_work(STEP_CLASS)
    assert runs_made(tab) == 5
    tab, marking = tab.reloaded(), marked(BREADTH.name, HALF_RIGHT, seed=7)
    part = round(10 * marking.points / marking.out_of, 2)
    assert [column.name for column in tab.mode.columns] == [NEAR.title, BREADTH.title]
    assert [[cell.tone for cell in row.scores] for row in tab.mode.rows] == [
        ["green", "red"],
        ["green", "green"],
        ["red", "red"],
        ["green", "yellow"],
    ]
    rows = [(r["name"], r["late"], r["breadth-first"], r["points"], r["error"]) for r in sheet(tab)]
    assert rows[:3] == [
        ("eastbo", "yes", "0", "10", "it lacks breadth_first.py"),
        ("northada", "no", "10", "20", ""),
        ("southcy", "no", "0", "0", "no file was handed in"),
    ]
    assert rows[3][2:4] == (f"{part:g}", f"{10 + part:g}")
    assert marking.first_failure.fault.message.removesuffix(".") in rows[3][4]
    assert tab.mode.figures[1].text == f"{(40 + part) / 80:.0%}"
    tab.use("fill_grade_book", [("book.csv", CANVAS_SHEET.replace(b"Week 3", b"Week 5"))])
    answer(tab, "Save")
    assert b'"East, Bo",78,be,A,10' in tab.files["book-filled.csv"]


def test_a_students_checks_and_code_are_read_without_touching_the_teachers_progress():
    tab = with_work(STEP_CLASS)
    write(tab, BREADTH, "# mine")
    before = dict(tab.saves.entries(Section.STEPS))
    finish(tab)
    tab.use("show_student", "westdee_80")
    step = tab.dialog.step
    assert (step.title, step.code) == (BREADTH.title, HALF_RIGHT)
    assert [check.text for check in step.checks] == [check.title for check in BREADTH.checks]
    assert all(check.detail for check in step.checks if check.tone == "red")
    tab.use("show_step", NEAR.name)
    assert (tab.dialog.step.code, tab.saves.entries(Section.STEPS)) == (NEAR.answer, before)


def test_two_files_for_a_step_have_no_points_until_one_is_chosen():
    files = {"ada/breadth_first.py": b"", "ada/breadth_first-1.py": BREADTH.answer.encode()}
    tab = with_work(both_answers("ada") | files)
    finish(tab)
    assert (points(tab), "Open ada to choose" in tab.status) == ({"ada": "–"}, True)
    tab.use("show_student", "ada")
    assert runs_made(tab, "choose_students_main", "breadth_first-1.py") == 1
    assert points(tab.reloaded()) == {"ada": "20"}


def test_a_correction_that_adds_a_step_runs_only_that_step():
    tab = Tab(f"{TEACH}/new")
    for control, value in (
        ("choose_kind", "steps"),
        ("type_title", "A"),
        ("toggle_steps", NEAR.name),
    ):
        tab.use(control, value)
    tab.use("create")
    student = Tab(link_from(tab))
    tab.use("open_files", [*both_answers("ada").items(), ("bo/near_cells.py", NEAR.answer)])
    assert (runs_made(tab), points(tab)) == (2, {"ada": "100", "bo": "100"})
    correct(tab, "toggle_steps", BREADTH.name)
    assert (runs_made(tab), points(tab)) == (1, {"ada": "100", "bo": "50"})
    Tab(link_from(tab), student.storage.shared)
    student.render()
    assert (student.mode.revision, len(student.mode.steps)) == ("Correction 1", 2)


def test_a_hidden_seed_is_shown_and_used_but_never_shared():
    tab = with_work(both_answers("ada"))
    link = link_from(tab)
    finish(tab)
    tab.use("show_hidden_cases")
    tab.use("draw_seed")
    seed = tab.dialog.seed
    assert (seed != 7, points(tab)) == (True, {"ada": "–"})
    assert not tab.use("set_seed", {"seed": "-1"})
    tab = tab.reloaded()
    assert (tab.mode.summary.endswith(f"seed {seed}"), link_from(tab)) == (True, link)
    tab.use("run")
    assert protocol.read_job(tab.workers[-1].jobs[0]).run.seed == seed
    tab.use("show_hidden_cases")
    assert (runs_made(tab, "drop_seed"), points(tab)) == (0, {"ada": "20"})


def test_a_reload_in_the_middle_of_grading_keeps_what_was_marked():
    tab = with_work(both_answers("ada"))
    tab.use("run")
    tab.workers[-1].do_one_job()
    tab = tab.reloaded()
    assert [cell.text for cell in tab.mode.rows[0].scores] == ["100%", "·"]
    assert (runs_made(tab), points(tab)) == (1, {"ada": "20"})


def test_marks_for_work_that_another_tab_has_replaced_are_dropped():
    tab = with_work(both_answers("ada"))
    tab.use("run")
    other = Tab(tab.history[-1], tab.storage.shared)
    other.use("open_files", [(name, b"") for name in both_answers("ada")])
    answer(other, "Replace")
    tab.let_workers_finish()
    assert (points(tab), runs_made(tab), points(tab)) == ({"ada": "–"}, 2, {"ada": "0"})


def test_a_check_that_breaks_down_gives_no_points_and_can_be_made_again():
    tab = with_work(both_answers("ada"))
    tab.use("run")
    for _ in range(2):
        tab.workers[-1].say(protocol.Accepted(), Crashed("out of memory"))
    tab.let_workers_finish()
    assert (points(tab), tab.mode.rows[0].remarks) == (
        {"ada": "–"},
        f"{NEAR.title}: the check broke down: out of memory; {UNDECIDED}",
    )
    tab.use("show_student", "ada")
    assert (runs_made(tab, "rerun_broken"), points(tab)) == (1, {"ada": "20"})


@pytest.mark.parametrize("control", [None, "correct"])
def test_mazes_are_no_part_of_an_assignment_of_steps(control):
    tab = with_work(both_answers("ada"))
    if control:
        tab.use(control)
    tab.use("open_files", [("Open", OPEN_4.read_bytes()), ("Again", OPEN_4.read_bytes())])
    assert "steps" in tab.status
    assert not tab.saves.entries(Section.MAZES)


def test_filing_a_steps_marks_moves_as_little_in_a_large_class_as_in_a_small_one():
    def characters_for_one_check(size):
        tab = with_work({f"s{n:03}/near_cells.py": NEAR.answer.encode() for n in range(size)})
        tab.use("run")
        before, rows = tab.storage.shared.characters_moved, tab.mode.rows
        tab.workers[-1].do_one_job()
        tab.render()
        assert sum(old is not new for old, new in zip(rows, tab.mode.rows, strict=True)) == 1
        return tab.storage.shared.characters_moved - before

    assert characters_for_one_check(3) == characters_for_one_check(300) > 0


def test_a_handed_in_zip_still_says_which_answers_were_seen():
    tab = Tab(TEACH)
    tab.use("open_files", [WEEK_5, ("ada.zip", (SAMPLES / "zipped-program-2.zip").read_bytes())])
    assert tab.mode.rows[0].remarks == f"saw the model answer to {BREADTH.title}"
