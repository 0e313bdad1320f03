"""Files that are refused, or that the person thinks better of, leave nothing behind."""

import pytest

from engine.lab.timing import profile_file
from engine.lab.timing.profiles import KIT
from engine.maze import contest_maze, write_maze
from engine.saves.formats import Section
from tests.support import SAMPLES
from tests.web.stand_in import Tab

MOUSE = "import API\nAPI.turnLeft()"
MAZE = ("club.txt", write_maze(contest_maze(8, 1), "drawing"))
BAD_MAZE = ("maze.txt", "######\n#S$$E#\n#    #\n######")
ROBOT = ("ours.toml", profile_file.write(KIT._replace(name="ours")))
ASSIGNMENT = ("week.txt", (SAMPLES / "assignment-link-1.txt").read_text())
TOO_LARGE = ("big.py", MOUSE + "#" * 600_000), ("more.py", "import big" + "#" * 600_000)
CORRECTED = "week.json", (SAMPLES / "assignment-4.json").read_bytes()


def work_in(tab):
    sections = (Section.DRAFTS, Section.MAZES, Section.PROGRAMS)
    return [dict(tab.saves.entries(section)) for section in sections]


@pytest.mark.parametrize(
    ("address", "files", "refusal"),
    [
        ("#/lab/contest", [ROBOT, MAZE, *((f"{n}.py", MOUSE) for n in range(27))], "26 mice"),
        ("#/lab/contest", [ROBOT, ("a.py", MOUSE), BAD_MAZE], "maze.txt"),
        (
            "#/lab/teach/none",
            [ASSIGNMENT, ("a.py", MOUSE), BAD_MAZE],
            "maze.txt",
        ),
        ("#/lab", [ASSIGNMENT, *TOO_LARGE], "1 MB"),
    ],
    ids=["too many mice", "a club's bad maze", "a class's bad maze", "too large a program"],
)
def test_a_refused_drop_saves_none_of_its_files(address, files, refusal):
    tab = Tab(address)
    assert not tab.use("open_files", files)
    assert (refusal in tab.status, work_in(tab), tab.history) == (True, [{}, {}, {}], [address])


@pytest.mark.parametrize("mouse", ["ada", "ours"])
def test_a_club_is_asked_every_question_before_anything_is_saved(mouse):
    tab = Tab("#/lab/contest")
    tab.use("open_files", [ROBOT, (f"{mouse}.py", MOUSE)])
    before, faster = work_in(tab), profile_file.write(KIT._replace(name="ours", top_speed=3000))
    tab.use("open_files", [("ours.toml", faster), MAZE, (f"{mouse}.py", MOUSE + "\n# new")])
    for title in (f"Replace {mouse}?", "Replace ours?"):
        assert (tab.view.question.title, work_in(tab)) == (title, before)
        tab.use("confirm")
    assert all(new != old for new, old in zip(work_in(tab), before, strict=True))


def test_an_assignment_with_only_mazes_opens_and_they_are_kept():
    tab = Tab()
    tab.use("open_files", [ASSIGNMENT, MAZE])
    assert (tab.view.title, len(tab.saves.entries(Section.MAZES))) == ("Homework", 1)


def test_a_question_on_another_screen_does_not_bring_the_old_dialog_along():
    tab = Tab("#/lab/class")
    tab.use("open_files", [ASSIGNMENT, ("a.py", MOUSE)])
    tab.visit("#/lab")
    tab.use("open_dialog", "program")
    tab.use("open_files", [CORRECTED, ("ada/main.py", MOUSE), ("bo/main.py", MOUSE)])
    assert (tab.view.question.title, tab.view.dialog) == ("Grade on this version?", None)
