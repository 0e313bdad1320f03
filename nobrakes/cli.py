"""The command line: its arguments, and which job each subcommand hands them to."""

import argparse
import io
import os
import re
import secrets
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from engine import Game, wings
from engine.errors import InputError, located
from engine.files import sources
from engine.formats.reading import TARGET_FLAG, TASK_FLAGS, Choices, Reading, RowColumn
from engine.formats.registry import Registry
from engine.formats.text import listed
from engine.home.addressed import AnyGame
from engine.lab.grading.grades import MOST_POINTS, USUAL_POINTS
from engine.lab.programs.built_in import BUILT_IN
from engine.lab.runs.model import SEEDS
from engine.lab.runs.options import RUN_OPTIONS, RunOption, Unit
from engine.lab.timing.contests import Contest
from engine.maze import Maze
from engine.maze.formats import REGISTRY as MAZES
from engine.ricochet import solver
from engine.ricochet.formats import REGISTRY as PUZZLES
from engine.ricochet.puzzles.dealing import with_own_barriers
from engine.ricochet.puzzles.goals import with_goal, with_random_goal
from engine.ricochet.rules import RicochetGame
from engine.seeded_random import SeededRandom
from nobrakes import __version__, console, converting, solving, terminal
from nobrakes.files import (
    CLASSIC_BOARD,
    CLASSIC_MAZE,
    ROBOTS,
    read_argument,
    read_profile,
    resource,
)
from nobrakes.mouse import command as mouse_command
from nobrakes.mouse.classes import Strays
from nobrakes.site import build, server
from nobrakes.site.page import SINGLE_FILE

INTERRUPTED = 130
LONGEST_SECONDS = 1_000_000
MOST_STEPS = 1_000_000_000
JSON_HELP = "write a line of JSON for each"
SOURCE_HELP = "a file, a game ID, a dump or a link"


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        options = _parser().parse_args(argv)
        status: int | None = options.job(options)
        sys.stdout.flush()
    except InputError as error:
        console.complain(error)
        return console.BAD_INPUT
    # The reader has left, as `head` does. Python's last flush must not fail too.
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return console.FAILED
    except (console.SetupError, OSError) as error:
        console.complain(error)
        return console.FAILED
    except KeyboardInterrupt:
        console.tell("")
        return INTERRUPTED
    return status or 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="nobrakes",
        description="Ricochet Robots and Micromouse mazes. With no command, opens the game.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    _add_serving_arguments(parser)
    parser.set_defaults(job=_serve, port=None, no_open=False)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(
        name: str,
        job: Callable[[argparse.Namespace], int | None],
        summary: str,
        *reads: Registry[Any],
    ) -> argparse.ArgumentParser:
        formats = " ".join(registry.summary for registry in reads)
        subparser = commands.add_parser(name, help=summary, description=summary, epilog=formats)
        subparser.set_defaults(job=job)
        return subparser

    site = command("build", _build, "write the static site and the single file nobrakes.html")
    site.add_argument("--out", type=Path, default=Path("dist"), help="the folder (default: dist)")
    site.add_argument(
        "--address", default="", metavar="URL", help="where it will be hosted, for link previews"
    )

    ricochet = command("ricochet", _ricochet, "play Ricochet Robots as text", PUZZLES)
    ricochet.add_argument("board", nargs="?", default=str(CLASSIC_BOARD), metavar="BOARD")
    _add_goal_arguments(ricochet)
    ricochet.add_argument("--random", action="store_true", help="draw the robot and the target")
    ricochet.add_argument("--all-letters", action="store_true", help="show every letter")

    maze = command("maze", _maze, "play the maze as text", MAZES)
    maze.add_argument("maze", nargs="?", default=str(CLASSIC_MAZE), metavar="MAZE")
    maze.add_argument("--ascii", action="store_true", help="draw solid squares with *")
    _add_maze_arguments(maze)

    solve = command("solve", _solve, "find the fewest moves for puzzles and mazes", PUZZLES, MAZES)
    solve.add_argument("sources", nargs="+", metavar="SOURCE", help=SOURCE_HELP)
    solve.add_argument(
        "--all", action="store_true", help=f"list every shortest route, up to {solver.MOST_ROUTES}"
    )
    _add_goal_arguments(solve)
    _add_maze_arguments(solve)
    solve.add_argument(
        "--time-limit",
        type=_above_zero("seconds", LONGEST_SECONDS),
        default=solver.DEFAULT_SECONDS,
        metavar="S",
        help=f"for each (default: {solver.DEFAULT_SECONDS})",
    )
    solve.add_argument("--json", action="store_true", help=JSON_HELP)
    solve.add_argument("--profile", metavar="ROBOT", help=f"find a maze's line to beat: {ROBOTS}")

    convert = command(
        "convert", _convert, "write a puzzle or a maze in another format", PUZZLES, MAZES
    )
    convert.add_argument("source", metavar="SOURCE", help=SOURCE_HELP)
    convert.add_argument("--to", required=True, metavar="FORMAT", help=converting.FORMAT_HELP)
    _add_goal_arguments(convert)
    _add_maze_arguments(convert)
    convert.add_argument(
        "--lossy",
        action="store_true",
        help="drop the turn rule and barriers, or a maze's own start and goals",
    )

    _add_mouse_arguments(command("mouse", _mouse, "run a Micromouse program on mazes", MAZES))
    return parser


def _add_serving_arguments(parser: argparse.ArgumentParser) -> None:
    """Adds the flags with no defaults, so that they may come before a command or after it."""
    group = parser.add_argument_group("serving the page", argument_default=argparse.SUPPRESS)
    group.add_argument("--port", type=_within(0, 65535), help="the port to serve on (0: any)")
    group.add_argument("--no-open", action="store_true", help="do not open a browser")


def _add_goal_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--robot", type=int, metavar="N", help="the robot that must arrive")
    parser.add_argument("--target", metavar="L", help="a letter, or a name such as 'red circle'")
    parser.add_argument("--turn-rule", action="store_true", help="the robot must turn a corner")
    parser.add_argument(
        "--barriers", action="store_true", help="add the barriers that are printed on its tiles"
    )


def _add_maze_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(
        "settling a maze", "These overrule the file. Rows and columns count from 0 at the top left."
    )
    group.add_argument(
        "--grid", type=_within(1, 999), metavar="N", help="which grid of the file to take, from 1"
    )
    group.add_argument("--start", type=_place, metavar="ROW,COLUMN", help="where the robot starts")
    for flag, kind, metavar, meaning in (
        ("--goal", _place, "ROW,COLUMN", "where it must arrive"),
        ("--open", str, "SYMBOL", "what marks an open square, such as 1"),
    ):
        group.add_argument(
            flag, type=kind, action="append", metavar=metavar, help=f"{meaning}; may be repeated"
        )


def _add_run_option(parser: argparse.ArgumentParser, option: RunOption) -> None:
    """Adds an option's flag. It has no default, because an assignment may bring one."""
    if option.unit is Unit.SWITCH:
        parser.add_argument(
            option.flag, dest=option.name, action="store_true", default=None, help=option.help
        )
        return
    read, metavar = {
        Unit.COUNT: (_within(1, MOST_STEPS), "N"),
        Unit.SECONDS: (_above_zero("seconds", LONGEST_SECONDS), "S"),
        Unit.SEED: (_within(0, SEEDS[-1]), "N"),
    }[option.unit]
    meaning = f"{option.help} (default: {option.default})" if option.default else option.help
    parser.add_argument(option.flag, dest=option.name, type=read, metavar=metavar, help=meaning)


def _add_mouse_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "mazes", nargs="+", metavar="MAZE", help="a file, a zip, a folder, a link or an assignment"
    )
    who = parser.add_mutually_exclusive_group(required=True)
    add_program = partial(who.add_argument, action=mouse_command.OneProgram)
    add_program("--builtin", metavar="NAME", help=listed(list(BUILT_IN), "or"))
    add_program(
        "--program", metavar="PATH", help="a Python program for mms: a file, a folder or a zip"
    )
    add_program("--run", metavar="COMMAND", help="any shell command that speaks the protocol")
    who.add_argument(
        "--class",
        dest="submissions",
        action="append",
        type=Path,
        metavar="PATH",
        help="a folder or a zip of submissions (folders, zips or Python files); may be repeated",
    )
    parser.add_argument(
        "--sandbox",
        action=argparse.BooleanOptionalAction,
        help="run Python as the page does, with no access to this machine (default: for --class)",
    )
    parser.add_argument(
        "--main",
        action="append",
        metavar="FILE.py",
        help="the file to run, where that is not clear; may be repeated",
    )
    _add_maze_arguments(parser)
    for option in RUN_OPTIONS:
        _add_run_option(parser, option)
    for flag, meaning in (
        ("--json", JSON_HELP),
        ("--log", "show the end of each run's log"),
        ("--watch", "record the runs, and open them in the page's debugger"),
    ):
        parser.add_argument(flag, action="store_true", help=meaning)
    parser.add_argument("--profile", metavar="ROBOT", help=f"time the runs for a robot: {ROBOTS}")
    parser.add_argument(
        "--contest",
        type=_contest,
        metavar="NAME",
        help=f"time them under a contest's limits and score: {listed(list(Contest), 'or')}",
    )
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="write a recording for the page"
    )
    _add_grading_arguments(parser)
    _add_serving_arguments(parser)


def _add_grading_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("grades")
    group.add_argument("--csv", type=Path, metavar="FILE", help="write a row for each program")
    group.add_argument(
        "--other-assignment",
        choices=[each.value for each in Strays],
        help="what --class does with work that was handed in for another (default: refuse)",
    )
    group.add_argument(
        "--points",
        type=_above_zero("points", MOST_POINTS),
        metavar="N",
        help=f"for passing every maze (default: the assignment's, or {USUAL_POINTS})",
    )
    group.add_argument(
        "--grade-book",
        type=Path,
        metavar="FILE.csv",
        help="a sheet from Canvas or Moodle; it is written as FILE-filled.csv, with the points",
    )
    group.add_argument(
        "--column",
        metavar="TITLE",
        help="the Canvas assignment to fill in, or a new one (default: the assignment's title)",
    )


def _above_zero(unit: str, most: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        try:
            if 0 < (value := float(text)) <= most:
                return value
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"must be a number of {unit} above 0, up to {most}")

    return number


def _contest(text: str) -> Contest:
    try:
        return Contest(text.lower())
    except ValueError:
        raise argparse.ArgumentTypeError(f"must be {listed(list(Contest), 'or')}") from None


def _place(text: str) -> RowColumn:
    if not (found := re.fullmatch(r"[ (\[]*([0-9]{1,9}) *[, ] *([0-9]{1,9})[ )\]]*", text)):
        raise argparse.ArgumentTypeError("must be a row and a column from 0, such as 3,5")
    return int(found[1]), int(found[2])


def _within(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
        return int(text)

    return number


def _serve(options: argparse.Namespace) -> None:
    server.serve(build.cached_site(), options.port, open_browser=not options.no_open)


def _build(options: argparse.Namespace) -> None:
    build.write_site(options.out, options.address)
    print(f"Wrote the site to {options.out}; {options.out / SINGLE_FILE} plays by itself.")


def _ricochet(options: argparse.Namespace) -> None:
    if options.random and (options.robot is not None or options.target is not None):
        raise InputError("--random draws the goal, so it cannot go with --robot or --target")
    with located(console.shortened(options.board)):
        reading = sources.read(read_argument(options.board), resource, wings.RICOCHET)
        if isinstance(reading.game.puzzle, Maze):
            raise InputError("it is a maze; play it with 'nobrakes maze'")
        puzzle = _with_goal(reading.game, options).puzzle
        if options.random:
            puzzle = with_random_goal(puzzle, SeededRandom(secrets.randbits(64)))
    assumed = _assumed(options.board, reading, options)
    terminal.play_ricochet(puzzle, all_letters=options.all_letters, assumed=assumed)


def _maze(options: argparse.Namespace) -> None:
    with located(console.shortened(options.maze)):
        reading = sources.read(read_argument(options.maze), resource, wings.MAZE, _choices(options))
        maze = sources.only_maze(reading.settled())
    assumed = console.assumed(options.maze, reading.guesses)
    terminal.play_maze(maze, plain=options.ascii, assumed=assumed)


def _solve(options: argparse.Namespace) -> int:
    return solving.solve_each(
        options.sources,
        lambda source: _game(source, options, needs_target=True).puzzle,
        options.time_limit,
        as_json=options.json,
        lists_all=options.all,
        profile=read_profile(options.profile),
    )


def _convert(options: argparse.Namespace) -> None:
    with located(console.shortened(options.source)):
        converting.convert(_game(options.source, options), options.to, lossy=options.lossy)


def _mouse(options: argparse.Namespace) -> int:
    return mouse_command.run(options, _choices(options))


def _choices(options: argparse.Namespace) -> Choices:
    return Choices(
        options.start, tuple(options.goal or ()), tuple(options.open or ()), options.grid
    )


def _game(argument: str, options: argparse.Namespace, *, needs_target: bool = False) -> AnyGame:
    """Returns the game that an argument names, as the options settle it, and tells any guesses."""
    reading = sources.read(read_argument(argument), resource, choices=_choices(options))
    game = reading.settled()
    if not isinstance(game.puzzle, Maze):
        has_several = any(guess.flag == TARGET_FLAG for guess in reading.guesses)
        if needs_target and has_several and options.target is None:
            names = listed([target.name for target in game.puzzle.board.targets], "or")
            raise InputError(f"the target may be {names}; settle it with {TARGET_FLAG}")
        game = _with_goal(game, options)
    console.note(_assumed(argument, reading, options))
    return game


def _with_goal(game: RicochetGame, options: argparse.Namespace) -> RicochetGame:
    puzzle = with_goal(game.puzzle, options.robot, options.target)
    puzzle = replace(puzzle, turn_rule=puzzle.turn_rule or options.turn_rule)
    puzzle = with_own_barriers(puzzle) if options.barriers else puzzle
    return game if puzzle == game.puzzle else Game.begin(puzzle)


def _assumed(argument: str, reading: Reading[object], options: argparse.Namespace) -> str:
    is_goal_given = options.robot is not None or options.target is not None
    settled = (TASK_FLAGS, TARGET_FLAG) if is_goal_given else ()
    guesses = [guess for guess in reading.guesses if guess.flag not in settled]
    return console.assumed(argument, guesses)
