"""The Contest tab, a club's robots, and ranking by time on the lab's other screens."""

import csv
import io
import json
import re

import pytest

from engine.formats.archives import zipped
from engine.lab.timing import line_search, profile_file
from engine.lab.timing.profiles import KIT
from engine.maze import contest_maze, write_maze
from engine.wire import Crashed
from tests.lab_cases import ASKS, CLUB, ELBOW, ELBOW_CODE, ONCE, TWICE
from tests.support import SAMPLES
from tests.web.stand_in import Tab
from web.lab.contest import line_up, replay

ADDRESS = f"#/lab/contest/{ELBOW_CODE}"
RECORDING = (SAMPLES / "recording-2.json").read_bytes()
BY_TIME = {"max_steps": "900", "seconds": "5", "contest": "fastest", "robot": "kit"}


def finish(tab):
    tab.use("run")
    tab.let_workers_finish()
    return tab


def opened():
    tab = Tab(ADDRESS)
    tab.use("open_files", [("club.zip", zipped(CLUB))])
    return tab


def raced():
    tab = finish(opened())
    tab.wait(60)
    return tab


def board(tab):
    return [(row.cells[0], row.text, row.cells[-1]) for row in tab.mode.replay.leaders]


def form(tab, **changes):
    tab.use("show_robot")
    return {"name": tab.dialog.name, **tab.dialog.figures, **changes}


def test_the_lines_are_there_before_any_race():
    tab = Tab(ADDRESS)
    assert [(line.text, line.detail) for line in tab.mode.replay.lines] == [
        ("Line to beat", "0.934 s, optimum"),
        ("No diagonals", "0.938 s"),
        ("Shortest", "0.938 s"),
    ]
    assert (tab.mode.replay.time, len(tab.scene.notes)) == ("0.934", 2)
    assert tab.mode.replay.time_label == "seconds: line to beat"
    assert raced().mode.replay.time_label == "seconds"


def test_the_line_is_found_a_little_at_a_time(monkeypatch):
    monkeypatch.setattr(line_search, "SLICE_SECONDS", -1)
    tab = Tab("#/lab/contest")
    assert (tab.mode.replay.lines[0].detail, tab.app.refresh()[1]) == ("searching…", 0)
    for _ in range(20):
        tab.render()
    assert (len(tab.mode.replay.lines), tab.app.refresh()[1]) == (3, None)


def test_the_built_in_mice_race_at_first():
    tab = finish(Tab(f"#/lab/contest/{write_maze(contest_maze(8, 21), 'link')}"))
    assert [name for _, name, _ in board(tab)] == ["racer", "champion", "flood-fill"]


def test_opened_programs_run_only_when_asked_and_are_saved_once():
    tab = opened()
    assert tab.status == (
        "Opened lost, once and twice. Nothing runs until you press Race. "
        "Withdrew flood-fill, champion and racer, which you can enter again under Mice."
    )
    tab.use("open_files", [("once.py", ONCE)])
    assert "Withdrew" not in tab.status
    assert not any(worker.jobs for worker in tab.workers if worker.for_mice)
    assert board(tab.reloaded()) == [("–", name, "–") for name in ("lost", "once", "twice")]


def test_a_robots_file_alone_withdraws_no_mouse():
    tab = Tab(ADDRESS)
    tab.use("open_files", [("club.toml", profile_file.write(KIT._replace(name="Ours")))])
    assert len(board(tab)) == 3


def test_a_newer_copy_replaces_its_program_if_you_agree():
    tab = raced()
    tab.use("open_files", [("lost.py", TWICE)])
    assert tab.view.question.title == "Replace lost?"
    tab.use("confirm")
    assert board(finish(tab))[:2] == [("1", "lost", "0.938"), ("1", "twice", "0.938")]


def test_every_kind_of_file_can_be_opened_at_once():
    tab, same = Tab("#/lab/contest"), zipped({"main.py": ONCE})
    files = {
        "club.toml": profile_file.write(KIT._replace(name="Ours", search_speed=200)),
        "Ann.json": RECORDING,
        "main.py": b"import route",
        "route.py": TWICE,
        "Bo.py": ONCE,
        "Cy.zip": same,
        "Di.zip": same,
        "Ed/go.py": ONCE,
        "elbow.txt": ELBOW,
        "notes.txt": "Bring batteries.",
    }
    tab.use("open_files", [*files.items()])
    assert "Left out notes.txt, as it is not a mouse." in tab.status
    assert "Timed runs now use it. The maze is now elbow.txt." in tab.status
    assert {name: score for _, name, score in board(finish(tab))} == {
        **dict.fromkeys(("Ann", "main"), "0.938"),
        **dict.fromkeys(("Bo", "Cy", "Di", "Ed"), "4.500"),
    }


def test_a_projector_holds_each_result_back_until_its_ghost_has_finished():
    tab = raced()
    tab.use("toggle", "projector")
    tab.keys("p")
    seen = []
    for _ in range(3):
        tab.wait(0.8)
        seen.append([name for rank, name, _ in board(tab) if rank != "–"])
    assert seen == [[], ["twice"], ["twice", "once"]]
    assert board(tab)[-1] == ("–", "lost", "failed")
    assert tab.scene.sprites[-1].key == tab.mode.replay.leaders[0].cells[1]
    tab.keys("escape")
    assert not tab.mode.is_projected


def gives_nothing_away(tab):
    rows = tab.mode.replay.leaders
    assert {(row.cells[0], row.cells[-1]) for row in rows} == {("–", "–")}
    assert {row.detail for row in rows} <= {"", "not run yet"}
    assert not re.search("wins|leads|tie", tab.status)
    assert (tab.mode.winner, tab.scene.celebration) == (None, None)
    assert {row.share for row in rows} == {0}


@pytest.mark.parametrize("showing", ["best_runs", "whole_contest"])
def test_a_projector_shows_no_result_while_programs_run_or_after_they_are_stopped(showing):
    tab = opened()
    tab.use("toggle", "projector")
    tab.use("choose_showing", showing)
    for _ in range(2):  # The second race replaces one that has been seen.
        tab.use("run")
        while tab.mode.is_running:
            gives_nothing_away(tab)
            tab.workers[-1].do_one_job()
            tab.render()
        gives_nothing_away(tab)
        assert not tab.mode.replay.plot.caption.startswith("twice")
        tab.wait(60)
        assert tab.status == "twice wins with 0.938 s."
    tab.use("run")
    tab.use("stop")
    gives_nothing_away(tab)


@pytest.mark.parametrize(
    "step",
    [
        lambda tab: tab.reloaded(),
        lambda tab: tab.use("open_files", [("Ann.json", RECORDING)]),
        lambda tab: tab.use("choose_robot", "expert"),
        lambda tab: tab.use("choose_contest", "apec"),
        lambda tab: [tab.use("toggle", "projector") for _ in range(2)],
        lambda tab: [tab.visit(address) for address in ("#/lab/contest", ADDRESS)],
    ],
    ids=["reload", "recording", "robot", "contest", "projector", "maze"],
)
def test_on_a_projector_a_race_that_has_not_been_played_waits_at_the_start(step):
    tab = opened()
    tab.use("toggle", "projector")
    finish(tab).wait(60)
    tab = after if isinstance(after := step(tab), Tab) else tab
    tab.wait(60)
    gives_nothing_away(tab)
    tab.keys("p")
    tab.wait(60)
    assert board(tab)[0][0] == "1"


def test_a_projector_does_not_follow_the_winner_while_the_line_is_being_found(monkeypatch):
    tab = raced()
    tab.use("toggle", "projector")
    monkeypatch.setattr(line_search, "SLICE_SECONDS", -1)
    shown = tab.reloaded().mode.replay
    assert (shown.lines[0].detail, shown.plot.caption[:4]) == ("searching…", "once")


def test_a_maze_with_no_run_to_time_is_not_raced():
    tab = Tab("#/lab/contest")
    tab.open("o---o---o\n| S   G |\no---o---o")
    assert not tab.use("run")
    assert tab.status.endswith("there is no run to time.")


def test_a_race_plays_in_real_time_and_is_kept():
    tab = finish(opened())
    tab.wait(1)
    ghosts = {sprite.key: sprite.at for sprite in tab.scene.sprites}
    assert (tab.mode.replay.time, ghosts["B"]) == ("1.000", pytest.approx((0.5, 3 - 400 / 180)))
    assert ghosts["C"] == pytest.approx((3, 0.5))
    tab.use("choose_rate", "0")
    tab.wait(1)
    assert tab.mode.replay.time == "1.250"
    tab.wait(60)
    for shown in (tab, tab.reloaded()):
        assert (shown.status, shown.mode.replay.time) == ("twice wins with 0.938 s.", "2.250")
        assert board(shown) == [
            ("1", "twice", "0.938"),
            ("2", "once", "2.250"),
            ("–", "lost", "failed"),
        ]
    remarks = [row.detail[:17] for row in tab.mode.replay.leaders]
    assert remarks == ["1 touch", "", "ZeroDivisionError"]


def test_the_winner_is_hailed_only_when_every_mouse_has_run_and_the_race_has_played():
    tab = finish(opened())
    tab.wait(1)
    assert (tab.mode.winner, tab.scene.celebration) == (None, None)
    tab.wait(60)
    assert (tab.mode.winner, tab.scene.celebration) == (("twice wins", "0.938"), (3.5, 0.5))
    tab.use("choose_contest", "ieee")
    assert tab.mode.winner == ("once and twice tie", "2.250")
    tab.use("toggle_entrant", "starter")
    assert tab.mode.winner is None


def test_a_lane_fills_as_its_ghost_runs_and_ends_as_its_pace_beside_the_fastest():
    tab = finish(opened())
    tab.wait(1)
    assert [row.share for row in tab.mode.replay.leaders] == pytest.approx([1, 400 / 900, 0])
    tab.wait(60)
    shares = [row.share for row in tab.mode.replay.leaders]
    assert shares == pytest.approx([1, 0.938 / 2.25, 0], abs=0.001)


def test_a_projector_names_no_control_that_it_hides():
    tab = Tab(ADDRESS)
    tab.use("toggle", "projector")
    said = [tab.status]
    for row in tab.mode.replay.leaders:
        tab.use("toggle_entrant", row.value)
    tab.use("run")
    said.append(tab.status)
    second = write_maze(contest_maze(8, 21), "num")
    tab.use("open_files", [("once.py", ONCE), ("heat.txt", ELBOW), ("final.txt", second)])
    said += [tab.status, finish(tab).status]
    assert len(set(said)) == len(said)
    assert not re.search("Mice|Maze|Robot|Options|a line", " ".join(said))


def test_the_route_is_coloured_by_the_speed_of_the_mouse_that_is_followed():
    tab = raced()

    def colours():
        return {shape.stroke for shape in tab.scene.marks if shape.path and shape.stroke}

    assert colours() == {"cyan", "green", "yellow"}
    tab.use("follow", tab.mode.replay.leaders[1].value)
    tab.use("seek", "20")
    assert (colours(), tab.mode.replay.speed) == ({"blue"}, "0.40 m/s")
    plot = tab.mode.replay.plot
    assert (plot.caption, plot.length) == ("once: speed against distance", "0.9 m")


def test_another_contest_or_robot_times_the_same_moves_again():
    tab = raced()
    tab.use("choose_contest", "ieee")
    assert tab.status == "once and twice tie with 2.250 s."
    tab.use("choose_robot", "expert")
    assert (board(tab)[0][2], tab.status) == ("1.286", "once and twice tie with 1.286 s.")
    assert tab.reloaded().screen.subtitle.startswith("IEEE rules · expert")
    assert not any(worker.jobs for worker in tab.workers if worker.for_mice)


def test_a_mouse_that_asked_about_its_robot_is_out_of_date_for_another():
    tab = Tab(ADDRESS)
    tab.use("open_files", [("asks.py", ASKS), ("once.py", ONCE)])
    finish(tab).wait(60)
    tab.use("choose_robot", "expert")
    assert tab.reloaded().status == (
        "once wins with 1.286 s. asks planned for another robot."
        " Press Race to bring asks up to date."
    )
    finish(tab).wait(60)
    tab.use("choose_contest", "ieee")
    assert tab.status == "asks and once tie with 1.286 s."


def test_a_race_shows_the_seed_that_it_ran_with():
    tab = raced()
    drawn = tab.mode.terms
    assert re.fullmatch(r"Fastest run · kit · Seed \d+", drawn)
    tab.use("set_options", BY_TIME | {"seed": "7", "contest": "", "robot": ""})
    assert tab.mode.terms == drawn
    assert finish(tab).reloaded().mode.terms == "Fastest run · kit · Seed 7"


def test_in_the_whole_contest_the_board_follows_the_clock():
    tab = raced()
    tab.use("choose_showing", "whole_contest")
    seen = []
    for seconds in (1, 2, 7):
        tab.wait(seconds)
        seen.append([score for _, name, score in board(tab) if name == "twice"])
    assert seen == [["–"], ["2.250"], ["0.938"]]
    assert (tab.mode.replay.time, tab.mode.replay.time_label) == ("0:09.2", "maze time")


def test_each_maze_keeps_its_race_and_a_changed_program_is_pointed_out():
    tab = raced()
    tab.visit("#/lab/contest")
    assert {score for _, _, score in board(tab)} == {"–"}
    tab.visit("#/lab")
    tab.edit("pass")
    tab.visit(ADDRESS)
    assert tab.status == "twice wins with 0.938 s. Press Race to bring twice up to date."


def test_stopping_or_a_dead_worker_loses_no_result():
    tab = raced()
    before = board(tab)
    tab.use("run")
    tab.use("stop")
    assert (board(tab), tab.mode.is_running) == (before, False)
    tab.use("run")
    while tab.mode.is_running:
        tab.workers[-1].say(Crashed("no memory"))
        tab.render()
    assert (board(tab), tab.status) == (before, "lost, once and twice could not be run: no memory.")


def test_no_mouse_has_won_while_another_has_yet_to_run():
    tab = raced()
    tab.use("toggle_entrant", "starter")
    assert tab.status == "twice leads with 0.938 s. Press Race to bring starter up to date."


def test_recordings_race_on_their_maze_under_their_files_names():
    tab = Tab("#/lab/contest")
    other = (SAMPLES / "recording-1.json").read_bytes()
    tab.use("open_files", [("Ann.json", RECORDING), ("Bo.json", RECORDING), ("Cy.json", other)])
    assert tab.status.startswith("Opened Ann and Bo. Left out Cy, as it did not run on this maze.")
    tab = tab.reloaded()
    assert board(tab) == [("1", "Ann", "0.938"), ("1", "Bo", "0.938")]
    tab.use("toggle_entrant", tab.mode.replay.leaders[0].value)
    assert (tab.view.question.title, len(board(tab))) == ("Withdraw Ann?", 2)
    tab.use("confirm")
    assert board(finish(tab)) == [("1", "Bo", "0.938")]


def test_recordings_of_one_name_take_their_folders_names():
    tab = Tab(ADDRESS)
    tab.use(
        "open_files", [("a.zip", zipped({"Ann/run.json": RECORDING, "Bo/run.json": RECORDING}))]
    )
    assert [name for _, name, _ in board(tab)] == ["Ann", "Bo"]


@pytest.mark.parametrize("showing", ["best_runs", "whole_contest"])
def test_a_frame_neither_hashes_programs_nor_ranks_mice_again(monkeypatch, showing):
    tab = raced()
    tab.use("choose_showing", showing)
    monkeypatch.delattr(line_up, "key_of")
    with monkeypatch.context() as patch:
        patch.delattr(replay, "standings")
        tab.wait(0.1)
    tab.wait(60)
    assert tab.status == "twice wins with 0.938 s."


def test_a_race_has_a_limit_on_its_mice():
    tab = Tab(ADDRESS)
    assert not tab.use("open_files", [(f"{n}.json", RECORDING) for n in range(27)])
    assert (tab.status.startswith("None was entered"), len(board(tab))) == (True, 3)


def test_mice_that_were_entered_on_another_maze_are_not_dropped_from_a_full_race():
    tab = Tab(ADDRESS)
    tab.use("open_files", [(f"{n}.json", RECORDING) for n in range(25)])
    tab.visit("#/lab/contest")
    tab.use("open_files", [("club.zip", zipped(CLUB))])
    tab.visit(ADDRESS)
    assert not tab.use("run")
    assert tab.status == "A race has 26 mice at most, and 28 are entered. Withdraw 2."
    for row in tab.mode.replay.leaders[-2:]:
        tab.use("toggle_entrant", row.value)
    assert {row.detail for row in finish(tab).mode.replay.leaders}.isdisjoint({"not run yet"})
    assert len(board(tab)) == 26


def test_a_mouse_is_named_if_another_tab_fills_the_race_while_it_runs():
    tab = Tab(ADDRESS)
    tab.use("open_files", [("once.py", ONCE)])
    tab.use("run")
    other, key = tab.reloaded(), tab.mode.replay.leaders[0].value
    other.use("toggle_entrant", key)
    other.use("open_files", [(f"{n}.json", RECORDING) for n in range(26)])
    other.visit("#/lab/contest")
    other.use("toggle_entrant", key)
    tab.let_workers_finish()
    assert tab.status == "once could not be run: the race is full."


def test_mazes_after_the_first_are_named():
    tab, second = Tab(ADDRESS), write_maze(contest_maze(8, 21), "num")
    tab.use("open_files", [("once.py", ONCE), ("heat.txt", ELBOW), ("final.txt", second)])
    assert "A race is on one maze, so your own mazes keep final.txt for later." in tab.status


def test_a_track_that_is_cut_before_the_contest_ends_says_so():
    tab = Tab(ADDRESS)
    tab.use("open_files", [("once.py", ONCE + b"for _ in range(25_000): turnLeft()")])
    tab.use("save_robot", form(tab, spin_start="0.001", spin_full_turn="0.001"))
    finish(tab).wait(60)
    assert tab.mode.replay.leaders[0].detail == "only its first moves were timed"


@pytest.mark.parametrize("value", ["", "0", "2.5", "fast"])
def test_the_form_refuses_a_figure_by_name_and_stays_open(value):
    tab = Tab(ADDRESS)
    assert not tab.use("save_robot", form(tab, top_speed=value))
    assert tab.status.startswith("The robot was not saved: top speed ")
    assert tab.view.dialog == "robot"


def test_a_robot_goes_from_the_form_to_a_file_and_to_another_browser():
    tab, other = raced(), Tab()
    tab.use("save_robot", form(tab, search_speed="200"))
    assert (board(tab)[1][2], form(tab.reloaded())["name"]) == ("4.500", "my kit")
    tab.use("download")
    other.use("open_files", [*tab.files.items()])
    other.visit(ADDRESS)
    assert form(other)["search_speed"] == "200"
    other.open(profile_file.write(KIT))
    assert other.view.question.title == "Replace my kit?"
    other.use("dismiss")
    for control in ("delete_robot", "confirm"):
        other.use(control)
    assert [robot.text for robot in other.mode.robots] == ["kit", "expert", "half-size"]


def test_a_program_with_a_robots_figures_in_it_is_still_a_program():
    tab = Tab("#/lab")
    tab.open("import API\nsearch_speed = 400\nAPI.wallFront()")
    assert tab.mode.program.name == "pasted"


def test_compare_ranks_by_time_and_its_rows_lead_to_timed_runs():
    tab = opened()
    tab.visit(f"#/lab/compare/{ELBOW_CODE}")
    for entrant in tab.mode.entrants:
        if entrant.current or entrant.text in ("once", "twice"):
            tab.use("toggle_entrant", entrant.value)
    tab.use("set_options", BY_TIME)
    tab = finish(tab).reloaded()
    results = tab.mode.results
    assert [(row.text, row.cells[0]) for row in results.summary] == [
        ("twice", "0.938"),
        ("once", "2.250"),
    ]
    assert (results.columns[1].text, results.rows[0].ideal) == ("Line to beat", "0.934")
    tab.use("download")
    rows = csv.DictReader(io.StringIO(tab.files["mouse-results.csv"].decode("utf-8-sig")))
    assert [(row["contest-score"], row["touches"]) for row in rows] == [
        ("2.25", "0"),
        ("0.938", "1"),
    ]
    tab.use("watch_row", "1")
    tab.let_workers_finish()
    assert (tab.stat("fastest"), tab.stat("line to beat")) == ("0.938", "0.934")
    assert not tab.view.status.is_complaint


def test_a_timed_assignment_is_set_checked_and_graded_by_time():
    teacher = Tab("#/lab/teach")
    teacher.use("open_files", [("Elbow", ELBOW)])
    teacher.use("set_options", BY_TIME)
    for control, value in (("type_title", "Sprint"), ("type_target", "1")):
        teacher.use(control, value)
    teacher.use("create")
    teacher.use("copy")
    student = Tab(teacher.clipboard[teacher.clipboard.index("#") :])
    assert student.mode.task.startswith(
        "To pass a maze, reach its goal with a contest score of 1 s or less."
    )
    student.use("edit")
    student.edit(TWICE.decode())
    student.back()
    assert finish(student).mode.rows[0].cells == ("0.938", "Passed")
    teacher.use("open_files", [("club.zip", zipped(CLUB))])
    assert [(row.label, row.mean, row.points) for row in finish(teacher).reloaded().mode.rows] == [
        ("1. twice", "0.938", "100"),
        ("2. once", "2.250", "0"),
        ("3. lost", "–", "0"),
    ]


def test_untimed_work_is_still_written_in_the_versions_that_older_releases_open():
    tab = opened()
    tab.visit(f"#/lab/compare/{ELBOW_CODE}")
    drafts = json.loads(finish(tab).exported())["sections"]["drafts"]
    assert json.loads(drafts["lab/compare"])["version"] == 2
