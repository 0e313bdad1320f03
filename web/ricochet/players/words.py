"""The words for a puzzle that is played against a rival's result, and for a party in a list."""

from datetime import date, datetime

from engine.messages import dated, joined, msg, msg_in, plural, sentences
from engine.ricochet import text_game
from engine.ricochet.friends.plays import Play
from engine.ricochet.friends.schedule import Phase
from engine.ricochet.rules import RicochetGame
from web.ricochet.words import bare_moves, friend_called
from web.shell.words import Question

OWN_INITIAL = msg_in("the initial of You", "Y")
GIVE_UP_PUZZLE = Question(
    msg("Give up this puzzle?"),
    msg("It counts as unsolved, even if you win it later."),
    msg("Give it up"),
)


def puzzle_result(own: Play, theirs: Play | None, name: str, game: RicochetGame) -> str:
    if not theirs:
        return _own_result(own, game)
    rivals = _their_result(theirs, friend_called(name))
    said = [_own_result(own, game), _outcome(own, theirs, rivals)]
    if own.moves and theirs.moves and _do_hints_overrule(own, theirs):
        said.append(msg("A win with no hints beats a shorter one with them."))
    return sentences(*said)


def _own_result(own: Play, game: RicochetGame) -> str:
    moves, is_on_the_board = len(own.moves), own.moves == game.moves
    if not moves:
        return msg("You gave this one up.")
    if not own.hints:
        return (
            ""
            if is_on_the_board
            else msg("Your first result stands: {moves}.", moves=bare_moves(moves))
        )
    if is_on_the_board:
        return plural(
            "Your result is {moves}, with {count} hint.",
            "Your result is {moves}, with {count} hints.",
            own.hints,
            moves=bare_moves(moves),
        )
    return plural(
        "Your first result stands: {moves}, with {count} hint.",
        "Your first result stands: {moves}, with {count} hints.",
        own.hints,
        moves=bare_moves(moves),
    )


def _their_result(theirs: Play, name: str) -> str:
    moves = len(theirs.moves)
    if not moves:
        return msg("{name} gave up", name=name)
    if not theirs.hints:
        return msg("{name} took {moves}", name=name, moves=bare_moves(moves))
    return plural(
        "{name} took {moves}, with {count} hint",
        "{name} took {moves}, with {count} hints",
        theirs.hints,
        name=name,
        moves=bare_moves(moves),
    )


def _outcome(own: Play, theirs: Play, their_result: str) -> str:
    """`their_result` is a clause that stands by itself, before the colon."""
    if own.rank() == theirs.rank():
        return msg("{their_result}: a draw.", their_result=their_result)
    if own.rank() < theirs.rank():
        return msg("{their_result}: you win it.", their_result=their_result)
    return msg("{their_result}: they win it.", their_result=their_result)


def _do_hints_overrule(first: Play, second: Play) -> bool:
    shorter, longer = sorted((first, second), key=lambda play: len(play.moves))
    return len(shorter.moves) < len(longer.moves) and longer.rank() < shorter.rank()


def in_play(game: RicochetGame, result: str, *, has_given_up: bool) -> str:
    """Giving up may leave moves on the board, so that result is said after each move's report."""
    if not game.moves:
        return result
    return sentences(text_game.last_move_report(game), result) if has_given_up else ""


def party_name(grade: int, rounds: int) -> str:
    by_grade = (
        plural("{count} easy round", "{count} easy rounds", rounds),
        plural("{count} medium round", "{count} medium rounds", rounds),
        plural("{count} hard round", "{count} hard rounds", rounds),
        plural("{count} expert round", "{count} expert rounds", rounds),
        plural("{count} master round", "{count} master rounds", rounds),
    )
    return by_grade[grade]


def untimed_progress(played: int, rounds: int, others: int) -> str:
    return _with_others(
        msg("You have played {played} of {rounds}", played=played, rounds=rounds), others
    )


def timed_progress(phase: Phase, start: datetime, today: date, others: int) -> str:
    if phase is Phase.WAITING:
        return starts_at(start, today)
    if phase is Phase.OVER:
        return _with_others(dated(start, "%d %b %Y, %H:%M"), others)
    return msg("Being played now")


def _with_others(text: str, others: int) -> str:
    if not others:
        return text
    return joined(" · ", [text, plural("{count} other", "{count} others", others)])


def starts_at(start: datetime, today: date) -> str:
    time = dated(start, "%H:%M")
    if start.date() == today:
        return msg("Starts at {time}", time=time)
    return msg("Starts on {day} at {time}", day=dated(start, "%a %d %b"), time=time)
