"""The words of Rush."""

from types import MappingProxyType
from typing import NamedTuple

from engine.formats.text import counted
from engine.ricochet import text_game
from engine.ricochet.rules import Puzzle
from engine.ricochet.rush.invitations import Invitation
from engine.ricochet.rush.record import SavedRun
from engine.ricochet.rush.run import MOST_MISSES, Ending, Run
from engine.ricochet.warm_up.words import where
from web.ricochet.words import Letter, friend_called
from web.shell.screen import Item, Status, stats

RUSH = "Rush"
TO_GO = "to go"
SKIP_KEY = " · X skips"
NO_UNDO = "Moves are final in Rush."
RESULTS, NEXT_MISS = "Results", "Next miss"
NO_BEST = "You had seen these puzzles, so this sets no best."
SECONDS_WARNED = 30
ENDINGS = MappingProxyType(
    {Ending.TIME: "Time’s up", Ending.MISSES: "Three misses", Ending.CLEARED: "Every puzzle played"}
)


class Greeting(NamedTuple):
    headline: str
    remark: str
    button: str


WELCOME = Greeting("Three minutes", "How many small puzzles can you solve?", "Start")
STILL_GOING = Greeting("Your run is still going", "Its clock has not stopped.", "Carry on")


def invited(rival: Invitation) -> Greeting:
    return Greeting(_scored(rival), "You get the same puzzles, and three minutes.", "Start")


def played_already(rival: Invitation, own_score: int) -> Greeting:
    if own_score == rival.score:
        verdict = f"A tie, at {own_score} each"
    elif own_score > rival.score:
        verdict = f"You win, {own_score} to {rival.score}"
    else:
        verdict = f"{friend_called(rival.name)} wins, {rival.score} to {own_score}"
    return Greeting(verdict, "Playing this run again sets no best.", "New run")


def both_scores(rival: Invitation, own_score: int) -> list[Item]:
    return stats([(own_score, "You"), (rival.score, friend_called(rival.name))])


def _scored(rival: Invitation) -> str:
    return f"{friend_called(rival.name)} scored {rival.score}"


def bests(ever: int, of_day: int, *, is_today: bool = True) -> list[Item]:
    figures = [(ever, "your best")]
    if of_day:
        figures.append((of_day, "best today" if is_today else "best that day"))
    return stats(figures)


def to_beat(saved: SavedRun) -> str:
    if saved.rival:
        score = saved.rival.score
        return f"{score} beaten" if saved.run.score > score else f"{score} to beat"
    if not saved.bests_before.ever:
        return ""
    return "New best" if saved.is_new_best else f"Best {saved.bests_before.ever}"


def misses(run: Run) -> str:
    return f"Misses: {run.misses} of {MOST_MISSES}"


def in_play(run: Run, now: float) -> Status:
    index, warning = len(run.finished), ""
    if run.ends_at - now <= SECONDS_WARNED:
        warning = f" Under {SECONDS_WARNED} seconds left."
    order = f"This one takes {length(run, index)}."
    if run.game.moves:
        left = f"{counted(run.moves_left, 'move')} to go."
        return Status(f"{text_game.last_move_report(run.game)} {left}{warning}", seen=order)
    task = f"{run.game.puzzle.task}, in {length(run, index)}.{warning} {_places(run.game.puzzle)}"
    if not run.finished:
        return Status(task, seen=order)
    last = outcome(run, index - 1)
    tally = f"Score {run.score}" if run.finished[-1].solved else misses(run)
    # It stands under the next board, so it must not read as a verdict on that one.
    seen = f"Last one {last.lower()}. Now: {length(run, index)}."
    return Status(f"{last}. {tally}. {task}", seen=seen)


def _places(puzzle: Puzzle) -> str:
    grid = puzzle.board.grid
    robots = (where(robot, grid, square) for robot, square in enumerate(puzzle.robots))
    return " ".join((*robots, f"The target is on {grid.name(puzzle.goal.square)}."))


def length(run: Run, index: int) -> str:
    return counted(run.deck.fewest(index), "move")


def outcome(run: Run, index: int) -> str:
    game = run.games[index]
    if game.solved:
        return "Solved"
    if index == len(run.finished):
        return "Out of time"
    return "Missed" if len(game.moves) == run.deck.fewest(index) else "Skipped"


def tile_label(run: Run, index: int) -> str:
    return f"Puzzle {index + 1}: {outcome(run, index)}, {length(run, index)}"


def headline(saved: SavedRun, *, is_today: bool) -> str:
    if saved.is_new_best:
        return "New best!"
    if saved.is_best_today:
        return "Best today!" if is_today else "Best that day!"
    return _ending(saved.run)


def _ending(run: Run) -> str:
    return ENDINGS[run.ending or Ending.TIME]


def remark(saved: SavedRun) -> str:
    score, rival = saved.run.score, saved.rival
    if saved.is_repeat:
        return NO_BEST
    if rival and score == rival.score:
        return f"{_scored(rival)} too. It is a tie."
    if rival:
        return f"{_scored(rival)}. {'You win!' if score > rival.score else 'They win this one.'}"
    if saved.is_new_best and saved.bests_before.ever:
        return f"{_ending(saved.run)}. Your best was {saved.bests_before.ever}."
    return f"{_ending(saved.run)}." if saved.is_best_today or saved.is_new_best else ""


def result(saved: SavedRun, best: int, *, is_today: bool) -> str:
    score = f"You solved {counted(saved.run.score, 'puzzle')}."
    opening = f"{headline(saved, is_today=is_today).rstrip('!')}."
    return " ".join(filter(None, (opening, score, remark(saved), f"Your best is {best}.")))


def send_button(saved: SavedRun) -> str:
    return "Reply…" if saved.rival else "Challenge…"


def letter(saved: SavedRun, score: int) -> Letter:
    stands = "Your first score on this run stands." if saved.is_repeat else ""
    if saved.rival:
        claim = f"I solved {score} in Rush, to your {saved.rival.score}."
        return Letter("Send your score back", claim, stands)
    about = f"Your friend gets the same puzzles in the same order. {stands}"
    return Letter(
        "Challenge a friend", f"I solved {score} in Rush. Can you beat that?", about.strip()
    )


def place(run: Run, index: int) -> str:
    return f"Puzzle {index + 1} of {len(run.games)}"


def verdict(moves: int, fewest: int) -> str:
    return "That is a best route." if moves == fewest else f"It can be done in {fewest}."


def in_review(run: Run, index: int) -> str:
    return f"{outcome(run, index)}. Try again for {length(run, index)}, with no clock."
