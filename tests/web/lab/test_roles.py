"""Who is an assignment's teacher, and what its students are shown."""

import json

import pytest

from tests.support import SAMPLES
from tests.web import markup
from tests.web.lab.test_grading import answer
from tests.web.lab.test_teaching import ASSIGNMENT, CLASS_ZIP, graded, link_from, set_one
from tests.web.stand_in import Storage, Tab

LINK = (SAMPLES / "assignment-link-1.txt").read_text().strip()
STUDENTS_ACTIONS = {"choose_program", "show_open", "edit", "run", "watch_row", "open_dialog"}


def tabs(tab):
    return [link.text for link in tab.view.tabs]


def taught(tab):
    tab.visit("#/lab/teach/none")
    return [link.text for link in tab.mode.classes[:-1]]


def test_a_student_is_offered_nothing_of_the_teachers():
    student = Tab(LINK)
    uses = [use for use in markup.uses(student) if use[0].view is type(student.mode)]
    assert {action for _, action, _ in uses} - {"delete_assignment", None} <= STUDENTS_ACTIONS
    assert (student.mode.class_link, "Teach" in tabs(student)) == (None, False)
    student.visit("#/lab/teach")
    assert (type(student.mode).__name__, taught(student)) == ("WelcomeView", [])


@pytest.mark.parametrize("files", [[ASSIGNMENT], [ASSIGNMENT, ("mine.py", b"import API")]])
def test_homework_is_a_tab_and_a_card_only_for_someone_who_has_some(files):
    student = Tab("#/lab")
    assert (tabs(student)[-1], "Homework" in tabs(student)) == ("Teach", False)
    student.use("open_files", files)
    student.visit("#/home/code")
    student = student.reloaded()
    student.follow(next(card.value for card in student.mode.modes if card.text == "Homework"))
    assert (student.screen.heading, "Homework" in tabs(student)) == ("Week 3", True)
    assert "Homework" not in tabs(set_one(Tab()))


def test_a_teacher_sees_what_students_see_and_finds_the_way_back():
    teacher = set_one(Tab())
    in_teach, student = teacher.history[-1], Tab(link_from(teacher))
    teacher.use("show_sharing")
    teacher.follow(teacher.dialog.students_address)
    assert teacher.mode._replace(class_link=None) == student.mode
    teacher.follow(teacher.mode.class_link)
    assert teacher.history[-1] == in_teach


@pytest.mark.parametrize("way", ["chosen", "file", "pasted", "work"])
def test_a_teacher_who_has_followed_their_own_link_on_a_new_computer_can_teach_it(way):
    teacher = Tab(LINK)
    teacher.visit("#/lab/teach")
    if way == "file":
        teacher.use("open_files", [ASSIGNMENT])
    elif way == "pasted":
        teacher.open(LINK)
    else:
        teacher.use(*(["find_assignment"] if way == "chosen" else ["open_files", [CLASS_ZIP]]))
        answer(teacher, "I am the teacher of “Week 3”" if way == "chosen" else "Week 3")
    assert (teacher.view.title, teacher.screen.heading) == ("Teach", "Week 3")
    teacher.visit(LINK)
    assert taught(teacher.reloaded()) == ["Week 3"]


def test_a_teacher_can_be_a_student_of_another_assignment():
    teacher = set_one(Tab())
    teacher.visit(LINK)
    assert "Teach" in tabs(teacher)
    assert (teacher.mode.class_link, taught(teacher)) == (None, ["Week <b>3"])


@pytest.mark.parametrize(("has_taught", "titles"), [(True, ["Week 3"]), (False, [])])
def test_an_assignment_from_a_release_is_the_teachers_in_a_browser_that_taught(has_taught, titles):
    records = json.loads((SAMPLES / "saves-records-1.json").read_text())
    kept = ("drafts/lab/assignment", "settings/last class" if has_taught else "nothing")
    tab = Tab(storage=Storage(records={k: v for k, v in records.items() if k.startswith(kept)}))
    tab.visit("#/lab/teach")
    assert [link.text for link in getattr(tab.mode, "classes", [None])[:-1]] == titles


def test_saved_roles_are_still_read():
    records = json.loads((SAMPLES / "saves-roles-1.json").read_text())
    tab = Tab("#/lab/assignment", Storage(records=records))
    assert (len(tab.mode.assignments), taught(tab)) == (2, ["Week <b>3"])


def test_an_import_takes_the_place_of_the_welcome():
    tab = Tab("#/ricochet")
    tab.type("3R")
    tab.visit("#/lab/teach")
    tab.open(graded().exported(with_classes="on"))
    tab.use("dismiss")
    tab.use("sort_by", "points")
    assert (tab.screen.heading, tab.mode.sorts.points) == ("Week 3", "ascending")


def test_a_deleted_assignment_leaves_both_tabs_and_keeps_nothing():
    first = set_one(Tab())
    second = first.reloaded()
    first.use("delete_assignment")
    first.use("confirm")
    second.wait(0)
    assert (first.history[-1], second.history[-1]) == ("#/lab/teach", "#/lab/teach/none")
    assert first.saves.entries("drafts") == {}


@pytest.mark.parametrize("ending", ["new", "5ed61d65861866fd/correct"])
def test_the_released_addresses_of_the_form_open_it_in_teach(ending):
    tab = Tab(LINK)
    tab.visit(f"#/lab/assignment/{ending}")
    assert (tab.history[-1], type(tab.mode).__name__) == (f"#/lab/teach/{ending}", "SettingView")


def test_homework_does_not_go_on_leading_to_the_form_that_a_release_left_it_at():
    tab = Tab("#/lab", Storage(records=json.loads((SAMPLES / "saves-records-1.json").read_text())))
    titles = []
    for _ in range(2):
        tab.follow(next(link.value for link in tab.view.tabs if link.text == "Homework"))
        titles.append(tab.view.title)
    assert titles == ["Teach", "Homework"]
