import csv
import importlib
import io
import json
import re

import pytest

from engine.formats.archives import zipped
from engine.lab.runs.protocol import Begun
from engine.maze import contest_maze, write_maze
from tests.web.stand_in import Storage, Tab

OWN_API = """
import sys
def ask(line):
    print(line, flush=True)
    return input()
def forward():
    return ask("moveForward")
"""
USES_OWN_API = """
import sys, time
import API
from engine.helper import GREETING
time.sleep(1000)
open("notes.txt", "w").write("x")
print(GREETING, API.forward(), file=sys.stderr)
exit()
"""


def run(source):
    tab = Tab("#/lab")
    tab.edit(source)
    tab.run()
    return tab


def test_the_starter_reaches_the_goal_and_the_run_scrubs_both_ways():
    tab = Tab("#/lab")
    tab.run()
    assert tab.status.startswith("Reached the goal")
    assert "End of run: the program ended." in tab.status
    assert tab.status.endswith("a second, faster run is what pays.")
    assert float(tab.stat("best run")) > float(tab.stat("best possible")) > 0
    tab.use("toggle", "heat_map")
    tab.use("seek", "30")
    on_the_way = tab.scene
    tab.use("seek", str(tab.mode.timeline.steps))
    assert tab.scene != on_the_way
    tab.use("seek", "30")
    assert (set(tab.scene.notes), tab.scene.sprites) == (set(on_the_way.notes), on_the_way.sprites)
    assert tab.scene.marks == on_the_way.marks


def test_an_edit_to_a_built_in_is_saved_as_a_copy():
    tab = Tab("#/lab")
    starter = tab.screen.source.text
    tab.edit("print(1)")
    tab = tab.reloaded()
    assert (tab.mode.program.name, tab.screen.source.text) == ("my starter", "print(1)")
    tab.use("choose_program", "starter")
    assert tab.screen.source.text == starter


def test_a_zipped_program_with_its_own_api_runs_unchanged_but_only_when_asked():
    files = {"API.py": OWN_API, "Main.py": USES_OWN_API, "engine/helper.py": "GREETING = 'hi'"}
    tab = Tab()
    archive = zipped({f"mouse-main/{name}": text.encode() for name, text in files.items()})
    tab.use("open_files", [("mouse.zip", archive)])
    assert not any(worker.jobs for worker in tab.workers if worker.for_mice)
    tab.run()
    assert tab.mode.at.log == "hi ack"
    assert tab.status.endswith("the program ended.")


@pytest.mark.parametrize("module", ["queue", "random", "token", "traceback"])
def test_a_programs_module_wins_over_the_standard_one_for_that_run_only(module):
    standard = importlib.import_module(module)
    main = f"import API, sys, {module}\nprint({module}.WHOSE, file=sys.stderr)"
    tab = Tab()
    tab.use("open_files", [("main.py", main), (f"{module}.py", "WHOSE = 'mine'")])
    tab.run()
    assert tab.mode.at.log == "mine"
    assert importlib.import_module(module) is standard


@pytest.mark.parametrize("fault", ["1 / 0", "API.moveForward(99)", "def broken(:"])
def test_a_traceback_points_at_the_users_line(fault):
    tab = run(f"import API\n\n{fault}\n")
    assert tab.status.endswith("error in starter.py, line 3.")
    assert tab.screen.source.line == 3
    assert re.findall(r'File "(.*)", line (\d+)', tab.mode.at.log) == [("starter.py", "3")]
    assert "API.py" not in tab.mode.at.log


@pytest.mark.parametrize(
    ("source", "ending"),
    [
        ("print('fly')\ninput()", "unknown command"),
        ("print('Hello there!')", "the program ended"),
        ("input()", "error in starter.py, line 1"),
        ("import os\nos._exit(0)", "the program ended"),
        ("import os\nos.abort()", "error. The program exited with: abort"),
    ],
)
def test_every_run_ends_and_says_why(source, ending):
    assert f"End of run: {ending}." in run(source).status


def test_a_program_cannot_catch_its_step_limit():
    tab = Tab("#/lab")
    tab.use("set_options", {"max_steps": "500", "seconds": "30"})
    tab.edit("import API\nwhile True:\n  try: API.turnLeft()\n  except Exception: pass")
    tab.run()
    assert "End of run: step limit." in tab.status


def test_runaway_output_is_cut_short():
    tab = run("import sys\nfor n in range(50_000): print(n, file=sys.stderr)")
    assert len(tab.mode.at.log) <= 20_000
    assert tab.mode.at.log.endswith("49999")


def test_a_silent_worker_is_ended_by_the_clock_the_second_time():
    tab = Tab("#/lab")
    tab.use("run")
    for seconds in (33, 65):
        assert tab.status == "Running starter."
        (worker := tab.workers[-1]).say(Begun(None))
        tab.stay_awake(seconds)
        assert not worker.is_alive
    assert tab.status.endswith("time limit. It was computing inside a built-in function.")


def test_a_comparison_sorts_exports_and_leads_to_the_run():
    tab = Tab("#/lab/compare")
    names = ["=SUM(1).txt", "b.txt"]
    tab.use("open_files", [(n, write_maze(contest_maze(8, n), "drawing").encode()) for n in names])
    tab.use("run")
    tab.let_workers_finish()
    assert tab.status.startswith("Finished 4 runs")
    for is_descending in (False, True):
        tab.use("sort", str(tab.mode.results.columns[2].value))
        scores = [float(row.cells[0].text) for row in tab.mode.results.rows]
        assert scores == sorted(set(scores), reverse=is_descending)
    tab.use("download")
    rows = list(csv.DictReader(io.StringIO(tab.files["mouse-results.csv"].decode("utf-8-sig"))))
    assert {row["maze"] for row in rows} == {"'=SUM(1).txt", "b.txt"}
    tab.use("watch_row", str(tab.mode.results.rows[0].cells[0].value))
    tab.let_workers_finish()
    assert tab.stat("score") == rows[0]["score"]


def test_a_project_opens_at_its_likeliest_file_and_takes_a_missing_module():
    guard = b"import API, mouse\nif __name__ == '__main__': pass"
    files = {"mouse.py": b"import API, helper", "test_mouse.py": guard, "venv/lib/main.py": b""}
    tab = run("1 / 0")
    tab.use("open_files", [("project.zip", zipped(files))])
    assert (tab.status, tab.mode.at.log) == (
        "Opened project. mouse.py runs only when you press Run. Left out venv/.",
        "",
    )
    tab.use("open_files", [("helper.py", b"x = 1")])
    assert [file.text for file in tab.mode.program.files] == [
        "helper.py",
        "mouse.py",
        "test_mouse.py",
    ]
    tab.open("import API\nAPI.turnLeft()")
    assert tab.mode.program.name == "pasted"


def test_a_run_keeps_to_its_limit_but_says_nothing_while_another_screen_is_in_view():
    tab = Tab("#/lab")
    tab.use("run")
    worker = tab.workers[-1]
    worker.say(Begun(None))
    tab.visit("#/maze")
    tab.stay_awake(40)
    assert not worker.is_alive
    assert tab.status.startswith("Row 15, column 1.")


def test_a_run_in_progress_is_still_called_so_after_a_look_elsewhere():
    tab = Tab("#/lab")
    tab.use("run")
    tab.visit("#/maze")
    tab.visit("#/lab")
    assert tab.status == "Running starter."


def compared(source):
    tab = Tab("#/lab")
    tab.edit(source)
    key = tab.mode.program.choices[-1].value
    tab.visit(f"#/lab/compare/{write_maze(contest_maze(8, 1), 'link')}")
    for entrant in (key, "flood-fill", "champion"):
        tab.use("toggle_entrant", entrant)
    tab.use("run")
    tab.let_workers_finish()
    tab.visit("#/lab")
    return tab


@pytest.mark.parametrize(
    ("change", "name", "shown_as"),
    [
        (
            lambda tab: tab.use("rename_program", {"name": "mine"}),
            "mine",
            "mine",
        ),
        (lambda tab: tab.edit("pass"), "my starter", "my starter (as compared)"),
        (
            lambda tab: (tab.use("delete_program"), tab.use("confirm")),
            "my starter",
            "my starter (as compared)",
        ),
        (
            lambda tab: (
                tab.use("rename_program", {"name": "mine"}),
                tab.use("delete_program"),
                tab.use("confirm"),
            ),
            "mine",
            "mine (as compared)",
        ),
    ],
    ids=["renamed", "edited", "deleted", "renamed and deleted"],
)
def test_a_comparisons_row_leads_to_the_code_that_ran(change, name, shown_as):
    tab = compared("import API\nAPI.turnLeft()")
    change(tab)
    tab.visit("#/lab/compare")
    assert tab.mode.results.columns[2].text == name
    tab.use("watch_row", "0")
    assert (tab.status, tab.screen.source.text) == (
        f"Running {shown_as}.",
        "import API\nAPI.turnLeft()",
    )


@pytest.mark.parametrize("action", ["discard", "run"])
def test_one_yes_discards_a_comparison_whose_results_are_still_arriving(action):
    tab = Tab("#/lab/compare")
    tab.use("run")
    for answer in (action, "confirm"):
        next(worker for worker in tab.workers if worker.jobs).do_one_job()
        tab.render()
        assert tab.mode.results.summary
        tab.use(answer)
    assert tab.view.question is None
    assert not (tab.mode.results and tab.mode.results.summary)


def test_a_comparison_says_when_its_code_has_changed_since():
    tab = compared("print(1)")
    for source, is_old in (("print(2)", True), ("print(1)", False)):
        tab.visit("#/lab")
        tab.edit(source)
        tab.visit("#/lab/compare")
        assert tab.status.endswith("from before your changes to my starter.") == is_old


def test_a_program_renamed_in_another_tab_stays_chosen():
    first = run("print(1)")
    first.reloaded().use("rename_program", {"name": "mine"})
    first.wait(0)
    assert (first.mode.program.name, first.screen.source.text) == ("mine", "print(1)")


@pytest.mark.parametrize("key", [{}, {"id": "0123456789ab"}])
def test_a_program_that_was_saved_as_racer_is_not_hidden_by_the_built_in_one(key):
    program = json.dumps(key | {"main": "a.py", "files": {"a.py": "mine"}})
    saved = json.dumps({"version": 1, "entries": {"racer": program}})
    tab = Tab("#/lab", Storage({"nobrakes/programs": saved}))
    choices = {choice.text: choice.value for choice in tab.mode.program.choices}
    tab.use("choose_program", choices["racer"])
    tab.edit(tab.screen.source.text + " still")
    assert (tab.mode.program.name, tab.reloaded().screen.source.text) == ("racer", "mine still")
    tab.use("choose_program", choices["racer (built in)"])
    assert tab.screen.source.text.startswith('"""Explore while')
