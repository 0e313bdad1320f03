import pytest

from engine.lab.runs import recording_record
from engine.lab.runs.model import End, Report, Stretch
from engine.lab.runs.protocol import Begun
from engine.lab.worker import session
from engine.maze.model import square_of
from engine.picture import centre_of
from tests.lab_cases import DASH, FOLDER, OPEN_4_CODE, case
from tests.support import SAMPLES
from tests.web.stand_in import Tab
from web.shell.actions import Action

OPTIONS = {"max_steps": "50000", "seconds": "30"}
MAIN = """import API, walker
robot = walker.Robot()
for lap in range(3):
    seen = lap * 10
    robot.turn()
"""
WALKER = """import API
class Robot:
    def __init__(self):
        self.turns, self.name, self.grid = 0, "r", [[0] * 40 for _ in range(3)]
    def turn(self):
        self.turns += 1
        self.grid[1][39] = self.turns
        API.wallLeft()
        API.turnLeft()
"""


def opened(*files, **options):
    tab = Tab(f"#/lab/{OPEN_4_CODE}")
    tab.use("set_options", OPTIONS | options)
    tab.use("open_files", files if isinstance(files[0], tuple) else [("main.py", files[0])])
    return tab


def ran(*files, **options):
    tab = opened(*files, **options)
    tab.run()
    return tab


def walking():
    return ran(("main.py", MAIN), ("walker.py", WALKER))


def press(tab, name, value=""):
    tab.use(name, str(value))
    tab.let_workers_finish()


def lit(tab):
    return tab.mode.program.file_name, tab.screen.source.line


def variables(tab):
    """A star marks a change."""
    rows = reversed(tab.mode.variables.rows)
    return {row.text: row.detail + "*" * (row.tone == "yellow") for row in rows}


def open_variable(tab, name):
    press(tab, "press_variable", next(r.value for r in tab.mode.variables.rows if r.text == name))


def test_the_log_and_the_line_are_those_of_the_step_in_either_direction():
    tab = ran(case("long_log"))
    for step in (399, 2, 3, 1):
        press(tab, "seek", step)
        assert tab.mode.at.log.splitlines()[-1].startswith(f"before step {step} ")
        assert (lit(tab), variables(tab)["n"].rstrip("*")) == (("main.py", 7), str(step))
    press(tab, "step_back")
    assert (tab.mode.at.log, tab.mode.at.commands, lit(tab)[1]) == ("", "", 0)


def test_the_line_is_the_users_in_whichever_file_and_never_the_apis():
    tab = walking()
    press(tab, "seek", 2)
    assert lit(tab) == ("walker.py", 9)
    assert tab.mode.at.commands.splitlines() == ["wallLeft → true", "turnLeft → ack"] * 2
    tab = ran(("up.zip", (FOLDER / "api-one-folder-up.zip").read_bytes()))
    press(tab, "seek", 2)
    assert (lit(tab), tab.stat("score"), tab.mode.at.log) == (
        ("algos/go.py", 6),
        "5.5",
        "my own API.py",
    )


def test_variables_open_to_any_depth_with_their_changes_marked():
    tab = walking()
    press(tab, "seek", 2)
    assert {"self": "Robot*", "lap": "1*", "turn()": "walker.py:9"}.items() <= variables(
        tab
    ).items()
    for name in ("self", "grid", "[1]"):
        open_variable(tab, name)
    press(tab, "step_on")
    assert {"turns": "3*", "name": "'r'", "[39]": "3*", "[38]": "0"}.items() <= variables(
        tab
    ).items()
    open_variable(tab, "self")
    assert "turns" not in variables(tab)


def test_reading_a_variable_does_not_disturb_the_program():
    source = """import API
class Nosy:
    def __repr__(self): API.turnLeft(); return "x"
nosy, loop = Nosy(), []
loop.append(loop)
API.turnRight(); API.turnRight()"""
    tab = ran(source)
    press(tab, "seek", 2)
    assert (variables(tab)["nosy"], variables(tab)["loop"][:3]) == ("Nosy", "[[[")
    assert tab.mode.timeline.position == "Step 2 of 2"


def test_an_error_stops_at_its_line_with_its_variables():
    tab = opened("import API\ndef f(n):\n    API.turnLeft()\n    return 1 / n\nf(0)")
    press(tab, "run")
    assert (lit(tab), variables(tab)["n"]) == (("main.py", 4), "0")
    assert tab.mode.at.log.endswith("division by zero")


def test_breakpoints_are_run_to_in_both_directions_even_on_lines_with_no_command():
    tab = opened(("main.py", MAIN), ("walker.py", WALKER))
    tab.act(Action("toggle_breakpoint", 4))
    tab.use("choose_file", "walker.py")
    tab.act(Action("toggle_breakpoint", 5))
    stops = []
    for control in ("run", "break_on", "break_on", "break_on", "break_back", "break_back"):
        press(tab, control)
        stops.append((*lit(tab), tab.mode.timeline.step, variables(tab)["lap"].rstrip("*")))
    first, second = ([("main.py", 4, n, str(n)), ("walker.py", 5, n, str(n))] for n in (0, 1))
    assert stops == [*first, *second, second[0], first[1]]
    press(tab, "seek", 3)
    press(tab, "break_on")
    assert (tab.status, tab.mode.timeline.step) == ("No breakpoint is reached after this.", 3)


@pytest.mark.parametrize("fault", ["1 / 0", "def broken(:"])
def test_a_breakpoint_that_is_never_reached_does_not_hide_an_error(fault):
    tab = opened(f"import API\n{fault}\nAPI.turnLeft()")
    tab.act(Action("toggle_breakpoint", 3))
    press(tab, "run")
    assert tab.status.endswith("error in main.py, line 2. No breakpoint was reached.")
    assert (lit(tab)[1], "Error" in tab.mode.at.log) == (2, True)


def test_after_an_edit_breakpoints_move_and_no_old_line_is_lit():
    tab = ran(DASH)
    tab.act(Action("toggle_breakpoint", 3))
    press(tab, "seek", 1)
    tab.edit("# new\n" + DASH.decode())
    assert (tab.screen.source.breakpoints, lit(tab)[1]) == ({4}, 0)
    assert tab.status.endswith("The code has changed since this run.")
    assert not tab.use("break_on")
    tab.edit("# new\n" + DASH.decode().replace("API.turnRight()\n", ""))
    assert tab.screen.source.breakpoints == set()


def test_a_clicked_cell_leads_to_its_next_visit():
    tab = ran(case("laps_for_ever"), max_steps="30")
    grid, steps = tab.game.puzzle.grid, []
    press(tab, "seek", 0)
    for _ in range(5):
        tab.tap(centre_of(grid, square_of(grid, 1, 1)))
        steps.append(tab.mode.timeline.step)
    assert steps == [7, 15, 23, 7, 15]
    tab.tap(centre_of(grid, square_of(grid, 3, 3)))
    assert (tab.status.endswith("never enters it."), tab.mode.timeline.step) == (True, 15)


def test_the_timeline_marks_what_happened_and_leads_to_the_first_wrong_wall():
    more = b"""API.setWall(0, 0, "w")
API.ackReset()
API.setWall(2, 2, "e")
API.setWall(2, 2, "n")
API.moveForward(9)"""
    tab = ran(DASH + more)
    assert [place.text for place in tab.mode.timeline.places[2:-1]] == [
        "Arrival at step 3",
        "Reset at step 4",
        "First wrong wall at step 4",
        "Crash at step 5",
    ]
    assert {mark.tone: mark.share for mark in tab.mode.timeline.marks}["green"] == 0.5
    press(tab, "go_to_wrong_wall")
    assert (lit(tab)[1], tab.mode.at.commands.splitlines()[-1]) == (7, "setWall 2 2 e")
    assert any(shape.stroke == "red" and shape.path for shape in tab.scene.marks)


@pytest.mark.parametrize(
    ("name", "options", "score"),
    [
        ("laps_for_ever", {"runs": "2"}, "7.1"),
        ("waits_for_reset", {"reset_on_arrival": "on"}, "7.5"),
    ],
)
def test_a_case_scores_what_it_says(name, options, score):
    tab = ran(case(name), **options)
    assert (tab.stat("score"), tab.view.status.is_complaint) == (score, False)


def test_a_forged_report_earns_only_what_its_moves_do():
    tab = opened(DASH)
    tab.use("run")
    leap = Stretch("moveForward 9", ("main.py", 10**30), [], "", [("t", 10**9, "x")])
    tab.workers[-1].say(Begun(None), Report([leap], end=End("goal")))
    tab.wait(0)
    assert tab.stat("score") == "2000"
    assert tab.status.startswith("Did not reach the goal. End of run: error.")


def test_a_mouse_that_ends_after_one_slow_run_is_told_that_a_second_pays():
    back = b"API.turnRight()\nAPI.moveForward()\n" * 2 + b"API.turnRight()\n"
    assert ran(DASH).status.endswith("a second, faster run is what pays.")
    assert ran(DASH + back + DASH).status.endswith("the program ended.")


def test_a_function_that_is_not_called_is_named_when_the_run_goes_wrong():
    spins = b"import API\nwhile True:\n    if API.wallFront:\n        API.turnLeft()\n"
    slip = "3 of main.py has API.wallFront where it needs API.wallFront()."
    assert ran(spins, max_steps="100").status.endswith(f"(0, 0); line {slip}")
    assert ran(spins.replace(b"turnLeft", b"moveForward")).status.endswith(f"Line {slip}")
    assert ran(b"def main():\n    pass\n").status.endswith("defines main, but nothing calls it.")
    assert "where it needs" not in ran(DASH + b"API.turnLeft\n").status


def test_sleeps_advance_the_clock_but_not_the_time_limit():
    assert ran(case("paced_by_sleep")).mode.timeline.position == "End, after 3 steps"
    assert "the program ended." in ran(b"import time\ntime.sleep(99)\n" + DASH).status


def test_a_program_without_our_api_is_told_once_how_to_print():
    log = ran("print('hello')\nprint('again')").mode.at.log
    assert log.count("add `import API`") == 1


def test_endless_text_stops_at_the_limit(monkeypatch):
    monkeypatch.setattr(session, "MOST_OUTPUT", 2_000_000)
    tab = ran("import API\nwhile True: API.setText(0, 0, 'x' * 50_000)")
    assert "memory limit. The program has written more than 2 MB of commands" in tab.status


def test_a_seed_repeats_a_run_and_is_shown():
    scores = [ran(case("reseeds"), seed=seed).stat("score") for seed in "0012"]
    assert scores[0] == scores[1]
    assert len(set(scores)) > 1
    tab = ran(case("reseeds"))
    seed = tab.screen.subtitle.removeprefix("Seed ")
    assert ran(case("reseeds"), seed=seed).stat("score") == tab.stat("score")


def changeable(tmp_path):
    """It turns once more each time that it is run."""
    count = f"with open({str(tmp_path / 'n')!r}, 'a') as f: f.write('x'); n = f.tell()\n"
    return count + DASH.decode().replace("API\n", "API\nfor _ in range(4 * n): API.turnLeft()\n")


def test_variables_from_a_different_run_are_not_shown(tmp_path):
    tab = ran(changeable(tmp_path))
    press(tab, "seek", 6)
    assert (tab.mode.variables.rows, "moved differently" in tab.mode.variables.note) == ([], True)


@pytest.mark.parametrize("is_changeable", [False, True])
def test_a_row_is_watched_with_its_digits_or_said_to_differ(tmp_path, is_changeable):
    fixed = case("reseeds") + b"API.moveForwardHalf(3)"
    tab = opened(changeable(tmp_path) if is_changeable else fixed)
    key = tab.mode.program.choices[-1].value
    tab.visit(f"#/lab/compare/{OPEN_4_CODE}")
    for entrant in (key, "flood-fill", "champion"):
        tab.use("toggle_entrant", entrant)
    press(tab, "run")
    tab.use("download")
    score = tab.mode.results.rows[0].cells[0].text
    assert tab.files["mouse-results.csv"].decode().splitlines()[1].split(",")[5] == score
    press(tab, "watch_row", 0)
    if is_changeable:
        assert f"differs from the table’s, which scored {score}" in tab.status
    else:
        assert (tab.stat("score"), score[-1], "differs" in tab.status) == (score, "5", False)


RECORDING = (SAMPLES / "recording-1.json").read_bytes()


def test_a_recording_is_scrubbed_and_its_code_runs_only_when_asked():
    tab = Tab()
    tab.use("open_files", [("run.json", RECORDING.decode().encode("utf-16"))])
    assert tab.status.startswith("Reached the goal, scoring 5.5. End of run: the program ended.")
    tab.use("seek", "2")
    assert (lit(tab), tab.mode.at.log) == (("sample.py", 6), "turning")
    assert not any(worker.jobs for worker in tab.workers if worker.for_mice)
    press(tab, "inspect")
    assert variables(tab)["word"].startswith("'turning'")
    tab.use("choose_recorded_run", "1")
    assert (tab.screen.heading, tab.stat("score")) == ("First steps", "2000")


def test_a_served_recording_survives_a_reload_and_its_absence_is_told():
    address = f"#/lab/{recording_record.read(RECORDING).runs[0].maze}/recorded"
    tab = Tab()
    tab.served["recording.json"] = RECORDING
    tab.visit(address)
    assert (tab.stat("score"), tab.history[-1]) == ("5.5", address)
    tab = tab.reloaded()
    assert (tab.status[:27], tab.history[-1]) == ("There is no recording here ", address)
    tab.use("run")
    assert tab.history[-1] == address.removesuffix("/recorded")


@pytest.mark.parametrize(
    ("content", "cause"),
    [(RECORDING[:-50], "damaged"), (RECORDING.replace(b'"version":1', b'"version":9'), "newer")],
    ids=["cut", "newer"],
)
def test_a_bad_recording_is_named_and_the_page_stays(content, cause):
    tab = Tab("#/maze")
    assert not tab.use("open_files", [("run.json", content)])
    assert (cause in tab.status, tab.history) == (True, ["#/maze"])


def test_a_mouse_in_another_language_gives_its_command():
    tab = Tab("#/maze")
    tab.use("open_files", [("Main.java", b"class Main { static void main() { API.wallLeft(); } }")])
    tab.use("copy")
    assert tab.clipboard.startswith("javac -d classes *.java\nnobrakes mouse m1-")
    assert tab.clipboard.endswith(" --run 'java -cp classes Main' --watch")


def test_a_recording_with_a_damaged_step_is_not_given_another_score():
    tab = Tab()
    assert not tab.use("open_files", [("run.json", RECORDING.replace(b"turnRight", b"turnright"))])
    assert ("damaged" in tab.status, tab.stat("score")) == (True, "–")


def test_variables_whose_fetch_was_stopped_are_fetched_again():
    tab = walking()
    tab.use("seek", "2")
    tab.let_workers_finish()
    tab.use(
        "press_variable", str(next(r.value for r in tab.mode.variables.rows if r.text == "self"))
    )
    press(tab, "stop")
    assert variables(tab)["turns"] == "2*"


THINKS = "import API\nAPI.turnLeft()\nn = 0\nwhile True:\n    n += 1\n"


def left_running(tab):
    """The run's worker has said that the program is in its loop, and will say no more."""
    worker = next(worker for worker in tab.workers if worker.for_mice and worker.jobs)
    worker.jobs.clear()
    turn = Stretch("turnLeft", ("main.py", 2), [], "", [])
    worker.say(Begun(None), Report([turn], place=("main.py", 5)))
    tab.wait(1)


def test_stop_shows_the_line_of_a_loop_that_issues_no_command():
    tab = opened(THINKS)
    tab.use("run")
    left_running(tab)
    tab.use("stop")
    assert lit(tab) == ("main.py", 5)
    assert tab.status.endswith("stopped. It was at line 5 of main.py.")


@pytest.mark.parametrize("is_set_first", [True, False])
def test_a_breakpoint_in_such_a_loop_does_not_wait_for_the_run_to_end(is_set_first):
    tab = opened(THINKS)
    if is_set_first:
        tab.act(Action("toggle_breakpoint", 5))
    tab.use("run")
    left_running(tab)
    if not is_set_first:
        tab.act(Action("toggle_breakpoint", 5))
    tab.let_workers_finish()
    assert (lit(tab), variables(tab)["n"].rstrip("*"), tab.mode.is_running) == (
        ("main.py", 5),
        "0",
        True,
    )


def test_a_breakpoint_that_is_found_before_the_run_has_got_there_waits_for_it():
    tab = opened(DASH)
    tab.act(Action("toggle_breakpoint", 4))
    tab.use("run")
    run, search = sorted(
        (w for w in tab.workers if w.for_mice), key=lambda w: 'main.py", 4' in w.jobs[0]
    )
    for worker, step in ((search, 0), (run, 2)):
        worker.do_one_job()
        tab.render()
        assert tab.mode.timeline.step == step
    assert tab.status.startswith("At the breakpoint, after step 2")


def test_a_run_that_is_cut_off_while_lapping_keeps_the_score_of_its_best_run():
    assert {ran(case("laps_for_ever"), max_steps=n).stat("score") for n in ("20", "2000")} == {
        "7.1"
    }
