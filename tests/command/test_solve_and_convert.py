import json

import pytest

from engine.maze import read_maze
from tests.command.runner import nobrakes
from tests.support import CLASSIC, ROOT, played

BOARD, MAZE = "boards/classic-board.txt", "boards/mazes/05-club-night.txt"
RECORD = "7650+42+E2302B12+C9"


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_sources_of_every_kind_are_answered_in_order_and_a_bad_one_stops_nothing():
    link, dump = (
        nobrakes("convert", BOARD, "--to", form).stdout.strip() for form in ("link", "dump")
    )
    good = [BOARD, "7564+41+eeffbd5f+c6", dump, f"https://example.org/#/ricochet/{link}", MAZE]
    result = nobrakes("solve", good[0], "missing.txt", *good[1:], "--json")
    assert [(a["source"], a["length"], a["optimal"]) for a in answers(result)] == [
        (source, length, True) for source, length in zip(good, [8, 8, 8, 8, 34], strict=True)
    ]
    assert played(CLASSIC, " ".join(answers(result)[0]["moves"])).solved
    assert result.returncode == 2
    assert result.stderr == "nobrakes: missing.txt: cannot be read: No such file or directory\n"


def test_the_ideas_are_those_that_every_shortest_route_needs():
    sources = (BOARD, "#/ricochet/learn/leapfrog-1", "tests/sealed-corridor.txt", MAZE)
    assert [answer["ideas"] for answer in answers(nobrakes("solve", *sources, "--json"))] == [
        ["blocker"],
        ["blocker", "goal-as-blocker", "leapfrog"],
        [],
        [],
    ]


def test_the_goal_and_the_turn_rule_can_be_chosen(tmp_path):
    (tmp_path / "b").write_text("1\n1\n3 0010 A\n255 0 240 15\n")
    lengths = [
        answers(nobrakes("solve", tmp_path / "b", "--json", *flags))[0]["length"]
        for flags in ([], ["--turn-rule"], ["--robot", "3", "--target", "a"])
    ]
    assert lengths == [1, 3, 4]


def test_a_time_limit_gives_a_lower_bound():
    (answer,) = answers(nobrakes("solve", RECORD, "--time-limit", "0.2", "--json"))
    assert (answer["outcome"], answer["length"], answer["optimal"]) == ("stopped", None, False)
    assert answer["ideas"] is None
    assert 1 <= answer["at_least"] < 25


@pytest.mark.parametrize(("level", "fewest"), [("", 8), ("/mini", 5), ("/hard", 12)])
def test_a_dailys_address_is_a_link_too(level, fewest):
    solved = nobrakes("solve", f"https://example.org/#/ricochet/daily/2026-12-25{level}")
    assert f": {fewest} moves: " in solved.stdout


def test_a_maze_converts_to_standard_output():
    converted = nobrakes("convert", MAZE, "--to", "num").stdout
    assert read_maze(converted) == read_maze((ROOT / MAZE).read_text())


def test_what_does_not_fit_is_refused_unless_the_loss_is_accepted():
    result = nobrakes("convert", RECORD, "--turn-rule", "--to", "id")
    assert (result.returncode, result.stdout) == (2, "")
    assert "turn rule" in result.stderr
    assert (
        nobrakes("convert", RECORD, "--turn-rule", "--to", "id", "--lossy").stdout == RECORD + "\n"
    )


@pytest.mark.parametrize(
    "arguments",
    [
        ["solve", RECORD, "--time-limit", "nan"],
        ["convert", MAZE, "--to", "id"],
        ["ricochet", MAZE],
        ["maze", BOARD],
        ["solve", "r1-" + "a" * 5000],
    ],
)
def test_bad_input_is_one_short_line(arguments):
    result = nobrakes(*arguments)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert len(result.stderr) < 300


def test_the_text_games_give_hints():
    hints = nobrakes("ricochet", typed="3r\nh\nh\nH\nx\n").stdout
    assert "It can be done in 7 more moves." in hints
    assert "Next, move robot" in hints
    assert "Go up. The end is 45 steps away." in nobrakes("maze", typed="uh\nq\n").stdout


def test_barriers_are_added_to_an_id_only_on_request():
    boxed = "6FDC+43+E1A39DF2+94"
    assert "/" not in nobrakes("ricochet", boxed, typed="x\n").stdout
    assert "yellow (robot 4): / at" in nobrakes("ricochet", boxed, "--barriers", typed="x\n").stdout
    assert nobrakes("convert", boxed, "--barriers", "--to", "link").stdout.startswith("r2-")
    refused = nobrakes("convert", boxed, "--barriers", "--to", "id")
    assert (refused.returncode, "no place for barriers" in refused.stderr) == (2, True)
    assert nobrakes("convert", boxed, "--barriers", "--to", "id", "--lossy").stdout == boxed + "\n"


def test_all_lists_every_shortest_route():
    assert nobrakes("solve", "--all", "3618+43+B24DDA6A+31").stdout.splitlines() == [
        "3618+43+B24DDA6A+31: 4 moves; 2 shortest routes",
        "  1U 1L 4L 4U",
        "  4L 1U 4R 4U",
    ]
    (plain,), (listed,) = (answers(nobrakes("solve", BOARD, "--json", *f)) for f in ([], ["--all"]))
    assert "routes" not in plain
    assert (listed["length"], listed["listing"]) == (8, "complete")
    assert sorted(listed["moves"]) in map(sorted, listed["routes"])


def test_all_says_when_it_reaches_its_cap(tmp_path):
    rows = ["#" * 12, "#S" + " " * 9 + "#", *["#" + " " * 10 + "#"] * 8, "#" + " " * 9 + "E#"]
    (tmp_path / "open.txt").write_text("\n".join([*rows, "#" * 12]))
    heading, *routes = nobrakes("solve", "--all", tmp_path / "open.txt").stdout.splitlines()
    assert heading.endswith("the first 1000 shortest routes, which is the cap; there are more")
    assert len(set(routes)) == 1000
    (answer,) = answers(nobrakes("solve", "--all", "--json", tmp_path / "open.txt"))
    assert (len(answer["routes"]), answer["listing"]) == (1000, "capped")


def test_a_maze_whose_ends_do_not_fit_is_told_of_the_flag_that_converts_it():
    command = "convert", "boards/mazes/09-final.txt", "--to", "hex"
    assert "--lossy" in nobrakes(*command).stderr
    assert nobrakes(*command, "--lossy").returncode == 0
