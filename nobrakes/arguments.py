"""The command line's arguments and help, and which subcommand each goes to."""

import argparse
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from engine.errors import InputError
from engine.formats.reading import RowColumn
from engine.formats.registry import Registry
from engine.lab.grading.grades import MOST_POINTS, USUAL_POINTS
from engine.lab.programs.built_in import BUILT_IN
from engine.lab.runs.model import SEEDS, USUAL_SEED
from engine.lab.runs.options import RUN_OPTIONS, RunOption, Unit
from engine.lab.timing.contests import Contest
from engine.maze.formats import REGISTRY as MAZES
from engine.messages import listed
from engine.ricochet import solver
from engine.ricochet.formats import REGISTRY as PUZZLES
from nobrakes import __version__, converting, subcommands
from nobrakes.files import (
    CLASSIC_BOARD,
    CLASSIC_MAZE,
    ROBOTS,
)
from nobrakes.mouse import command as mouse_command
from nobrakes.mouse.classes import Strays

LONGEST_SECONDS = 1_000_000
MOST_STEPS = 1_000_000_000
JSON_HELP = "write a line of JSON for each"
SOURCE_HELP = "a file, a game ID, a dump or a link"


class _Parser(argparse.ArgumentParser):
    # Unless this is set, argparse takes a flag for the end of any arguments that are optional.
    is_intermixed = False

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        if not self.is_intermixed:
            return super().parse_known_args(args, namespace)
        self.is_intermixed = False  # The next call comes back through this method.
        try:
            return self.parse_known_intermixed_args(args, namespace)
        finally:
            self.is_intermixed = True

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def command_parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="nobrakes",
        description="Ricochet Robots and Micromouse mazes. With no command, opens the game.",
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    _add_serving_arguments(parser)
    parser.set_defaults(job=subcommands.serve, port=None, no_open=False)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(
        name: str,
        job: Callable[[argparse.Namespace], int | None],
        summary: str,
        *reads: Registry[Any],
    ) -> _Parser:
        formats = " ".join(registry.summary for registry in reads)
        subparser = commands.add_parser(name, help=summary, description=summary, epilog=formats)
        subparser.set_defaults(job=job)
        return subparser

    site = command(
        "build", subcommands.build_site, "write the static site and the single file nobrakes.html"
    )
    site.add_argument("--out", type=Path, default=Path("dist"), help="the folder (default: dist)")
    site.add_argument(
        "--address", default="", metavar="URL", help="where it will be hosted, for link previews"
    )
    site.add_argument(
        "--compiler", action="store_true", help="include the C and C++ compiler (27 MB)"
    )

    ricochet = command(
        "ricochet", subcommands.play_ricochet, "play Ricochet Robots as text", PUZZLES
    )
    ricochet.add_argument("board", nargs="?", default=str(CLASSIC_BOARD), metavar="BOARD")
    _add_goal_arguments(ricochet)
    ricochet.add_argument("--random", action="store_true", help="draw the robot and the target")
    ricochet.add_argument("--all-letters", action="store_true", help="show every letter")

    maze = command("maze", subcommands.play_maze, "play the maze as text", MAZES)
    maze.add_argument("maze", nargs="?", default=str(CLASSIC_MAZE), metavar="MAZE")
    maze.add_argument("--ascii", action="store_true", help="draw solid squares with *")
    _add_maze_arguments(maze)

    solve = command(
        "solve", subcommands.solve, "find the fewest moves for puzzles and mazes", PUZZLES, MAZES
    )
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
        "convert", subcommands.convert, "write a puzzle or a maze in another format", PUZZLES, MAZES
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

    _add_mouse_arguments(
        command("mouse", subcommands.run_mouse, "run a Micromouse program on mazes", MAZES)
    )
    _add_check_arguments(
        command("check", subcommands.check, "list the course's steps, show one, or mark a program")
    )
    return parser


def _add_check_arguments(parser: _Parser) -> None:
    parser.is_intermixed = True
    parser.add_argument("step", nargs="?", metavar="STEP", help="a step's name, or its file")
    parser.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="a file, a folder or a zip: Python, or for a game C or C++",
    )
    parser.add_argument("--json", action="store_true", help="write one JSON object")
    parser.add_argument(
        "--seed",
        type=_within(0, SEEDS[-1]),
        default=USUAL_SEED,
        metavar="N",
        help=f"decides the fresh cases (default: {USUAL_SEED})",
    )
    parser.add_argument(
        "--main", action="append", metavar="FILE", help="the file to run, if that is not clear"
    )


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
    add_program("--program", metavar="PATH", help="a file, a folder or a zip of Python, C or C++")
    add_program("--run", metavar="COMMAND", help="any shell command that speaks the protocol")
    who.add_argument(
        "--class",
        dest="submissions",
        action="append",
        type=Path,
        metavar="PATH",
        help="a folder or a zip of submissions (folders, zips or source files); may be repeated",
    )
    parser.add_argument(
        "--sandbox",
        action=argparse.BooleanOptionalAction,
        help="run as the page does, with no access to this machine (default: submissions, C, C++)",
    )
    parser.add_argument(
        "--main",
        action="append",
        metavar="FILE",
        help="the file to run, where that is not clear; may be repeated",
    )
    _add_maze_arguments(parser)
    for option in RUN_OPTIONS:
        _add_run_option(parser, option)
    for flag, meaning in (
        ("--json", JSON_HELP),
        ("--log", "show the end of each run's log"),
        ("--watch", "record the runs, and open them in the page's debugger"),
        ("--worth", "time the runs, and say what each of the robot's figures is worth"),
    ):
        parser.add_argument(flag, action="store_true", help=meaning)
    parser.add_argument("--profile", metavar="ROBOT", help=f"time the runs for a robot: {ROBOTS}")
    parser.add_argument(
        "--contest",
        type=_contest,
        metavar="NAME",
        help=f"time them under a contest's limits and score: {listed(list(Contest), 'or')}"
        " (apec has the rules of 2009)",
    )
    parser.add_argument(
        "--record",
        type=Path,
        metavar="FILE",
        help="write a recording for the page; with --program, it holds the code",
    )
    _add_grading_arguments(parser)
    _add_serving_arguments(parser)


def _add_grading_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("grades")
    group.add_argument("--csv", type=Path, metavar="FILE", help="write a row for each program")
    group.add_argument(
        "--other-assignment",
        choices=[each.value for each in Strays],
        help="what to do with work that was handed in for another (default: refuse)",
    )
    group.add_argument(
        "--count-undecided",
        action="store_true",
        help="blame the program for a run that broke down (default: such work has no points)",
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
