"""The words of a party."""

from collections.abc import Sequence
from datetime import datetime

from engine.messages import dated, joined, msg, plural, sentence, sentences
from engine.ricochet.friends.parties import Party
from engine.ricochet.friends.plays import Play
from engine.ricochet.learning.help_log import LADDER
from engine.ricochet.learning.hints import route_text
from engine.ricochet.puzzles.dealing import GRADES
from engine.ricochet.rules import Move, Puzzle, RicochetGame
from engine.ricochet.table.clock import LAST_SECONDS
from web.ricochet.players.words import party_name
from web.ricochet.words import YOU as YOU
from web.ricochet.words import clock_time
from web.shell.words import Question

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60

PARTY, STANDINGS, NEXT, UNSOLVED = msg("Party"), msg("Standings"), msg("Next"), "–"
HOW_IT_WORKS = msg(
    "A party gives a group the same puzzles by one link. "
    "Afterwards each player sends a link with their result, and those make one table."
)
CHOOSE_A_START = msg("Choose the day and the time at which the party starts.")
START_HAS_PASSED = msg("That time has passed. Choose a later one.")
START_IS_TOO_FAR = msg("A party must start within a year.")
SCAN_OR_SEND = msg("Friends in the room can scan this. Send the link to the others.")
PLAY_ANY_TIME = msg("Play when you like")
FIRST_WIN_COUNTS = msg("Your first win counts. A win with no hints beats any win with them.")
AFTER_HELP = msg("You had seen a hint or a route, so any unaided win beats it.")
ROUND_IS_OVER = msg("This round is over.")
STARTING, JOIN = msg("Your party is starting."), msg("Join it")
NEARLY_UP = msg("Time is nearly up.")
DELETE_PARTY = Question(
    msg("Delete this party?"),
    msg("Your results in it go, and so do everyone else’s."),
    msg("Delete"),
)

# Setting up


def lengths(grade: int) -> str:
    first, *_, last = GRADES[grade].lengths
    return f"{first}+" if grade == len(GRADES) - 1 else f"{first}–{last}"


def round_length(seconds: int) -> str:
    return _duration(seconds) if seconds else msg("No clock")


def wait(seconds: int) -> str:
    return msg("In {duration}", duration=_duration(seconds)) if seconds else msg("At a set time")


def _duration(seconds: int) -> str:
    if seconds % MINUTE:
        return plural("{count} second", "{count} seconds", seconds)
    return plural("{count} minute", "{count} minutes", seconds // MINUTE)


def terms(party: Party) -> str:
    clock = msg("no clock")
    if party.schedule:
        clock = msg("{duration} each", duration=_duration(party.schedule.round_seconds))
    return joined(" · ", [party_name(party.grade, party.rounds), clock])


def clock_warning(seconds_fast: int) -> str:
    if not seconds_fast:
        return ""
    error = _roughly(abs(seconds_fast))
    if seconds_fast > 0:
        return msg(
            "This device’s clock is about {duration} fast. Set it right, or you will play early.",
            duration=error,
        )
    return msg(
        "This device’s clock is about {duration} slow. Set it right, or you will play late.",
        duration=error,
    )


def _roughly(seconds: int) -> str:
    if seconds >= 1.5 * DAY:
        return plural("{count} day", "{count} days", round(seconds / DAY))
    if seconds >= 1.5 * HOUR:
        return plural("{count} hour", "{count} hours", round(seconds / HOUR))
    if seconds >= 1.5 * MINUTE:
        return _duration(round(seconds / MINUTE) * MINUTE)
    return plural("{count} second", "{count} seconds", seconds)


# Before the start


def invitation(party: Party, start: datetime | None, *, is_code: bool) -> str:
    """`start` is by the sender's clock, and knows its time zone."""
    when = msg("Play when you like.")
    if start:
        local = start.replace(tzinfo=None)
        day, time = dated(local, "%d %b"), dated(local, "%H:%M")
        when = msg("We start on {day} at {time} ({zone}).", day=day, time=time, zone=start.tzname())
    how = msg("To join, open Party and press Paste.") if is_code else ""
    return sentences(msg("Join my No Brakes party: {terms}.", terms=terms(party)), when, how)


def time_to_start(seconds: int) -> str:
    return _roughly(seconds) if seconds >= 2 * DAY else clock_time(seconds)


def timed_lobby(party: Party, start: str, seconds_left: int, warning: str) -> str:
    if seconds_left <= LAST_SECONDS:
        return msg("Get ready: the first round is about to start.")
    opening = msg(
        "{start}: {terms}. Invite your friends. Your shortest win in each round counts.",
        start=start,
        terms=terms(party),
    )
    return sentences(opening, warning)


def untimed_lobby(party: Party) -> str:
    invite = msg("Invite your friends, and play when you like.")
    return sentences(sentence(terms(party)), invite, FIRST_WIN_COUNTS)


# A round


def round_name(index: int, rounds: int | None = None) -> str:
    if rounds:
        return msg("Round {number} of {rounds}", number=index + 1, rounds=rounds)
    return msg("Round {number}", number=index + 1)


def round_opening(index: int, rounds: int, puzzle: Puzzle, so_far: str) -> str:
    return sentences(sentence(round_name(index, rounds)), sentence(puzzle.task), so_far)


def round_so_far(best: Play | None) -> str:
    if best and best.moves:
        moves, time = len(best.moves), clock_time(best.seconds)
        return msg("Your {moves} at {time} stands. Try for fewer?", moves=moves, time=time)
    return msg("Try as often as you like. Your shortest win counts.")


def try_won(game: RicochetGame, best: Play) -> str:
    moves, time = len(best.moves), clock_time(best.seconds)
    if game.moves != best.moves:
        return msg("Your {moves} at {time} still stands.", moves=moves, time=time)
    if best.hints:
        return AFTER_HELP
    return plural(
        "{count} move at {time} is your best. Try for fewer?",
        "{count} moves at {time} is your best. Try for fewer?",
        moves,
        time=time,
    )


def up_next(index: int, rounds: int) -> str:
    if index + 1 < rounds:
        # Translators: A countdown follows.
        return msg("Round {number} in", number=index + 2)
    # Translators: A countdown follows.
    return msg("Standings in")


def best_route(route: Sequence[Move]) -> tuple[str, str]:
    """Returns its length, and what a screen reader calls its button."""
    if not route:
        return "…", msg("The best route is being worked out")
    label = plural("Best: {count} move. Watch it", "Best: {count} moves. Watch it", len(route))
    return str(len(route)), label


def own_route(route: Sequence[Move]) -> tuple[str, str]:
    if not route:
        return UNSOLVED, msg("Yours: not solved")
    label = plural("Yours: {count} move. Watch it", "Yours: {count} moves. Watch it", len(route))
    return str(len(route)), label


def round_verdict(own: Play | None, fewest: int) -> str:
    """`fewest` is 0 until it is known."""
    possible = msg("It can be done in {fewest}.", fewest=fewest) if fewest else ""
    if not (own and own.moves):
        return possible or msg("You did not solve this one.")
    did = msg("You took {moves}, at {time}.", moves=len(own.moves), time=clock_time(own.seconds))
    if own.hints:
        return sentences(did, AFTER_HELP)
    if len(own.moves) <= fewest:
        return sentences(did, msg("Nobody could do it in fewer."))
    return sentences(did, possible)


def round_over(index: int, verdict: str, best: Sequence[Move], *, is_break: bool) -> str:
    opening = sentence(round_name(index))
    if is_break:
        opening = msg("Time is up for round {number}.", number=index + 1)
    route = msg("A best route: {route}.", route=route_text(best)) if best else ""
    return sentences(opening, verdict, route)


def result(play: Play) -> str:
    if not play.moves:
        return msg("Not solved")
    parts = [plural("{count} move", "{count} moves", len(play.moves)), clock_time(play.seconds)]
    if play.hints >= len(LADDER):
        parts.append(msg("saw a route"))
    elif play.hints:
        parts.append(plural("{count} hint", "{count} hints", play.hints))
    return joined(" · ", parts)


def no_route(name: str) -> str:
    if name == YOU:
        return msg("You did not solve this one, so there is no route.")
    return msg("{name} did not solve this one, so there is no route.", name=name)
