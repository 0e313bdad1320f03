"""Each assignment has a class of its own: the second assignment, late work and corrections."""

import json

import pytest

from engine.formats.archives import zipped
from engine.lab.runs.protocol import Accepted, Begun
from engine.maze import contest_maze, write_maze
from engine.saves import backup
from engine.saves.formats import Section
from engine.wire import Crashed
from tests.lab_cases import CLASS_SCORES, DASH, DAWDLE
from tests.support import SAMPLES
from tests.web.lab.test_grading import answer, points
from tests.web.lab.test_teaching import (
    ASSIGNMENT,
    CLASS_ZIP,
    finish,
    graded,
    link_from,
    means,
    set_one,
    sheet,
)
from tests.web.stand_in import Storage, Tab

WEEK_4 = "next.json", ASSIGNMENT[1].replace(b"Week 3", b"Week 4")
HIDDEN = [(f"secret {n}", write_maze(contest_maze(8, n), "num")) for n in (1, 2)]
WEEK_3_MEANS = {name: str(score) for name, score in CLASS_SCORES.items()}


def choose(tab, title):
    tab.follow(next(link.value for link in tab.mode.classes if link.text == title))


def runs_made(tab, control="run", value=""):
    tab.use(control, value)
    made = 0
    while busy := [worker for worker in tab.workers if worker.is_alive and worker.jobs]:
        made += busy[0].for_mice
        busy[0].do_one_job()
        tab.render()
    return made


def correct(tab, control, value):
    tab.use("correct")
    tab.use(control, value)
    tab.use("create")


def test_a_second_assignment_has_its_own_work_mazes_and_sheet():
    tab = graded()
    tab.use("open_files", HIDDEN)
    finish(tab)
    first = sheet(tab)
    tab.use("open_files", [WEEK_4, ("ada.py", DAWDLE)])
    finish(tab)
    tab = tab.reloaded()
    assert (tab.screen.heading, means(tab), len(tab.mode.columns)) == ("Week 4", {"ada": "5.9"}, 1)
    choose(tab, "Week 3")
    assert (tab.screen.heading, sheet(tab), [*tab.files]) == (
        "Week 3",
        first,
        ["Week 3 grades.csv"],
    )
    assert [column.is_hidden for column in tab.mode.columns] == [False, True, True]
    assert tab.saves.entries(Section.MAZES) == {}
    tab.back()
    assert means(tab) == {"ada": "5.9"}


def test_an_assignment_with_no_work_shows_nobody_elses_grades():
    tab = graded()
    tab.use("open_files", [WEEK_4])
    assert (tab.screen.heading, tab.mode.rows, tab.use("download")) == ("Week 4", [], False)


def test_grading_goes_on_in_its_own_class_while_another_is_in_view():
    tab = Tab("#/lab/class")
    tab.use("open_files", [ASSIGNMENT, CLASS_ZIP])
    tab.use("run")
    tab.use("open_files", [WEEK_4, ("ada.py", DAWDLE)])
    tab.let_workers_finish()
    assert means(tab) == {"ada": "–"}
    choose(tab, "Week 3")
    assert means(tab) == WEEK_3_MEANS


def test_work_that_is_dropped_elsewhere_is_not_given_to_a_class_by_guessing():
    tab = graded()
    tab.use("open_files", [WEEK_4])
    tab.visit("#/maze")
    tab.use("open_files", [CLASS_ZIP])
    assert [each.text for each in tab.dialog.answers] == ["Week 4", "Week 3", "No assignment"]
    answer(tab, "No assignment")
    assert [link.detail for link in tab.mode.classes] == ["No work yet", *["4 submissions"] * 2]


def test_only_late_work_and_new_mazes_are_run():
    tab = graded().reloaded()
    tab.use("open_files", [CLASS_ZIP])
    assert tab.status.startswith("4 submissions had been added before.")
    tab.use("open_files", [("late.py", DAWDLE)])
    assert (runs_made(tab), means(tab)) == (1, WEEK_3_MEANS | {"late": "5.9"})
    tab.use("open_files", HIDDEN[:1])
    assert (points(tab)["ada"], runs_made(tab), points(tab)["ada"]) == ("–", 4, "50")
    tab.use("show_class_mazes")
    tab.use("remove_maze", tab.dialog.mazes[0].value)
    tab.use("confirm")
    assert points(tab)["ada"] == "100"


@pytest.mark.parametrize(("reply", "mean"), [("Replace", "5.5"), ("Keep", "5.9")])
def test_work_that_differs_replaces_the_earlier_only_if_asked(reply, mean):
    tab = graded()
    tab.use("open_files", [("bo.py", DASH), ("late.py", DASH)])
    assert means(tab) == WEEK_3_MEANS
    answer(tab, reply)
    finish(tab)
    assert means(tab) == WEEK_3_MEANS | {"bo": mean, "late": "5.5"}


@pytest.mark.parametrize(
    ("reply", "row"), [("Replace", ("eastbo (late)", "5.5")), ("Keep", ("eastbo", "5.9"))]
)
def test_a_late_resubmission_from_canvas_is_the_same_students(reply, row):
    tab = Tab("#/lab/class")
    tab.use("open_files", [ASSIGNMENT, ("eastbo_78_9001_main.py", DAWDLE)])
    tab.use("open_files", [("eastbo_LATE_78_9002_main-1.py", DASH)])
    answer(tab, reply)
    finish(tab)
    assert [*means(tab).items()] == [row]


def test_earlier_work_stays_if_its_replacement_cannot_be_stored():
    tab = Tab("#/lab/class")
    tab.use("open_files", [ASSIGNMENT, ("eastbo_78_9001_main.py", DAWDLE)])
    finish(tab)
    tab.storage.shared.room = 5000
    tab.use("open_files", [("eastbo_LATE_78_9002_main.py", DASH + b"#" * 9000)])
    answer(tab, "Replace")
    assert means(tab.reloaded()) == {"eastbo": "5.9"}


def test_a_result_for_work_that_another_tab_has_replaced_is_dropped():
    tab = Tab("#/lab/class")
    tab.use("open_files", [ASSIGNMENT, ("bo.py", DAWDLE), ("cy.py", DAWDLE)])
    tab.use("run")
    other = Tab(tab.history[-1], tab.storage)
    other.use("open_files", [("bo.py", DASH)])
    answer(other, "Replace")
    tab.let_workers_finish()
    assert means(tab) == {"bo": "–", "cy": "5.9"}


def kill(tab):
    tab.workers[-1].say(Accepted(), Crashed("out of memory"))


def stall(tab):
    (worker := tab.workers[-1]).say(Accepted(), Begun(None))
    while worker.is_alive:
        tab.wait(2)


def with_a_undecided(mishap):
    tab = Tab("#/lab/class")
    tab.use("open_files", [ASSIGNMENT, ("a.py", DASH), ("b.py", DASH)])
    tab.use("run")
    for _ in range(2):
        mishap(tab)
    tab.let_workers_finish()
    return tab.reloaded()


@pytest.mark.parametrize(("mishap", "cause"), [(kill, "out of memory"), (stall, "slow computer")])
def test_a_run_that_broke_down_gives_no_grade_and_is_made_again(mishap, cause):
    tab = with_a_undecided(mishap)
    assert (means(tab)["a"], points(tab)) == ("–", {"a": "–", "b": "100"})
    assert cause in tab.mode.rows[0].remarks
    assert "no points yet for a." in tab.status
    assert [figure.text for figure in tab.mode.figures[1:]] == ["100%", "1", "1"]
    row = sheet(tab)[0]
    assert (row["points"], "2000" in row.values()) == ("", False)
    assert (runs_made(tab), means(tab)["a"], tab.mode.can_grade) == (1, "5.5", False)


@pytest.mark.parametrize("mishap", [kill, stall])
def test_the_teacher_may_blame_the_program_for_a_run_that_broke_down(mishap):
    tab = with_a_undecided(mishap)
    tab.use("show_student", "a")
    tab.use("count_as_it_stands")
    tab = tab.reloaded()
    assert (means(tab)["a"], points(tab)["a"], tab.mode.can_grade) == ("2000", "0", False)


def test_removing_and_discarding_ask_first_and_leave_no_code_behind():
    tab = graded()
    tab.use("open_files", [WEEK_4, ("ada.py", DAWDLE), ("bo.py", DASH)])
    tab.use("show_student", "bo")
    tab.use("remove_student")
    assert "bo" in means(tab)
    tab.use("confirm")
    choose(tab, "Week 3")
    tab.use("discard")
    assert means(tab) == WEEK_3_MEANS
    tab.use("confirm")
    for section in (Section.GRADES, Section.SUBMISSIONS):
        assert [key.partition(" ")[2] for key in tab.saves.entries(section)] == ["ada"]


def test_an_assignments_limits_and_the_players_own_leave_each_other_alone():
    tab = Tab("#/lab/contest")
    before = tab.run_options()
    tab = set_one(tab)
    tab.visit(link_from(tab))
    tab.use("edit")
    tab.use("set_options", {"max_steps": "41", "seconds": "5"})
    assert tab.run_options()["max_steps"] == 41
    tab.visit("#/lab/class/none")
    tab.use("set_options", {"max_steps": "7", "seconds": "2"})
    assert tab.run_options()["max_steps"] == 7
    tab.visit("#/lab/contest")
    assert tab.run_options() == before
    tab.use("set_options", {"max_steps": "99", "seconds": "9"})
    tab.visit("#/lab/assignment/new")
    assert (tab.mode.title, tab.run_options()["seconds"]) == ("", before["seconds"])


def test_a_corrected_target_changes_the_points_and_corrected_limits_need_new_runs():
    tab = graded()
    tab.use("open_files", HIDDEN[:1])
    finish(tab)
    assert points(tab)["bo"] == "50"
    correct(tab, "type_target", "5.6")
    assert (tab.mode.can_grade, points(tab)["bo"], len(tab.mode.classes)) == (False, "0", 2)
    correct(tab, "set_options", {"max_steps": "4", "seconds": "5"})
    assert (means(tab)["bo"], runs_made(tab), means(tab)["bo"]) == ("–", 6, "2000")
    tab.use("open_files", [ASSIGNMENT, ("late.py", DASH)])  # The first file does not undo it.
    assert (tab.view.question, runs_made(tab), means(tab)["bo"]) == (None, 2, "2000")


def test_two_tabs_that_correct_one_assignment_keep_each_others_changes():
    first = graded()
    first.use("correct")
    second = Tab(first.history[-1], first.storage)
    first.use("type_brief", "Go east.")
    second.use("type_points", "50")
    second.use("create")
    first.use("type_title", "Week three")
    first.use("create")
    first.visit(link_from(first))
    assert (first.screen.heading, first.mode.brief) == ("Week three", "Go east.")
    assert "worth 50 points" in first.mode.task
    other = Tab()
    other.open(first.exported())
    assert "1 assignment" in other.dialog.taken


def test_an_open_assignment_follows_a_correction_in_another_tab():
    first = set_one(Tab())
    second = first.reloaded()
    first.visit(link_from(first))
    second.use("correct")
    second.use("type_points", "50")
    second.use("create")
    first.wait(0)
    assert (first.history[-1], first.mode.revision) == (link_from(second), "Correction 1")


def test_a_maze_that_is_opened_during_a_correction_is_offered_there():
    tab = graded()
    tab.use("correct")
    tab.use("type_title", "Week three")
    tab.use("open_files", HIDDEN[:1])
    assert (tab.reloaded().mode.title, tab.mode.mazes[-1].text) == ("Week three", "secret 1")
    tab.use("cancel_correction")
    tab.use("correct")
    tab.use("create")
    assert (tab.screen.heading, tab.status) == ("Week 3", "Nothing was changed.")


def test_a_student_keeps_their_program_through_a_correction_and_the_old_link_leads_to_it():
    teacher = set_one(Tab())
    first_link = link_from(teacher)
    student = Tab(first_link)
    student.use("open_files", [("mine.py", DAWDLE)])
    finish(student)
    teacher.use("correct")
    teacher.use("type_target", "6")
    teacher.use("create")
    student.visit(link_from(teacher))
    assert student.mode.rows[0].cells[1] == "Not run yet"
    finish(student)
    student.visit(first_link)
    assert student.mode.rows[0].cells == ("5.9", "Passed")
    student.visit("#/lab/assignment")
    assert len(student.mode.assignments) == 1


def test_a_correction_from_elsewhere_changes_no_grade_until_the_teacher_agrees():
    other = Tab("#/lab/teach")
    other.use("open_files", [ASSIGNMENT])
    other.use("correct")
    other.use("type_target", "5.6")
    other.use("create")
    tab = graded()
    tab.visit(link_from(other))
    tab.visit("#/lab/class")
    assert (points(tab)["bo"], tab.mode.is_behind) == ("100", True)
    tab.use("use_correction")
    tab.use("confirm")
    assert (points(tab)["bo"], tab.mode.is_behind) == ("0", False)


@pytest.mark.parametrize(
    "files",
    [
        [("mine.py", DAWDLE)],
        [("mine.zip", zipped({"main.py": b"import route", "route.py": DAWDLE}))],
        [ASSIGNMENT, ("mine.py", DAWDLE)],
    ],
)
def test_what_a_student_opens_on_an_assignment_is_checked_and_handed_in(files):
    student = Tab()
    student.use("open_files", [ASSIGNMENT])
    student.use("open_files", [("mine.py", DASH)])
    finish(student)
    student.use("open_files", files)
    assert student.mode.rows[0].cells == ("–", "Not run yet")
    student = student.reloaded()
    finish(student)
    student.use("hand_in", {"name": "Eve"})
    teacher = graded()
    teacher.use("open_files", [*student.files.items()])
    finish(teacher)
    assert (student.mode.rows[0].cells[0], means(teacher)["Eve"]) == ("5.9", "5.9")
    assert {"mine", "mine 2"} < {item.text for item in student.mode.programs}


def test_a_student_is_asked_which_of_two_mice_is_for_the_assignment():
    student = Tab()
    student.use("open_files", [ASSIGNMENT])
    student.use("open_files", [("m.zip", zipped({"first.py": DASH, "second.py": DAWDLE}))])
    answer(student, "second")
    finish(student)
    assert student.mode.rows[0].cells[0] == "5.9"


def test_students_work_enters_an_export_only_if_asked_for():
    tab = graded()
    tab.use("open_files", HIDDEN[:1])
    finish(tab)
    tab.saves.put(Section.GRADES, f"{tab.history[-1][-16:]} route", "damaged")
    tab.wait(0)
    assert [word for word in ("route", "secret", "=cy") if word in tab.exported()] == []
    other = Tab("#/lab/class")
    other.open(tab.exported(with_classes="on"))
    assert "1 grade sheet and 4 submissions" in other.dialog.taken
    choose(other, "Week 3")
    assert sheet(other) == sheet(tab)
    other.use("show_student", "bo")
    finish(other, "watch_row", "0")
    assert other.stat("score") == "5.9"


def released_storage(change=lambda _: None):
    sections = json.loads((SAMPLES / "records-2.json").read_text())["sections"]
    saved = json.loads(sections["drafts"]["lab/class"])
    change(saved)
    sections["drafts"]["lab/class"] = json.dumps(saved)
    return {f"nobrakes/{n}": json.dumps({"version": 1, "entries": e}) for n, e in sections.items()}


def test_a_released_class_is_private_too_and_goes_to_the_assignment_that_it_was_graded_under():
    tab = Tab(storage=Storage(released_storage()))
    assert ("=cy" in tab.exported(), "=cy" in tab.exported(with_classes="on")) == (False, True)
    tab.visit("#/lab/class")
    assert (tab.screen.heading, means(tab), len(tab.mode.classes)) == ("Week 3", WEEK_3_MEANS, 2)
    tab.open((SAMPLES / "records-2.json").read_text())
    assert [link.detail for link in tab.reloaded().mode.classes] == ["4 submissions", "No work yet"]


def test_a_released_class_that_fits_no_assignment_is_not_shown_under_ones_name():
    tab = Tab("#/lab/class", Storage(released_storage(lambda saved: saved.update(target=5.6))))
    assert (tab.screen.heading, points(tab)["bo"]) == ("An earlier class", "0")
    choose(tab, "Week 3")
    assert tab.mode.rows == []


def test_a_released_classes_scores_stand_until_it_is_graded_again():
    def with_a_better_score(saved):
        saved["results"][2][1] = saved["results"][1][1]

    tab = Tab("#/lab/class", Storage(released_storage(with_a_better_score)))
    tab.use("grade_again")
    assert means(tab)["bo"] == "5.5"
    assert (runs_made(tab, "confirm"), means(tab)) == (3, WEEK_3_MEANS)


def test_a_released_class_that_was_saved_without_its_code_gets_it_back():
    def without_code(saved):
        for program in saved["programs"]:
            program[3] = {}

    tab = Tab("#/lab/class", Storage(released_storage(without_code)))
    tab.use("show_student", "bo")
    assert not tab.use("watch_row", "0")
    tab.use("dismiss")
    tab.use("open_files", [CLASS_ZIP])
    assert (tab.view.dialog, means(tab)) == (None, WEEK_3_MEANS)
    tab.use("show_student", "bo")
    finish(tab, "watch_row", "0")
    assert tab.stat("score") == "5.9"


def test_an_import_replaces_a_grade_only_if_asked():
    here, there = graded(), graded()
    there.use("open_files", [("bo.py", DASH), ("late.py", DASH)])
    answer(there, "Replace")
    finish(there)
    here.open(there.exported(with_classes="on"))
    assert means(here) == WEEK_3_MEANS | {"late": "5.5"}
    here.use("replace_own")
    here.use("confirm")
    here.use("show_student", "bo")
    finish(here, "watch_row", "0")
    assert here.stat("score") == "5.5"


def test_japanese_comments_are_stored_at_their_own_length_and_survive_an_export():
    code = DASH.decode() + "# 迷路\xa0" * 1000
    tab, other = Tab("#/lab/class"), Tab()
    tab.use("open_files", [("a.py", code.encode())])
    (stored,) = tab.saves.entries(Section.SUBMISSIONS).values()
    other.open(tab.exported(with_classes="on"))
    assert other.saves.entries(Section.SUBMISSIONS) == {"none a": stored}
    assert len(stored) < len(code) + 100


def test_an_export_that_no_import_would_take_is_refused(monkeypatch):
    tab = graded()
    monkeypatch.setattr(backup, "MAX_BYTES", len(tab.exported()))
    tab.files.clear()
    assert (tab.use("export_saves", {"with_classes": "on"}), tab.files) == (False, {})
    assert tab.use("export_saves", {})


def test_filing_a_grade_moves_as_little_in_a_large_class_as_in_a_small_one():
    def characters_for_one_run(size):
        tab = Tab("#/lab/class")
        tab.use("open_files", [ASSIGNMENT, *((f"s{n:03}.py", DASH) for n in range(size))])
        tab.use("run")
        before, rows = tab.storage.shared.characters_moved, tab.mode.rows
        tab.workers[-1].do_one_job()
        tab.render()
        assert sum(old is not new for old, new in zip(rows, tab.mode.rows, strict=True)) == 1
        return tab.storage.shared.characters_moved - before

    assert characters_for_one_run(3) == characters_for_one_run(300) > 0
