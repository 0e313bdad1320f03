"""The words for a puzzle that is played against a rival's result, and for a party in a list."""

from datetime import date, datetime

from engine.formats.text import counted
from engine.ricochet import text_game
from engine.ricochet.friends.plays import Play
from engine.ricochet.friends.schedule import Phase
from engine.ricochet.puzzles.dealing import GRADES
from engine.ricochet.rules import RicochetGame
from web.ricochet.words import friend_called, with_hints
from web.shell.words import Question

GIVE_UP_PUZZLE = Question(
    "Give up this puzzle?", "It counts as unsolved, even if you win it later.", "Give it up"
)


def puzzle_result(own: Play, theirs: Play | None, name: str, game: RicochetGame) -> str:
    if not own.moves:
        said = ["You gave this one up."]
    elif own.moves != game.moves:
        said = [f"Your first result stands: {len(own.moves)}{with_hints(own.hints)}."]
    elif own.hints:
        said = [f"Your result is {len(own.moves)}{with_hints(own.hints)}."]
    else:
        said = []
    if theirs:
        did = f"took {len(theirs.moves)}{with_hints(theirs.hints)}" if theirs.moves else "gave up"
        said.append(f"{friend_called(name)} {did}: {_outcome(own, theirs)}.")
        if own.moves and theirs.moves and _do_hints_overrule(own, theirs):
            said.append("A win with no hints beats a shorter one with them.")
    return " ".join(said)


def _outcome(own: Play, theirs: Play) -> str:
    if own.rank() == theirs.rank():
        return "a draw"
    return "you win it" if own.rank() < theirs.rank() else "they win it"


def _do_hints_overrule(first: Play, second: Play) -> bool:
    shorter, longer = sorted((first, second), key=lambda play: len(play.moves))
    return len(shorter.moves) < len(longer.moves) and longer.rank() < shorter.rank()


def in_play(game: RicochetGame, result: str, *, has_given_up: bool) -> str:
    """Giving up may leave moves on the board, so that result is said after each move's report."""
    if not game.moves:
        return result
    return f"{text_game.last_move_report(game)} {result}" if has_given_up else ""


def party_name(grade: int, rounds: int) -> str:
    return counted(rounds, f"{GRADES[grade].name.lower()} round")


def untimed_progress(played: int, rounds: int, others: int) -> str:
    return _with_others(f"You have played {played} of {rounds}", others)


def timed_progress(phase: Phase, start: datetime, today: date, others: int) -> str:
    if phase is Phase.WAITING:
        return starts_at(start, today)
    if phase is Phase.OVER:
        return _with_others(f"{start.day} {start:%b %Y, %H:%M}", others)
    return "Being played now"


def _with_others(text: str, others: int) -> str:
    return f"{text} · {counted(others, 'other')}" if others else text


def starts_at(start: datetime, today: date) -> str:
    if start.date() == today:
        return f"Starts at {start:%H:%M}"
    return f"Starts on {start:%a} {start.day} {start:%b} at {start:%H:%M}"
