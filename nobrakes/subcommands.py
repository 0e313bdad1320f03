"""What each subcommand does with its parsed arguments."""

import argparse
import secrets
from dataclasses import replace

from engine import Game, wings
from engine.errors import InputError, located
from engine.files import sources
from engine.formats.reading import TARGET_FLAG, TASK_FLAGS, Choices, Reading
from engine.home.addressed import AnyGame
from engine.maze import Maze
from engine.messages import listed
from engine.ricochet.puzzles.dealing import with_own_barriers
from engine.ricochet.puzzles.goals import with_goal, with_random_goal
from engine.ricochet.rules import RicochetGame
from engine.seeded_random import SeededRandom
from nobrakes import checking, console, converting, solving, terminal
from nobrakes.files import (
    read_argument,
    read_profile,
    resource,
)
from nobrakes.mouse import command as mouse_command
from nobrakes.site import build, server
from nobrakes.site.page import SINGLE_FILE


def serve(options: argparse.Namespace) -> None:
    server.serve(build.cached_site(), options.port, open_browser=not options.no_open)


def build_site(options: argparse.Namespace) -> None:
    build.write_site(options.out, options.address, with_compiler=options.compiler)
    print(f"Wrote the site to {options.out}; {options.out / SINGLE_FILE} plays by itself.")
    if not options.compiler:
        print("For C and C++ programs to run on the site, add --compiler (27 MB).")


def play_ricochet(options: argparse.Namespace) -> None:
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


def play_maze(options: argparse.Namespace) -> None:
    with located(console.shortened(options.maze)):
        reading = sources.read(read_argument(options.maze), resource, wings.MAZE, _choices(options))
        maze = sources.only_maze(reading.settled())
    assumed = console.assumed(options.maze, reading.guesses)
    terminal.play_maze(maze, plain=options.ascii, assumed=assumed)


def solve(options: argparse.Namespace) -> int:
    return solving.solve_each(
        options.sources,
        lambda source: _game(source, options, needs_target=True).puzzle,
        options.time_limit,
        as_json=options.json,
        lists_all=options.all,
        profile=read_profile(options.profile),
    )


def convert(options: argparse.Namespace) -> None:
    with located(console.shortened(options.source)):
        converting.convert(_game(options.source, options), options.to, lossy=options.lossy)


def run_mouse(options: argparse.Namespace) -> int:
    return mouse_command.run(options, _choices(options))


def check(options: argparse.Namespace) -> int | None:
    if options.step is None:
        checking.list_steps(as_json=options.json)
    elif options.file is None:
        checking.show_step(options.step, as_json=options.json)
    else:
        mains = options.main or ()
        return checking.check(options.step, options.file, mains, options.seed, as_json=options.json)
    return None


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
