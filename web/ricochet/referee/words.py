"""Refereeing a real table."""

from typing import NamedTuple

from engine.errors import quoted
from engine.messages import msg, plural, sentence, sentences
from engine.ricochet.board import COLOUR_NAMES, Robot
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.ricochet.solver import Outcome, Verdict
from web.ricochet.words import no_hint_yet


class StepTexts(NamedTuple):
    heading: str
    status: str
    keys: str


PLACING = StepTexts(
    msg("Put the robots where they stand"),
    msg("Choose a robot, then tap its square, or drag it there. The arrows nudge it."),
    msg("Numbers pick a robot · arrows nudge it · Z undo"),
)
CORRECTING = PLACING._replace(
    status=msg("Put them where the winning route left them, or where this round starts.")
)
CHOOSING = StepTexts(
    msg("Which chip was turned up?"),
    msg("Tap the chip here, or its target on the board."),
    msg("Arrows choose a target · Enter takes its chip · Z undo"),
)
ROUND_KEYS = msg("Z undo · H asks")
CHOOSE_A_CHIP = msg("Tap a chip first, or press Place robots.")
CHIP_IS_UP = msg("Play the winner’s route here, or ask for the fewest moves.")
WON_BY_HAND = msg("The robot is on its target, so that chip is won. Tap the next chip.")
STAYING = msg("Next chip leaves the robots here.")
THERE_ALREADY = msg("The robot is on the target already.")


def no_such_step(argument: str) -> str:
    return msg("Referee has no step {step}", step=quoted(argument))


def place(game: RicochetGame, robot: Robot) -> str:
    square = game.puzzle.board.grid.name(game.position.robots[robot])
    return sentences(tap_its_square(robot), msg("It is now on {square}.", square=square))


def tap_its_square(robot: Robot) -> str:
    return msg(
        "Tap the square of robot {robot}, {colour}.", robot=robot + 1, colour=COLOUR_NAMES[robot]
    )


def figure(outcome: Outcome | None, at_least: int, has_failed: bool) -> str:
    if outcome is None:
        if has_failed:
            return msg("No answer")
        return msg("{moves} or more…", moves=at_least) if at_least else msg("Thinking…")
    if outcome.verdict is Verdict.SOLVED:
        return plural("{count} move", "{count} moves", outcome.at_least)
    if outcome.verdict is Verdict.IMPOSSIBLE:
        return msg("No route")
    return msg("{moves} or more", moves=outcome.at_least)


def answer(puzzle: Puzzle, outcome: Outcome | None, at_least: int, has_failed: bool) -> str:
    if outcome is None:
        return no_hint_yet(at_least, has_failed=has_failed)
    return _with_turn_rule(outcome) if puzzle.turn_rule else _without_turn_rule(outcome)


def _with_turn_rule(outcome: Outcome) -> str:
    if outcome.verdict is Verdict.IMPOSSIBLE:
        return msg("With the turn rule on, this chip cannot be won from here.")
    if outcome.verdict is Verdict.STOPPED:
        return plural(
            "With the turn rule on, it takes at least {count} move. The search stopped there.",
            "With the turn rule on, it takes at least {count} moves. The search stopped there.",
            outcome.at_least,
        )
    return plural(
        "With the turn rule on, the fewest is {count} move.",
        "With the turn rule on, the fewest is {count} moves.",
        outcome.at_least,
    )


def _without_turn_rule(outcome: Outcome) -> str:
    if outcome.verdict is Verdict.IMPOSSIBLE:
        return msg("With the turn rule off, this chip cannot be won from here.")
    if outcome.verdict is Verdict.STOPPED:
        return plural(
            "With the turn rule off, it takes at least {count} move. The search stopped there.",
            "With the turn rule off, it takes at least {count} moves. The search stopped there.",
            outcome.at_least,
        )
    return plural(
        "With the turn rule off, the fewest is {count} move.",
        "With the turn rule off, the fewest is {count} moves.",
        outcome.at_least,
    )


def win(game: RicochetGame) -> str:
    return sentence(game.result) if game.moves else THERE_ALREADY


def won(game: RicochetGame) -> str:
    return sentences(win(game), STAYING)


def round_ended(game: RicochetGame) -> str:
    if game.solved:
        return msg("The robots stay where the route ended. Tap the next chip.")
    return msg("No winner, so the robots are where the round began. Tap the next chip.")
