"""Work that is handed in says whose it is, and which assignment it is for."""

from tests.web.lab.test_roles import LINK
from tests.web.lab.test_teaching import ASSIGNMENT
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
