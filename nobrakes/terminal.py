"""The text games, read from a terminal or a pipe."""

import io
import json
import sys
from collections.abc import Iterator

from engine.commands import Request
from engine.errors import InputError
from engine.game import MAX_MOVES, Game
from engine.maze import text_game as maze_text
from engine.maze.model import Maze, MazeGame
from engine.ricochet import text_game as ricochet_text
from engine.ricochet.learning.hints import SECONDS_FOR_IDEAS, Hint, hint_text, ideas_to_hint
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.ricochet.solver import Solver
from nobrakes import console
from nobrakes.solving import in_time

CLEAR_SCREEN = "\x1b[2J\x1b[H"
LONGEST_LINE = 4 * MAX_MOVES


def play_ricochet(puzzle: Puzzle, *, all_letters: bool, assumed: str = "") -> None:
    game: RicochetGame = Game.begin(puzzle)
    lines = _typed_lines()
    hint, solver = Hint.NONE, Solver(puzzle)
    _show(ricochet_text.WELCOME, ricochet_text.screen(game, all_letters=all_letters))
    # The note comes after the screen, since clearing the screen would wipe it.
    console.note(assumed)
    while not game.solved:
        line = _ask(ricochet_text.prompt(game), lines)
        if line is None:
            return
        message = ""
        try:
            command = ricochet_text.parse_line(line)
            if command is Request.QUIT:
                return
            if isinstance(command, Request):
                message, hint = _hint(solver, game, hint.following), hint.following
            else:
                game, hint = game.play(command), Hint.NONE
        except InputError as error:
            message = str(error)
        except KeyboardInterrupt:
            console.progress("")
            message = "The hint was stopped. Type x to exit."
        _show(ricochet_text.screen(game, all_letters=all_letters), message)
    print(game.result)


def _hint(solver: Solver, game: RicochetGame, hint: Hint) -> str:
    with in_time() as limits:
        outcome = solver.solve(game.position, limits)
    if hint is not Hint.IDEA or not outcome.moves:
        return hint_text(game, outcome, hint, ())
    with in_time(SECONDS_FOR_IDEAS) as limits:
        hinted = ideas_to_hint(solver, game.position, outcome.moves, limits)
    return hint_text(game, outcome, hint, hinted)


def play_maze(maze: Maze, *, plain: bool, assumed: str = "") -> None:
    block = maze_text.BLOCK if not plain and _can_print(maze_text.BLOCK) else maze_text.PLAIN_BLOCK
    game: MazeGame = Game.begin(maze)
    lines = _typed_lines()
    fewest = maze.fewest_steps
    challenge = maze_text.UNREACHABLE if fewest is None else f"The fewest steps possible: {fewest}."
    _show(maze_text.WELCOME, maze_text.screen(game, block=block), challenge)
    console.note(assumed)
    while not game.solved:
        line = _ask(maze_text.PROMPT, lines)
        if line is None:
            return
        request = None
        try:
            steps, request = maze_text.parse_line(line)
            if request is Request.QUIT and not steps:
                return
            game, message = maze_text.walk(game, steps)
            if request is Request.HINT and not game.solved:
                message = maze_text.hint(maze, game.position)
        except InputError as error:
            message = str(error)
        _show(maze_text.screen(game, block=block), message)
        if request is Request.QUIT and not game.solved:
            return
    print(game.result)


def _typed_lines() -> Iterator[str]:
    """Standard input, which may be a file of moves saved with any line ends or as UTF-16."""
    if isinstance(sys.stdin, io.TextIOWrapper):
        encoding = None
        if not sys.stdin.isatty() and isinstance(sys.stdin.buffer, io.BufferedReader):
            encoding = json.detect_encoding(sys.stdin.buffer.peek())
        sys.stdin.reconfigure(encoding=encoding, errors="replace", newline=None)
    while sys.stdin and (line := sys.stdin.readline(LONGEST_LINE)):
        rest = line
        while rest and not rest.endswith("\n"):  # an overlong line is one bad command, not many
            rest = sys.stdin.readline(LONGEST_LINE)
        yield line


def _ask(prompt: str, lines: Iterator[str]) -> str | None:
    print(prompt, end="", flush=True)
    line = next(lines, None)
    if line is None or not sys.stdin.isatty():
        print()  # a terminal would have echoed the line's end
    return line


def _show(*paragraphs: str) -> None:
    if sys.stdout.isatty():
        print(CLEAR_SCREEN, end="")
    print(*filter(None, paragraphs), sep="\n")


def _can_print(text: str) -> bool:
    encoding = sys.stdout.encoding or "ascii"
    return text.encode(encoding, "replace").decode(encoding) == text
