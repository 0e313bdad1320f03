import io

import pytest

from nobrakes import solving, terminal
from tests.command.runner import nobrakes
from tests.support import CLASSIC, CLASSIC_ROUTE, MAZE_ROUTE, WAYS_TO_SAVE


@pytest.mark.parametrize("way", ["lower case", "cr", "bom", "utf-16"])
def test_ricochet_is_won_through_a_pipe(way):
    typed = WAYS_TO_SAVE[way](CLASSIC_ROUTE.replace(" ", "\n") + "\n")
    result = nobrakes("ricochet", typed=typed)
    assert result.stdout.endswith("|\nSolved in 8 moves\n")
    assert "\n8. Please enter the robot to move and the direction (e.g. 2 r): " in result.stdout
    assert (result.returncode, "\x1b" in result.stdout) == (0, False)


def test_wrong_lines_change_nothing_and_x_exits():
    result = nobrakes("ricochet", "--robot", 3, "--target", "a", typed="hello\n2 r\nX\n2 l\n")
    assert result.stdout.count("Move robot 3 to square A") == result.stdout.count("1. Please") == 3
    assert "'hello' is not a move" in result.stdout
    assert "2. Please" not in result.stdout


def test_ctrl_c_during_a_hint_stops_the_hint_and_not_the_game(monkeypatch, capsys):
    def interrupted_once(*_, **__):
        monkeypatch.setattr(solving.Solver, "solve", real_solve)
        raise KeyboardInterrupt

    real_solve = solving.Solver.solve
    monkeypatch.setattr(solving.Solver, "solve", interrupted_once)
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(["h", "h", *CLASSIC_ROUTE.split()])))
    terminal.play_ricochet(CLASSIC, all_letters=False)
    after = capsys.readouterr().out.partition("The hint was stopped.")[2]
    assert "It can be done in 8 more moves." in after
    assert after.endswith("Solved in 8 moves\n")


def test_the_maze_is_won_and_falls_back_to_stars():
    result = nobrakes("maze", typed=f"x\n{MAZE_ROUTE}\n", PYTHONIOENCODING="ascii")
    assert result.stdout.count("Row 15, column 1") == 2
    assert "15 **R **" in result.stdout
    assert result.stdout.endswith("Row 8, column 8\nSolved in 46 moves\n")


@pytest.mark.parametrize("game", ["ricochet", "maze"])
def test_end_of_input_exits_cleanly(game):
    result = nobrakes(game)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["ricochet", "no-such-file"], "no-such-file: cannot be read"),
        (["ricochet", "boards"], "boards: cannot be read"),
        (["ricochet", "--robot", "9"], "there is no robot 9"),
        (["maze", "LICENSE"], "LICENSE: it is not a maze in any format"),
        (["--port", "99999"], "must be from 0 to 65535"),
        (["build", "--out", "."], "not an earlier build"),
        (["build", "--address", "example.org"], "--address takes"),
    ],
)
def test_bad_input_is_one_line_and_status_2(arguments, message):
    result = nobrakes(*arguments)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert message in result.stderr
