"""Work that is handed in says whose it is, and which assignment it is for."""

import pytest

from engine.formats.archives import zipped
from tests.support import SAMPLES
from tests.web.lab.test_classes import WEEK_4, correct
from tests.web.lab.test_grading import answer
from tests.web.lab.test_roles import LINK
from tests.web.lab.test_teaching import ASSIGNMENT, link_from
from tests.web.stand_in import Tab


def handed_in(name, link=LINK):
    student = Tab(link)
    student.use("hand_in", {"name": name})
    return [*student.files.items()]


def teaching(given=ASSIGNMENT):
    teacher = Tab("#/lab/teach")
    teacher.use("open_files", [given])
    return teacher


def names(teacher):
    return [row.label for row in teacher.mode.rows]


def test_a_long_name_reaches_the_teacher_whole():
    name, teacher = "Zoë Featherstonehaugh-Cholmondeley de la Cruz".ljust(80, "z"), teaching()
    teacher.use("open_files", handed_in(name))
    assert names(teacher) == [name]


def test_a_name_that_is_too_long_is_refused():
    student = Tab(LINK)
    assert not student.use("hand_in", {"name": "z" * 81})
    assert ("80 characters" in student.status, student.files) == (True, {})


@pytest.mark.parametrize(
    ("reply", "title"), [("Add it to “Week 3”", "Week 3"), ("Add it here anyway", "Week 4")]
)
def test_work_for_another_assignment_goes_where_the_teacher_says(reply, title):
    teacher = teaching()
    teacher.use("open_files", [WEEK_4])
    teacher.use("open_files", handed_in("Ada"))
    assert ("“Week 3”" in teacher.dialog.paragraphs[0].text, names(teacher)) == (True, [])
    answer(teacher, reply)
    assert (teacher.screen.heading, names(teacher)) == (title, ["Ada"])
    teacher.use("open_files", handed_in("Ada"))
    assert teacher.status == "1 submission had been added before."


def test_one_stray_in_a_classs_zip_can_be_left_out():
    teacher = teaching(WEEK_4)
    work = dict(handed_in("Ada") + handed_in("Bo", link_from(teacher)))
    teacher.use("open_files", [("class.zip", zipped(work))])
    answer(teacher, "Leave it out")
    assert names(teacher) == ["Bo"]


def test_work_for_any_version_or_that_names_no_assignment_is_added_at_once():
    teacher = teaching()
    correct(teacher, "type_title", "Week three")
    unnamed = "Cy.zip", (SAMPLES / "zipped-program-1.zip").read_bytes()
    teacher.use("open_files", [*handed_in("Ada"), *handed_in("Bo", link_from(teacher)), unnamed])
    assert names(teacher) == ["Ada", "Bo", "Cy"]
