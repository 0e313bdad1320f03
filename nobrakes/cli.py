"""The command line: its arguments, and which job each subcommand hands them to."""

import argparse
import io
import os
import secrets
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from engine.chance import Chance
from engine.errors import InputError, located
from engine.maze import read_maze
from engine.ricochet import read_puzzle
from engine.ricochet.goals import with_goal, with_random_goal
from nobrakes import console, terminal
from nobrakes.files import CLASSIC_BOARD, CLASSIC_MAZE, read_file
from nobrakes.site import build, server

INTERRUPTED = 130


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
    except BrokenPipeError:  # the reader left, as `head` does; spare Python its last flush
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
    parser.add_argument("--port", type=_within(0, 65535), help="the port to serve on (0: any)")
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")
    parser.set_defaults(job=_serve)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(
        name: str, job: Callable[[argparse.Namespace], int | None], summary: str
    ) -> argparse.ArgumentParser:
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(job=job)
        return subparser

    site = command("build", _build, "write the static site and the single file nobrakes.html")
    site.add_argument("--out", type=Path, default=Path("dist"), help="the folder (default: dist)")

    ricochet = command("ricochet", _ricochet, "play Ricochet Robots as text")
    ricochet.add_argument("board", nargs="?", default=str(CLASSIC_BOARD), metavar="BOARD")
    _add_goal_arguments(ricochet)
    ricochet.add_argument("--random", action="store_true", help="draw the robot and the target")
    ricochet.add_argument("--all-letters", action="store_true", help="show every letter")

    maze = command("maze", _maze, "play the maze as text")
    maze.add_argument("maze", nargs="?", default=str(CLASSIC_MAZE), metavar="MAZE")
    maze.add_argument("--ascii", action="store_true", help="draw solid squares with *")
    return parser


def _add_goal_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--robot", type=int, metavar="N", help="the robot that must arrive")
    parser.add_argument("--target", metavar="L", help="a letter, or a name such as 'red circle'")


def _within(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from {least} to {most}")
        return int(text)

    return number


def _serve(options: argparse.Namespace) -> None:
    server.serve(build.cached_site(), options.port, open_browser=not options.no_open)


def _build(options: argparse.Namespace) -> None:
    build.write_site(options.out)
    print(f"Wrote the site to {options.out}; {options.out / build.SINGLE_FILE} plays by itself.")


def _ricochet(options: argparse.Namespace) -> None:
    if options.random and (options.robot is not None or options.target is not None):
        raise InputError("--random draws the goal, so it cannot go with --robot or --target")
    with located(options.board):
        puzzle = with_goal(read_puzzle(read_file(options.board)), options.robot, options.target)
        if options.random:
            puzzle = with_random_goal(puzzle, Chance(secrets.randbits(64)))
    terminal.play_ricochet(puzzle, all_letters=options.all_letters)


def _maze(options: argparse.Namespace) -> None:
    with located(options.maze):
        maze = read_maze(read_file(options.maze))
    terminal.play_maze(maze, plain=options.ascii)
