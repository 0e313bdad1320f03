"""Compare's grid of mazes and mice, and its summary."""

import pytest

from engine.maze import contest_maze, write_maze
from tests.lab_cases import DASH, DAWDLE, OPEN_4
from tests.web.stand_in import Tab
from web.lab.compare import table

LOST = b"import API\nAPI.turnLeft()"
BY_TIME = {"max_steps": "900", "seconds": "5", "contest": "fastest", "robot": "kit"}


def entered(**sources):
    """Only these programs are chosen, and the only maze is an open one."""
    tab = Tab("#/lab")
    for name, source in sources.items():
        tab.use("open_files", [(f"{name}.py", source)])
    tab.visit("#/lab/compare")
    tab.use("open_files", [("Open", OPEN_4.read_bytes())])
    for chip in tab.mode.entrants:
        if chip.current != (chip.text in sources):
            tab.use("toggle_entrant", chip.value)
    return tab


def finish(tab, control="run"):
    tab.use(control)
    tab.let_workers_finish()
    return tab.mode.results


def do_one_run(tab):
    next(worker for worker in tab.workers if worker.jobs).do_one_job()
    tab.render()


def test_sample_mazes_stand_in_for_results_until_there_are_some():
    tab = entered(dash=DASH)
    assert (tab.mode.results, len({sample.picture for sample in tab.mode.samples})) == (None, 3)
    finish(tab)
    assert not tab.mode.samples


def test_a_cell_says_how_its_run_went_by_more_than_colour():
    (row,) = finish(entered(a=DAWDLE, b=DASH, c=LOST, d=LOST + b"\n1 / 0")).rows
    assert [(cell.text, cell.detail, cell.tone, cell.icon) for cell in row.cells] == [
        ("5.9", "", "silver", ""),
        ("5.5", "", "green", "crown"),
        ("2000", "missed", "red", "x"),
        ("2000", "error", "red", "x"),
    ]
    assert row.cells[1].label == "Watch b on Open: 5.5, the best"


@pytest.mark.parametrize(
    ("sources", "title", "order"),
    [
        ({"a": DAWDLE, "b": LOST, "c": DASH}, "c is best", "cab"),
        ({"a": DASH, "b": LOST, "c": DASH}, "a and c tie", "acb"),
        ({"a": LOST, "b": LOST}, "No goal was reached", "ab"),
        ({"a": DASH}, "a", "a"),
    ],
)
def test_the_summary_puts_the_best_mouse_first(sources, title, order):
    results = finish(entered(**sources))
    assert (results.verdict.title, [row.text for row in results.summary]) == (title, [*order])


def test_no_mouse_is_called_best_until_every_run_is_made():
    tab = entered(a=DAWDLE, b=DASH)
    tab.use("run")
    do_one_run(tab)
    tab.use("stop")
    results = tab.mode.results
    assert (results.verdict, results.progress) == (None, "1 of 2 runs")
    assert [cell.tone for cell in results.rows[0].cells] == ["silver", ""]
    tab.use("watch_row", str(results.rows[0].cells[1].value))
    assert finish(tab, "carry_on").verdict == ("b is best", "Mean score 5.5")


def test_an_order_outlives_the_column_that_it_was_by():
    tab = entered(a=DAWDLE, b=DASH)
    tab.use("sort", str(finish(tab).columns[-1].value))
    assert tab.mode.results.columns[-1].label == "b, lowest first"
    tab.use("toggle_entrant", tab.mode.entrants[-1].value)
    tab.use("run")
    assert [column.icon for column in finish(tab, "confirm").columns] == ["", "", ""]


def test_a_mouse_that_never_arrives_has_no_mean_time():
    tab = entered(dash=DASH, lost=LOST)
    tab.use("set_options", BY_TIME)
    dash, lost = (row.cells[0] for row in finish(tab).summary)
    assert (float(dash) < 100, lost) == (True, "–")
    tab = entered(lost=LOST)
    tab.use("set_options", BY_TIME)
    assert finish(tab).verdict == ("No goal was reached", "No mouse has a time")


def test_mazes_are_drawn_one_at_a_time():
    tab = entered(a=LOST)
    tab.use("open_files", [(f"{n}", write_maze(contest_maze(8, n), "num")) for n in range(2)])
    finish(tab)
    tab, drawn = tab.reloaded(), []
    for _ in range(3):
        drawn.append(sum(row.picture is not None for row in tab.mode.results.rows))
        tab.render()
    assert (drawn, tab.app.refresh()[1]) == ([1, 2, 3], None)


def test_a_long_grid_has_no_pictures_and_a_result_remakes_only_its_own_row(monkeypatch):
    monkeypatch.delattr(table, "thumbnail")
    tab = entered(a=LOST)
    tab.use("choose_mazes", "200")
    tab.use("run")
    before = tab.mode.results.rows
    do_one_run(tab)
    rows = zip(before, tab.mode.results.rows, strict=True)
    assert [new.name for old, new in rows if new.cells is not old.cells] == ["Seed 001"]


def test_mazes_that_the_grid_has_no_room_for_are_counted(monkeypatch):
    monkeypatch.setattr(table, "FIRST_ROWS", 1)
    monkeypatch.setattr(table, "MOST_CELLS", 4)
    tab = entered(a=LOST, b=LOST)
    tab.use("open_files", [(f"{n}", write_maze(contest_maze(8, n), "num")) for n in range(2)])
    results = finish(tab)
    assert (len(results.rows), results.more_rows) == (2, "The CSV has 1 more maze.")
