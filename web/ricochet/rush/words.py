"""The words of Rush."""

from types import MappingProxyType
from typing import NamedTuple

from engine.messages import msg, msg_in, plural, sentence, sentences
from engine.ricochet import text_game
from engine.ricochet.rules import Puzzle
from engine.ricochet.rush.invitations import Invitation
from engine.ricochet.rush.record import SavedRun
from engine.ricochet.rush.run import MOST_MISSES, Ending, Run
from engine.ricochet.warm_up.words import where
from web.ricochet.words import Letter, friend_called
from web.shell.screen import Item, Status, stats

RUSH = msg("Rush")
TO_GO = msg("to go")
SKIP_KEY = msg("X skips")
NO_UNDO = msg("Moves are final in Rush.")
RESULTS, NEXT_MISS = msg("Results"), msg("Next miss")
NO_BEST = msg("You had seen these puzzles, so this sets no best.")
SECONDS_WARNED = 30
ENDINGS = MappingProxyType(
    {
        Ending.TIME: msg("Time’s up"),
        Ending.MISSES: msg("Three misses"),
        Ending.CLEARED: msg("Every puzzle played"),
    }
)


class Outcome(NamedTuple):
    name: str
    # This stands under the next board, so it must not read as a verdict on that one.
    as_the_last: str = ""


SOLVED = Outcome(msg("Solved"), msg("Last one solved."))
MISSED = Outcome(msg("Missed"), msg("Last one missed."))
SKIPPED = Outcome(msg("Skipped"), msg("Last one skipped."))
OUT_OF_TIME = Outcome(msg("Out of time"))  # No board follows it.


class Greeting(NamedTuple):
    headline: str
    remark: str
    button: str


WELCOME = Greeting(msg("Three minutes"), msg("How many small puzzles can you solve?"), msg("Start"))
STILL_GOING = Greeting(
    msg("Your run is still going"), msg("Its clock has not stopped."), msg("Carry on")
)


def invited(rival: Invitation) -> Greeting:
    return Greeting(
        _scored(rival), msg("You get the same puzzles, and three minutes."), msg("Start")
    )


def played_already(rival: Invitation, own_score: int) -> Greeting:
    if own_score == rival.score:
        verdict = msg("A tie, at {score} each", score=own_score)
    elif own_score > rival.score:
        verdict = msg("You win, {own} to {theirs}", own=own_score, theirs=rival.score)
    else:
        name = friend_called(rival.name)
        verdict = msg(
            "{name} wins, {theirs} to {own}", name=name, theirs=rival.score, own=own_score
        )
    return Greeting(
        verdict, msg("Playing this run again sets no best."), msg_in("in Rush", "New run")
    )


def both_scores(rival: Invitation, own_score: int) -> list[Item]:
    return stats([(own_score, msg("You")), (rival.score, friend_called(rival.name))])


def _scored(rival: Invitation) -> str:
    return msg("{name} scored {score}", name=friend_called(rival.name), score=rival.score)


def bests(ever: int, of_day: int, *, is_today: bool = True) -> list[Item]:
    figures = [(ever, msg("your best"))]
    if of_day:
        figures.append((of_day, msg("best today") if is_today else msg("best that day")))
    return stats(figures)


def to_beat(saved: SavedRun) -> str:
    if saved.rival:
        score = saved.rival.score
        if saved.run.score > score:
            return msg("{score} beaten", score=score)
        return msg("{score} to beat", score=score)
    if not (best := saved.bests_before.ever):
        return ""
    return msg("New best") if saved.is_new_best else msg("Best {score}", score=best)


def misses(run: Run) -> str:
    return msg("Misses: {misses} of {most}", misses=run.misses, most=MOST_MISSES)


def in_play(run: Run, now: float) -> Status:
    index, puzzle, warning = len(run.finished), run.game.puzzle, ""
    if run.ends_at - now <= SECONDS_WARNED:
        warning = msg("Under {seconds} seconds left.", seconds=SECONDS_WARNED)
    fewest = run.deck.fewest(index)
    order = plural("This one takes {count} move.", "This one takes {count} moves.", fewest)
    if run.game.moves:
        left = plural("{count} move to go.", "{count} moves to go.", run.moves_left)
        return Status(sentences(text_game.last_move_report(run.game), left, warning), seen=order)
    aim = plural("{task}, in {count} move.", "{task}, in {count} moves.", fewest, task=puzzle.task)
    task = sentences(aim, warning, _places(puzzle))
    if not run.finished:
        return Status(task, seen=order)
    last = _outcome_of(run, index - 1)
    tally = (
        msg_in("in Rush", "Score {score}", score=run.score)
        if run.finished[-1].solved
        else misses(run)
    )
    seen = sentences(last.as_the_last, plural("Now: {count} move.", "Now: {count} moves.", fewest))
    return Status(sentences(sentence(last.name), sentence(tally), task), seen=seen)


def _places(puzzle: Puzzle) -> str:
    grid = puzzle.board.grid
    robots = (where(robot, grid, square) for robot, square in enumerate(puzzle.robots))
    return sentences(
        *robots, msg("The target is on {square}.", square=grid.name(puzzle.goal.square))
    )


def length(run: Run, index: int) -> str:
    return plural("{count} move", "{count} moves", run.deck.fewest(index))


def outcome(run: Run, index: int) -> str:
    return _outcome_of(run, index).name


def _outcome_of(run: Run, index: int) -> Outcome:
    game = run.games[index]
    if game.solved:
        return SOLVED
    if index == len(run.finished):
        return OUT_OF_TIME
    return MISSED if len(game.moves) == run.deck.fewest(index) else SKIPPED


def tile_label(run: Run, index: int) -> str:
    return msg(
        "Puzzle {number}: {outcome}, {moves}",
        number=index + 1,
        outcome=outcome(run, index),
        moves=length(run, index),
    )


def headline(saved: SavedRun, *, is_today: bool) -> str:
    if saved.is_new_best:
        return msg("New best!")
    if saved.is_best_today:
        return msg("Best today!") if is_today else msg("Best that day!")
    return _ending(saved.run)


def _ending(run: Run) -> str:
    return ENDINGS[run.ending or Ending.TIME]


def remark(saved: SavedRun) -> str:
    score, rival, ending = saved.run.score, saved.rival, sentence(_ending(saved.run))
    if saved.is_repeat:
        return NO_BEST
    if rival and score == rival.score:
        name = friend_called(rival.name)
        return msg("{name} scored {score} too. It is a tie.", name=name, score=score)
    if rival:
        winner = msg("You win!") if score > rival.score else msg("They win this one.")
        return sentences(sentence(_scored(rival)), winner)
    if saved.is_new_best and saved.bests_before.ever:
        return sentences(ending, msg("Your best was {score}.", score=saved.bests_before.ever))
    return ending if saved.is_best_today or saved.is_new_best else ""


def result(saved: SavedRun, best: int, *, is_today: bool) -> str:
    return sentences(
        sentence(headline(saved, is_today=is_today)),
        plural("You solved {count} puzzle.", "You solved {count} puzzles.", saved.run.score),
        remark(saved),
        msg("Your best is {score}.", score=best),
    )


def send_button(saved: SavedRun) -> str:
    return msg("Reply…") if saved.rival else msg("Challenge…")


def letter(saved: SavedRun, score: int) -> Letter:
    stands = msg("Your first score on this run stands.") if saved.is_repeat else ""
    if saved.rival:
        claim = msg(
            "I solved {own} in Rush, to your {theirs}.", own=score, theirs=saved.rival.score
        )
        return Letter(msg("Send your score back"), claim, stands)
    claim = msg("I solved {score} in Rush. Can you beat that?", score=score)
    about = sentences(msg("Your friend gets the same puzzles in the same order."), stands)
    return Letter(msg("Challenge a friend"), claim, about)


def place(run: Run, index: int) -> str:
    return msg("Puzzle {number} of {total}", number=index + 1, total=len(run.games))


def verdict(moves: int, fewest: int) -> str:
    if moves == fewest:
        return msg("That is a best route.")
    return msg("It can be done in {fewest}.", fewest=fewest)


def in_review(run: Run, index: int) -> str:
    again = plural(
        "Try again for {count} move, with no clock.",
        "Try again for {count} moves, with no clock.",
        run.deck.fewest(index),
    )
    return sentences(sentence(outcome(run, index)), again)
