import doctest
import re

import pytest

import engine
from engine import maze, ricochet
from engine.lab.course import step_file
from engine.lab.course.contents import STEPS
from engine.lab.timing import profiles
from engine.lab.worker.session import WORK_A_SECOND
from engine.ricochet.learning.difficulty import assess
from nobrakes import __version__
from tests.command.runner import nobrakes
from tests.course_support import marked_on_own, with_mistake
from tests.support import ROOT

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
ARCHITECTURE = ROOT / "docs" / "architecture.md"
FORMATS = ROOT / "docs" / "reference" / "formats.md"


def test_the_examples_run():
    failed, attempted = doctest.testfile(str(ARCHITECTURE), module_relative=False, encoding="utf-8")
    assert (failed, attempted > 0) == (0, True)


@pytest.mark.parametrize("module", [engine, ricochet, maze])
def test_the_public_api_is_what_the_manual_names(module):
    row = re.search(rf"^\| `{module.__name__}` \|(.*)", ARCHITECTURE.read_text(), re.MULTILINE)
    assert sorted(re.findall(r"`(\w+)`", row[1])) == sorted(module.__all__)


@pytest.mark.parametrize("game", [ricochet, maze])
def test_the_table_of_formats_is_the_registrys(game):
    table = game.formats.REGISTRY.table
    assert f"\n\n{table}\n" in FORMATS.read_text(), f"It should be:\n{table}"


def test_the_sample_puzzle_file_opens():
    sample = re.search(r"```\n(nobrakes puzzle.*?)```", FORMATS.read_text(), re.DOTALL)
    assert ricochet.solve(ricochet.read_puzzle(sample[1])).at_least == 3


def test_the_players_first_puzzle_is_drawn_solved_and_rated_as_the_manual_says():
    lesson = "boards/lessons/block.txt"
    puzzle = ricochet.read_puzzle((ROOT / lesson).read_text())
    drawing = re.search(r"```text\n(.*?)```", (ROOT / "docs/player.md").read_text(), re.DOTALL)[1]
    assert drawing in nobrakes("ricochet", lesson, typed="x\n").stdout
    assert nobrakes("solve", lesson).stdout in (ROOT / "docs/reference/terminal.md").read_text()
    rating = " ".join((ROOT / "docs/reference/rating.md").read_text().split())
    assert f"its difficulty is {assess(puzzle, range(4)).difficulty}." in rating


def test_the_table_of_robots_has_the_built_in_figures():
    manual = (ROOT / "docs/reference/timing.md").read_text(encoding="utf-8")
    for figure in profiles.FIGURES:
        cells = re.search(rf"^\| `{figure}` .*", manual, re.MULTILINE)[0].split("|")[-4:-1]
        built_in = [getattr(robot, figure) for robot in profiles.BUILT_IN.values()]
        assert [float(cell.strip(" *")) for cell in cells] == built_in


def test_the_students_first_program_solves_the_maze_that_it_names(tmp_path):
    source = re.search(r"```python\n(.*?)```", (ROOT / "docs/student.md").read_text(), re.DOTALL)
    (tmp_path / "first.py").write_text(source[1])
    result = nobrakes("mouse", "boards/mazes/02-no-loops.txt", "--program", tmp_path / "first.py")
    assert (result.returncode, result.stderr) == (0, "")


def test_the_manual_names_every_step_of_the_course():
    manual = (ROOT / "docs/student.md").read_text()
    assert f"It has {len(STEPS)} steps" in manual
    assert [name for name in STEPS if f"`{name}`" not in manual] == []


def test_the_manuals_own_step_marks_its_answer_and_its_mistake():
    blocks = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/reference/writing-steps.md").read_text(), re.DOTALL
    )
    step = step_file.read(blocks[-1])
    (mistake,) = step.mistakes
    assert marked_on_own(blocks[-1], step.answer).is_passed
    wrong = marked_on_own(blocks[-1], with_mistake(step, mistake))
    assert wrong.first_failure.advice == mistake.message


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text())
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    broken = []
    for file, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)", page.read_text()):
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{file}#{anchor}")
    assert broken == []


def test_the_changelog_begins_with_this_version_and_the_manual_has_the_rate_of_work():
    assert re.search("## (.*)", (ROOT / "CHANGELOG.md").read_text())[1] == __version__
    assert f"is {WORK_A_SECOND:,} of that count" in (ROOT / "docs/reference/sandbox.md").read_text()
