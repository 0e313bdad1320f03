"""Refereeing a real table."""

from typing import NamedTuple

from engine.errors import quoted
from engine.formats.text import counted
from engine.ricochet.board import COLOURS, Robot
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.ricochet.solver import Outcome, Verdict
from web.ricochet.words import no_hint_yet


class StepTexts(NamedTuple):
    heading: str
    status: str
    keys: str


PLACING = StepTexts(
    "Put the robots where they stand",
    "Choose a robot, then tap its square, or drag it there. The arrows nudge it.",
    "Numbers pick a robot · arrows nudge it · Z undo",
)
CORRECTING = PLACING._replace(
    status="Put them where the winning route left them, or where this round starts."
)
CHOOSING = StepTexts(
    "Which chip was turned up?",
    "Tap the chip here, or its target on the board.",
    "Arrows choose a target · Enter takes its chip · Z undo",
)
ROUND_KEYS = " · Z undo · H asks"
CHOOSE_A_CHIP = "Tap a chip first, or press Place robots."
CHIP_IS_UP = "Play the winner’s route here, or ask for the fewest moves."
WON_BY_HAND = "The robot is on its target, so that chip is won. Tap the next chip."
STAYING = "Next chip leaves the robots here."
THERE_ALREADY = "The robot is on the target already."


def no_such_step(argument: str) -> str:
    return f"Referee has no step {quoted(argument)}"


def place(game: RicochetGame, robot: Robot) -> str:
    now = game.puzzle.board.grid.name(game.position.robots[robot])
    return f"{tap_its_square(robot)} It is now on {now}."


def tap_its_square(robot: Robot) -> str:
    return f"Tap the square of robot {robot + 1}, {COLOURS[robot]}."


def figure(outcome: Outcome | None, at_least: int, has_failed: bool) -> str:
    if outcome is None:
        if has_failed:
            return "No answer"
        return f"{at_least} or more…" if at_least else "Thinking…"
    if outcome.verdict is Verdict.SOLVED:
        return counted(outcome.at_least, "move")
    return "No route" if outcome.verdict is Verdict.IMPOSSIBLE else f"{outcome.at_least} or more"


def answer(puzzle: Puzzle, outcome: Outcome | None, at_least: int, has_failed: bool) -> str:
    rule = f"With the turn rule {'on' if puzzle.turn_rule else 'off'}"
    if outcome is None:
        return no_hint_yet(at_least, has_failed=has_failed)
    if outcome.verdict is Verdict.IMPOSSIBLE:
        return f"{rule}, this chip cannot be won from here."
    moves = counted(outcome.at_least, "move")
    if outcome.verdict is Verdict.STOPPED:
        return f"{rule}, it takes at least {moves}. The search stopped there."
    return f"{rule}, the fewest is {moves}."


def win(game: RicochetGame) -> str:
    return f"{game.result}." if game.moves else THERE_ALREADY


def won(game: RicochetGame) -> str:
    return f"{win(game)} {STAYING}"


def round_ended(game: RicochetGame) -> str:
    if game.solved:
        return "The robots stay where the route ended. Tap the next chip."
    return "No winner, so the robots are where the round began. Tap the next chip."
