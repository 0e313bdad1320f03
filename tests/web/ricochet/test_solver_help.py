import re

from engine.picture import Label
from engine.ricochet import solve, solver
from engine.ricochet.worker.jobs import Bound, Started
from tests.support import CLASSIC, CLASSIC_ROUTE, TINY_BOARD, moves, played
from tests.web.stand_in import Tab

WALLED_OFF = "1\n1\n3 1111 A\n255 0 240 15\n"


def test_the_fewest_moves_appear_by_themselves_unless_hidden():
    tab = Tab()
    assert tab.stat("fewest") == "…"
    tab.let_workers_finish()
    assert tab.stat("fewest") == "8"
    tab.use("toggle", "show_fewest")
    assert tab.reloaded().stat("fewest") is None


def test_hints_come_in_steps_from_the_current_position():
    tab = Tab()
    tab.type("3R 2U 2L")
    heard, route = [], solve(CLASSIC, tab.game.position).moves
    for _ in range(4):
        tab.keys("h")
        tab.let_workers_finish()
        heard.append(tab.status)
    assert heard == [
        "Place a blocker: move another robot to where it stops yours. "
        "It can be done in 5 more moves.",
        "A blocker is wanted on row 9, column 5, to stop robot 2.",
        f"Next, move robot {route[0].robot + 1} {route[0].direction.word}. "
        "Another hint means one star.",
        f"A best route from here: {' '.join(map(str, route))}.",
    ]


def test_the_route_plays_and_steps_without_touching_the_game():
    tab = Tab()
    tab.let_workers_finish()
    tab.keys("h", "h", "h", "h", ".", ".", ",")
    assert tab.status.startswith("Best route, 1 of 8.")
    tab.use("play_or_pause")
    for _ in range(8):
        tab.wait(1)
    assert tab.status.startswith("Best route, 8 of 8.")
    assert (tab.game.moves, tab.stat("your best")) == ((), "–")


def test_a_win_is_compared_with_the_best_and_the_slip_is_named():
    tab = Tab()
    tab.type("3R 2U 1D 2L 4D 4L 2U 2L 2D")
    tab.let_workers_finish()
    assert tab.status == (
        "Solved in 9 moves. The best is 8; you left a shortest route at move 3. "
        "Move 3 was not needed. ★★☆"
    )
    assert (tab.mode.retry, tab.mode.beside, tab.scene.notes) == ("Retry from move 3", "", ())
    tab.use("watch_best")
    assert (tab.status, tab.scene.notes) == (f"A best route from here: {CLASSIC_ROUTE}.", ())
    tab.use("leave_replay")
    assert tab.mode.beside == "The nearest best route"
    assert [part.text for part in tab.scene.notes if isinstance(part, Label)] == [*"345678"]
    tab.use("retry")
    assert (list(tab.game.moves), tab.scene.notes) == (moves("3R 2U"), ())
    tab.use("restart")
    tab.type(CLASSIC_ROUTE)
    assert tab.status == "Solved in 8 moves. You had been shown a route, so this sets no best. ★★☆"
    tab.use("watch_best")
    assert len(tab.mode.replay.moves) == 8


def test_wasted_moves_are_called_so_and_a_missed_idea_is_named():
    tab = Tab("#/ricochet/learn/blocker-6")
    tab.type("1L 3L 1R 1U 3R 3U 3L")
    tab.let_workers_finish()
    assert "Moves 1 and 2 were not needed." in tab.status
    tab.visit("#/ricochet/learn/blocker-10")
    games, puzzle = [tab.game], tab.game.puzzle
    while not (game := games.pop(0)).solved:
        games += [game.play(m) for m, _ in puzzle.options_of(game.position, puzzle.goal.robot)]
    tab.type(game.moves)
    tab.let_workers_finish()
    assert "You missed placing a blocker." in tab.status


def test_an_answer_for_an_earlier_puzzle_is_not_shown():
    tab = Tab()
    tab.open(TINY_BOARD)
    tab.workers[0].do_one_job()  # the classic puzzle's
    tab.wait(0)
    assert tab.stat("fewest") == "…"
    tab.let_workers_finish()
    assert tab.stat("fewest") == "1"


def test_a_stale_search_is_cancelled_and_its_worker_replaced():
    tab = Tab()
    tab.workers[0].say(Started(), Bound(7))
    tab.wait(0)
    assert tab.stat("fewest") == "7+"
    tab.open(TINY_BOARD)
    tab.wait(1)
    assert [worker.is_alive for worker in tab.workers] == [False, True]
    tab.let_workers_finish()
    assert tab.stat("fewest") == "1"


def test_an_impossible_puzzle_is_called_so():
    tab = Tab()
    tab.open(WALLED_OFF)
    tab.keys("h")
    tab.let_workers_finish()
    assert (tab.stat("fewest"), tab.status) == ("none", "There is no solution from here.")


def watching(code):
    tab = Tab()
    tab.open(code)
    for _ in range(4):
        tab.keys("h")
        tab.let_workers_finish()
    return tab


def test_every_shortest_route_can_be_stepped_through_with_the_fewest_robots_first():
    tab = watching("2754+42+1D12BE94+59")
    tab.use("next_route")
    assert (tab.mode.replay.place, tab.status) == ("Listing…", "Looking for every shortest route.")
    tab.let_workers_finish()
    heard = []
    for number in range(1, 14):
        assert tab.mode.replay.place == f"{number} of 13"
        heard.append(re.fullmatch(r"Route .*, with (\d) robots: (.*)\.", tab.status).groups())
        tab.keys(".", "]")
    counts, routes = zip(*heard, strict=True)
    assert (list(counts), counts[0], len(set(routes))) == (sorted(counts), "2", 13)
    assert all(played(tab.game.puzzle, route).solved for route in routes)
    tab.keys("[")
    assert (tab.mode.replay.place, tab.game.moves) == ("13 of 13", ())


def test_the_list_of_routes_says_when_it_is_capped_and_lapses_with_a_move(monkeypatch):
    monkeypatch.setattr(solver, "MOST_ROUTES", 5)
    tab = watching("2754+42+1D12BE94+59")
    tab.keys("]")
    tab.let_workers_finish()
    assert tab.mode.replay.place == "1 of 5+"
    assert tab.status.startswith("These are the first 5 shortest routes, which is the cap")
    tab.type(tab.status.rpartition(": ")[2].split()[0])
    assert (len(tab.game.moves), tab.mode.replay.place) == (1, "")
