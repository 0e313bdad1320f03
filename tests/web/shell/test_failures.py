"""Our own failures are noticed and named, and never become the player's result."""

import csv
import io
import re

import pytest

from engine.lab.runs import protocol as mouse
from engine.lab.runs.model import Report, Stretch
from engine.maze import contest_maze, write_maze
from engine.ricochet import solve
from engine.ricochet.worker import jobs
from engine.wire import Crashed, WorkerKind
from tests.support import ROOT, TINY_BOARD
from tests.web.stand_in import Tab
from web.browser import watchdog

FIRST_HINT = (
    "Place a blocker: move another robot to where it stops yours. It can be done in 8 more moves."
)


def crash(tab, times=1, *, after=()):
    """The newest worker dies, having sent these replies."""
    for _ in range(times):
        tab.workers[-1].say(*after, Crashed("out of memory"))
        tab.wait(0)


def comparison(mazes=2):
    tab = Tab("#/lab/compare")
    files = [(f"{n}.txt", write_maze(contest_maze(8, n), "num").encode()) for n in range(mazes)]
    tab.use("open_files", files)
    tab.use("toggle_entrant", "champion")
    tab.use("run")
    return tab


def test_a_hint_survives_one_crash():
    tab = Tab()
    tab.keys("h")
    crash(tab)
    tab.let_workers_finish()
    assert (tab.status, tab.view.failure) == (FIRST_HINT, "")


@pytest.mark.parametrize("retry", ["hint", "try_again"])
def test_after_two_the_page_says_so_keeps_no_answer_and_can_try_again(retry):
    tab = Tab()
    tab.keys("h")
    crash(tab, 2, after=[jobs.Started(), jobs.Bound(5)])
    assert (len(tab.workers), tab.stat("fewest"), tab.view.status.is_complaint) == (2, "?", True)
    assert "the solver failed" in tab.status
    assert "out of memory" in tab.view.failure
    tab.keys("w")
    assert "goal" in tab.status
    tab.use(retry)
    tab.let_workers_finish()
    assert (tab.stat("fewest"), tab.status) == ("8", FIRST_HINT)


def test_another_puzzle_is_tried_afresh():
    tab = Tab()
    crash(tab, 2)
    tab.open(TINY_BOARD)
    crash(tab)
    tab.let_workers_finish()
    assert (tab.stat("fewest"), tab.view.failure) == ("1", "")


@pytest.mark.parametrize(("crashes", "hints"), [(1, "1"), (2, "0")])
def test_a_daily_counts_only_hints_that_came(crashes, hints):
    tab = Tab("#/ricochet/daily")
    tab.keys("h", "h")
    crash(tab, crashes)
    tab.let_workers_finish()
    tab.type(solve(tab.game.puzzle).moves)
    assert tab.saves.get("dailies", "2026-12-25").split()[2] == hints


def test_a_run_begins_again_in_a_new_worker():
    whole, broken = Tab("#/lab"), Tab("#/lab")
    for tab in (whole, broken):
        tab.use("run")
    crash(broken, after=[Report([Stretch("moveForward", None, [], "lost", [])])])
    for tab in (whole, broken):
        tab.let_workers_finish()
    assert broken.status.startswith("Reached the goal")
    assert (broken.status, broken.mode) == (whole.status, whole.mode)


def test_a_run_that_breaks_down_twice_has_no_score():
    tab = Tab("#/lab")
    tab.use("run")
    crash(tab, 2)
    assert tab.status == "The run broke down, and has no score: out of memory."
    assert (tab.stat("score"), tab.mode.is_running) == ("–", False)


def test_a_worker_that_may_be_dead_is_not_charged_to_the_time_limit():
    tab = Tab("#/lab")
    tab.use("run")
    tab.workers[-1].say(mouse.Begun(None))
    tab.workers[-1].is_responsive = False
    tab.stay_awake(100)
    assert tab.status == "Running starter."
    crash(tab)
    tab.let_workers_finish()
    assert tab.status.startswith("Reached the goal")


def test_a_comparison_leaves_a_broken_run_out_of_the_mean():
    tab = comparison()
    crash(tab, 2, after=[mouse.Accepted()])
    tab.let_workers_finish()
    assert tab.status.startswith("Finished 1 run. 1 run broke down: out of memory.")
    broken, whole = (row.cells[0] for row in tab.mode.results.rows)
    assert (broken.text, broken.detail) == ("–", "broke down")
    mean, reached = tab.mode.results.summary[0].cells
    assert (reached, mean) == ("Reached 1 of 1", whole.text)
    assert tab.mode.results.mean_heading == "Mean score on 1 shared maze"
    tab.use("download")
    row = next(csv.DictReader(io.StringIO(tab.files["mouse-results.csv"].decode("utf-8-sig"))))
    assert (row["ended"], row["score"], row["reached"]) == ("broke-down", "", "")


def test_a_comparison_gives_up_if_no_worker_starts():
    tab = comparison(5)
    crash(tab, 2)
    assert (len(tab.workers), tab.mode.batch.is_running) == (2, False)
    assert (tab.status, tab.mode.results.summary) == ("No program could be run: out of memory.", [])


def beats_survived(dog, each_beat=lambda: None):
    for beats in range(200):
        each_beat()
        if dog.beat():
            return beats
    return None


def test_the_watchdog_tells_silence_from_work():
    dead, busy, stuck, pulseless = (watchdog.Watchdog(WorkerKind.MOUSE) for _ in range(4))
    for dog in (busy, stuck, pulseless):
        dog.note_job()
    for dog in (busy, pulseless):
        dog.hear_message()
    pulseless.expects_pulse = False
    assert (beats_survived(dead), dead.is_responsive) == (watchdog.SILENT_BEATS, False)
    assert (beats_survived(busy, busy.hear_pulse), busy.is_responsive) == (None, True)
    assert beats_survived(stuck, stuck.hear_pulse) == watchdog.UNANSWERED_BEATS
    assert (beats_survived(pulseless), pulseless.is_responsive) == (None, True)
    compiler = watchdog.Watchdog(WorkerKind.COMPILER)
    compiler.note_job()
    assert beats_survived(compiler, compiler.hear_pulse) == watchdog.UNANSWERED_COMPILER_BEATS


@pytest.fixture
def waiting():
    tab = Tab()
    tab.type("3R")
    tab.missing_wings = {"lab"}
    tab.visit("#/lab/compare")
    assert (tab.status, tab.history[-1]) == ("Loading the Mouse lab.", "#/lab/compare")
    return tab


def test_the_lab_opens_when_its_code_arrives(waiting):
    waiting.let_wings_arrive()
    assert (waiting.screen.heading, waiting.history[-1]) == ("Compare programs", "#/lab/compare")


def test_the_lab_does_not_open_if_the_player_has_gone_elsewhere(waiting):
    waiting.visit("#/maze")
    waiting.let_wings_arrive()
    assert waiting.history[-1] == "#/maze"
    assert waiting.view.title == "Maze"


def test_a_lab_that_does_not_arrive_is_named_and_the_game_goes_on(waiting):
    waiting.let_wings_arrive(arrives=False)
    assert waiting.status.startswith("The Mouse lab did not load")
    assert (waiting.stat("move"), waiting.history) == ("1", ["#/ricochet"])


def test_a_program_opened_before_the_lab_has_arrived_waits_for_it():
    tab = Tab()
    tab.missing_wings = {"lab"}
    tab.use("open_files", [("mine.py", b"import API")])
    tab.let_wings_arrive()
    assert (tab.screen.source.text, tab.status[:12]) == ("import API", "Opened mine.")


def test_the_workers_first_code_speaks_the_protocol():
    script = (ROOT / "web/worker/bootstrap.js").read_text()
    (name,) = re.findall(r'JSON.stringify\(\["(\w+)", \[String', script)
    assert jobs.read_reply(f'["{name}", ["why"]]') == Crashed("why")
