"""The words of Rush."""

from types import MappingProxyType
from typing import NamedTuple

from engine.formats.text import counted
from engine.ricochet import text_game
from engine.ricochet.rush.invitations import Invitation
from engine.ricochet.rush.record import Bests, SavedRun
from engine.ricochet.rush.run import MOST_MISSES, Ending, Run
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
    remark = f"You scored {own_score} on this run. Playing it again sets no best."
    return Greeting(_scored(rival), remark, "New run")


def _scored(rival: Invitation) -> str:
    return f"{friend_called(rival.name)} scored {rival.score}"


def bests(figures: Bests) -> list[Item]:
    return stats([(figures.ever, "your best"), (figures.today, "best today")])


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
    task = f"{run.game.puzzle.task}, in {length(run, index)}.{warning}"
    if not run.finished:
        return Status(task, seen=order)
    if run.finished[-1].solved:
        return Status(f"Solved. Score {run.score}. {task}", seen=f"Solved! {order}")
    last = outcome(run, index - 1)
    return Status(f"{last}. {misses(run)}. {task}", seen=f"{last}. {order}")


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


def headline(saved: SavedRun) -> str:
    if saved.is_new_best:
        return "New best!"
    return "Best today!" if saved.is_best_today else _ending(saved.run)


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


def result(saved: SavedRun, figures: Bests) -> str:
    score = f"You solved {counted(saved.run.score, 'puzzle')}."
    opening = f"{headline(saved).rstrip('!')}."
    return " ".join(filter(None, (opening, score, remark(saved), f"Your best is {figures.ever}.")))


def send_button(saved: SavedRun) -> str:
    return "Reply…" if saved.rival else "Challenge…"


def letter(saved: SavedRun, score: int) -> Letter:
    stands = "Your first score on this run stands." if saved.is_repeat else ""
    claim = f"I solved {score} in Rush."
    if saved.rival:
        return Letter("Send your score back", claim, stands)
    about = f"Your friend gets the same puzzles in the same order. {stands}"
    return Letter("Challenge a friend", f"{claim} Can you beat that?", about.strip())


def place(run: Run, index: int) -> str:
    return f"Puzzle {index + 1} of {len(run.games)}"


def verdict(moves: int, fewest: int) -> str:
    return "That is a best route." if moves == fewest else f"It can be done in {fewest}."


def in_review(run: Run, index: int) -> str:
    return f"{outcome(run, index)}. Try again for {length(run, index)}, with no clock."
