"""Compare's two versions of a mouse, its recordings, and the worth of the robot's figures."""

import csv
import io
import json
from dataclasses import replace

import pytest

from engine.lab.grading import comparison_record
from engine.lab.programs.bundle import NO_CODE, Program
from engine.lab.runs import recording_record
from engine.lab.runs.model import End, Report, Stretch
from engine.lab.runs.options import USUAL_RULES
from engine.lab.runs.recording_record import RecordedRun, RecordedRuns
from engine.maze import read_maze, write_maze
from engine.maze.mouse.simulator import Ending
from tests.lab_cases import ELBOW, ONCE
from tests.support import SAMPLES
from tests.web.lab.test_compare import do_one_run, finish
from tests.web.stand_in import Tab
from web.lab.runs import batch

LIMITS = {"max_steps": "500", "seconds": "30"}
BY_TIME = LIMITS | {"contest": "practice", "robot": "kit"}


def corridor(length):
    rows = ["| G |", *["|   |"] * (length - 1), "| S |"]
    return "o---o\n" + "\no   o\n".join(rows) + "\no---o\n"


def mouse(*spins):
    """In the corridor of each length from 2, it spins so often and then runs. None stays put."""
    return (
        f"from API import *\nlength = mazeHeight() - 1\nspins = {spins}[length - 2]\n"
        "if spins is not None:\n"
        "    for _ in range(4 * spins): turnLeft()\n"
        "    moveForward(length)\n"
    )


def recorded(name, runs, ending=Ending.FINISHED):
    """`runs` has the commands, by the maze. The mazes do not have the titles that Compare's do."""
    made = []
    for number, (maze, commands) in enumerate(runs.items()):
        code = write_maze(replace(read_maze(maze), title=f"Own {number}"), "link")
        stretches = [Stretch(each, None, [], f"about to {each}\n", []) for each in commands]
        made.append(RecordedRun(f"Own {number}", code, Report(stretches, end=End(ending))))
    whole = RecordedRuns(Program("", "a.out", NO_CODE), USUAL_RULES, 0, made)
    return f"{name}.json", recording_record.write(whole)


def compared(source, mazes, options=LIMITS):
    tab = Tab("#/lab")
    tab.use("open_files", [("mine.py", source)])
    tab.visit("#/lab/compare")
    tab.use("open_files", list(mazes.items()))
    tab.use("set_options", options)
    toggle(tab, "flood-fill", "champion", "mine")
    finish(tab)
    return tab


def corridors(count):
    return {f"C{length}": corridor(length) for length in range(2, count + 2)}


def toggle(tab, *names):
    for name in names:
        tab.use("toggle_entrant", next(e.value for e in tab.mode.entrants if e.text == name))


def edit(tab, source):
    tab.visit("#/lab")
    tab.edit(source)
    tab.visit("#/lab/compare")


def entered(tab):
    return [chip.text for chip in tab.mode.entrants if chip.current]


def old_and_new(tab):
    pair = tab.mode.results.pair
    return [each.text for each in (*pair.olds, *pair.news) if each.current]


def tallies(tab):
    return [" ".join((each.text, *each.cells)).strip() for each in tab.mode.results.pair.tallies]


def column(tab, place):
    return [(row.cells[place].text, row.cells[place].detail) for row in tab.mode.results.rows]


def test_an_edited_program_is_set_against_its_earlier_version_which_does_not_run_again():
    tab = compared(mouse(2, 0, 0, 0, None, 0, None), corridors(7))
    edit(tab, second := mouse(0, 0, 1, 3, 0, None, None))
    assert entered(tab) == ["mine v1", "mine"]
    tab.use("run")
    assert (tab.view.question, tab.mode.batch.done) == (None, 7)
    tab.let_workers_finish()
    tab = tab.reloaded()
    pair = tab.mode.results.pair
    assert old_and_new(tab) == ["mine v1", "mine"]
    assert pair.headline == "mine is 0.2 worse on average, over 4 mazes that both solve."
    assert tallies(tab) == [
        "1 better mean 0.8",
        "1 fixed only old fails",
        "1 tied",
        "1 failed by both",
        "2 worse mean 0.8",
        "1 broken only new fails",
    ]
    worse = [(each.text, each.detail) for each in pair.setbacks]
    assert worse == [("C7", "fails"), ("C5", "+1.2"), ("C4", "+0.4")]
    assert [detail for _, detail in column(tab, 1)[:3]] == ["\N{MINUS SIGN}0.8", "", "+0.4"]
    tab.use("swap_versions")
    assert [each.text for each in tab.mode.results.pair.setbacks] == ["C6", "C2"]
    tab.use("watch_row", str(pair.setbacks[1].value))
    assert (tab.screen.heading, tab.screen.source.text) == ("C5", second)


def test_each_edit_is_set_against_the_one_before_and_any_two_can_be_picked():
    tab = compared(mouse(3), corridors(1))
    for spins in (2, 1):
        edit(tab, mouse(spins))
        if spins == 1:
            assert entered(tab) == ["mine v2", "mine"]
            toggle(tab, "mine v1")
        finish(tab)
    assert old_and_new(tab) == ["mine v2", "mine"]
    first = tab.mode.results.pair.olds[0].value
    tab.use("choose_old", first)
    assert tab.mode.results.pair.headline == "mine is 0.8 better on average, over 1 maze."
    tab.use("choose_new", first)
    assert old_and_new(tab) == ["mine", "mine v1"]
    tab.use("run")
    assert tab.status.startswith("Nothing has changed")


@pytest.mark.parametrize("has_results", [True, False])
def test_the_only_copy_of_an_earlier_version_is_not_lost_unasked(has_results):
    tab = compared(mouse(3), corridors(1))
    edit(tab, mouse(2))
    if not has_results:
        tab.use("set_options", BY_TIME)
        tab.use("run")
        tab.use("confirm")
    tab.use("run" if has_results else "stop")
    tab.let_workers_finish()
    edit(tab, mouse(1))
    tab.use("run")
    assert "the only copy of the code of mine v1." in tab.view.question.text


def test_an_earlier_version_runs_again_under_other_options():
    tab = compared(ONCE, {"Elbow": ELBOW})
    edit(tab, ONCE.decode() + "ackReset(); moveForward(3); turnRight(); moveForward(3)")
    tab.use("set_options", BY_TIME)
    tab.use("run")
    pair = finish(tab, "confirm").pair
    assert pair.headline == "mine is 1.312 s better on average, over 1 maze."


def test_a_recording_is_a_column_with_blanks_that_no_mean_counts():
    tab = compared(mouse(0, 5, 1), corridors(3))
    runs = {corridor(4): ["moveForward 4"], ELBOW: [], corridor(2): ["turnLeft"]}
    tab.use("open_files", [file := recorded("North", runs)])
    tab.use("open_files", [file])
    tab = tab.reloaded()
    results = tab.mode.results
    assert column(tab, 1) == [("2000", "missed"), ("", "no run"), ("5.5", "\N{MINUS SIGN}0.4")]
    assert (results.mean_heading, entered(tab)) == (
        "Mean score on 2 shared mazes",
        ["mine", "North"],
    )
    assert [row.cells for row in results.summary] == [
        ("4.6", "Reached 2 of 2"),
        ("1002.75", "Reached 1 of 2"),
    ]
    tab.use("download")
    rows = list(csv.DictReader(io.StringIO(tab.files["mouse-results.csv"].decode("utf-8-sig"))))
    assert [(row["maze"], row["all-knowing-score"]) for row in rows[3:]] == [
        ("C2", "2.75"),
        ("C4", "4.95"),
    ]


def test_a_recording_is_scored_and_played_under_the_comparisons_options():
    tab = compared(mouse(0), corridors(1))
    tab.use("open_files", [recorded("North", {corridor(2): ["moveForward 2", *["turnLeft"] * 9]})])
    assert column(tab, 1) == [("4.2", "+0.9")]
    tab.use("set_options", LIMITS | {"stop_at_goal": "on"})
    tab.use("run")
    finish(tab, "confirm")
    assert tab.mode.results.pair.headline == "They tie on the 1 maze."
    for each, log in ((tab.reloaded(), ""), (tab, "about to moveForward 2")):
        each.use("watch_row", "1")
        each.wait(60)
        assert (each.stat("score"), each.mode.at.log) == ("3.3", log)


@pytest.mark.parametrize(
    ("ending", "cell"),
    [(Ending.GOAL, ("3.4", "+0.1")), (Ending.STEP_LIMIT, ("3.3", "step limit"))],
)
def test_a_recording_that_its_own_options_ended_is_no_error_under_others(ending, cell):
    tab = compared(mouse(0), corridors(1))
    tab.use("open_files", [recorded("North", {corridor(2): ["moveForward 2", "turnLeft"]}, ending)])
    assert column(tab, 1) == [cell]


def test_recordings_of_other_mazes_offer_their_own_and_two_of_one_name_are_two_versions():
    tab = compared(mouse(0), corridors(1))
    tab.use("set_options", BY_TIME)
    before, run = tab.saves.everything(), ["moveForward 3", "turnRight", "moveForward 3"]
    tab.use("open_files", [recorded("North", {ELBOW: run})])
    assert (tab.view.question.title, tab.saves.everything()) == (
        "Use the 1 recorded maze instead?",
        before,
    )
    tab.use("confirm")
    tab.use("open_files", [recorded("North", {ELBOW: [*run, "ackReset", *run]})])
    (row,) = tab.mode.results.rows
    assert (row.name, row.ideal, old_and_new(tab)) == ("Own 0", "0.934", ["North", "North 2"])
    tab.use("run")  # The program joins them, on their maze.
    assert (tab.view.question, tab.mode.batch[2:]) == (None, (2, 3))


def test_a_recording_with_a_step_that_is_no_step_is_refused():
    tab = Tab("#/lab/compare")
    tab.use("open_files", [recorded("North", {ELBOW: ["wallFront"]})])
    assert tab.status.endswith("the recording is damaged: one of its steps cannot be made.")
    assert tab.mode.results is None


def test_a_large_comparison_is_saved_in_groups_and_stopping_saves_the_rest(monkeypatch):
    monkeypatch.setattr(batch, "MOST_SAVES", 2)
    tab = compared(mouse(0, 0, 0, 0, 0), corridors(5))
    tab.use("run")
    tab.use("confirm")
    for _ in range(4):
        do_one_run(tab)
    assert tab.mode.batch.done == 3
    tab.use("stop")
    assert tab.mode.batch.done == 4
    assert finish(tab, "carry_on").verdict


def test_the_worth_of_the_robots_figures_needs_no_program_to_run():
    tab = compared(ONCE, {"Elbow": ELBOW, "C2": corridor(2).replace("o   o", "o---o", 1)}, BY_TIME)
    tab = tab.reloaded()
    tab.use("show_worth")
    assert tab.dialog.verdict == "10% more search speed would save 0.205 s a maze."
    assert (tab.dialog.basis, tab.workers) == ("The same moves, timed again on 1 maze.", [])
    assert [bar.share for bar in tab.dialog.bars] == [1, *[0] * 8]


def test_the_worth_counts_a_run_that_comes_after_a_very_long_track():
    options = BY_TIME | {"max_steps": "30000"}
    tab = compared(mouse(6300), corridors(1), options)
    tab.use("show_worth")
    for _ in range(20):
        tab.render()
    assert tab.dialog.basis == "The same moves, timed again on 1 maze."


def test_a_comparison_of_versions_and_a_recording_still_opens_whole():
    text, tab = (SAMPLES / "comparison-5.json").read_text(), Tab()
    tab.open(text)
    tab.visit("#/lab/compare")
    assert [cell.text for cell in tab.mode.results.rows[1].cells] == ["2.250", "0.938", "2.250"]
    assert (column(tab, 2)[0], old_and_new(tab)) == (("", "no run"), ["mine v1", "mine"])
    tab.use("show_worth")
    assert tab.dialog.verdict.startswith("10% more search speed")
    stored, form = json.loads(text)["sections"]["drafts"]["lab/compare"], comparison_record.FORMAT
    assert json.loads(form.as_text(form.from_text(stored))) == json.loads(stored)


@pytest.mark.parametrize(
    ("field", "value"), [("numbers", [0, 1, 2, 3, 4]), ("tracks", ["eA=="] * 5), ("mazes", [])]
)
def test_a_damaged_comparison_is_refused(field, value):
    drafts = json.loads((SAMPLES / "comparison-5.json").read_text())["sections"]["drafts"]
    with pytest.raises(ValueError, match="damaged"):
        comparison_record.FORMAT.from_text(
            json.dumps(json.loads(drafts["lab/compare"]) | {field: value})
        )
