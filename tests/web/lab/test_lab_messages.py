"""The lab's words are still messages when they reach the page."""

import re
import sys

import pytest

from engine.formats.archives import zipped
from engine.lab.programs import api_help, c_api_help
from engine.lab.programs.api_words import HELP
from engine.lab.programs.explanations import with_explanation
from engine.lab.runs.model import End
from engine.lab.runs.results import RunResult
from engine.lab.worker.causes import cause_of
from engine.locales import Locale
from engine.maze.library import maze_from
from engine.maze.mouse.simulator import Ending, Simulator
from engine.messages import said
from nobrakes.harness.program import HarnessedProgram
from nobrakes.harness.props import Board, Maze
from tests.languages.locales import locale_of
from tests.step_cases import NEAR, WEEK_5
from tests.support import ROOT
from tests.web.lab.test_teaching import ASSIGNMENT, finish
from tests.web.stand_in import Tab

FACTS = {"width": 2, "height": 2, "goal": (1, 1), "sides": []}
MAZE = Maze(lambda *_: "refused it is outside", None, start=(0, 0), **FACTS)
BOARD = Board(lambda *_: "", None, start=[(0, 0)], **FACTS)


class Reworded(Locale):
    def template(self, english, _context=""):
        return english.replace("divided", "DIVIDED").replace("looked up", "LOOKED UP")


def test_every_line_of_the_apis_help_is_a_message_and_none_is_stale():
    names = [*api_help.names_in((ROOT / "mice/API.py").read_text())]
    for header in ROOT.glob("mice/*/API.h"):
        names += c_api_help.names_in(header.read_text())
    assert {name.help for name in names} == set(HELP)


def test_a_cause_is_reworded_inside_its_place_and_loses_its_full_stop():
    end = End(Ending.ERROR, cause_of("trap", "divide by zero"), ("main.c", 3))
    fault = RunResult.of(end, Simulator(maze_from((16, 1))), None).fault
    assert said(fault, Reworded()) == "It DIVIDED by zero (main.c, line 3)"


def test_an_explanation_is_reworded_and_pythons_own_error_is_not():
    words = said(with_explanation("KeyError: 'divided'", "", 1), Reworded())
    assert words.startswith("KeyError: 'divided'. “'divided'” was LOOKED UP")


@pytest.mark.parametrize(
    "misuse",
    [
        lambda: MAZE.neighbours(7),
        lambda: MAZE.neighbours((9, 9)),
        lambda: BOARD.has_wall(7, "up"),
        lambda: BOARD.has_wall((0, 0), "north"),
        lambda: BOARD.moves(7),
        lambda: sys.exit(3),
    ],
)
def test_the_engine_words_each_of_our_own_errors_as_the_program_saw_it(misuse, tmp_path):
    with pytest.raises((TypeError, ValueError, SystemExit)) as raised:
        misuse()
    failure = HarnessedProgram(tmp_path, "main.py").failure(raised.value)
    assert cause_of(*failure.reason) == failure.cause


@pytest.mark.parametrize(
    ("assignment", "code", "german"),
    [
        (ASSIGNMENT, "import API\nwhile True: API.moveForward()", r"Wand.* \(\S+, Zeile 2\)$"),
        (ASSIGNMENT, "import API\nwhile True: API.turnLeft()", "abgebrochen.*Kreis"),
        (WEEK_5, "def near_cells(maze):\n    return 7", "Funktion.*7"),
        (WEEK_5, "def near_cells(maze):\n    return print()[0]", r"\(\S+, Zeile 2\)"),
    ],
    ids=["a crash", "a cut", "a failed check", "an error in a check"],
)
def test_a_saved_remark_comes_back_in_german(assignment, code, german):
    tab = Tab("#/lab/teach")
    work = zipped({f"bo/{NEAR.file_name}": code.encode()})
    tab.use("open_files", [assignment, ("class.zip", work)])
    finish(tab)
    remarks = said(tab.reloaded().mode.rows[0].remarks, locale_of("de"))
    assert re.search(german, remarks)
    assert not re.search(r"\b(the|it|is|line)\b", remarks, re.IGNORECASE)
