"""The words of a party."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import datetime

from engine.formats.text import counted
from engine.ricochet.friends.parties import Party, Player
from engine.ricochet.friends.plays import Play
from engine.ricochet.friends.standings import Standing
from engine.ricochet.learning.help_log import LADDER
from engine.ricochet.learning.hints import route_text
from engine.ricochet.puzzles.dealing import GRADES
from engine.ricochet.rules import Move, Puzzle, RicochetGame
from engine.ricochet.table.clock import LAST_SECONDS
from web.ricochet.players.words import party_name
from web.ricochet.words import YOU as YOU
from web.ricochet.words import Letter, clock_time, friend_called
from web.shell.words import Question

MINUTE, HOUR, DAY = 60, 60 * 60, 24 * 60 * 60

PARTY, STANDINGS, NEXT, UNSOLVED = "Party", "Standings", "Next", "–"
HOW_IT_WORKS = (
    "A party gives a group the same puzzles by one link. "
    "Afterwards each player sends a link with their result, and those make one table."
)
CHOOSE_A_START = "Choose the day and the time at which the party starts."
START_HAS_PASSED = "That time has passed. Choose a later one."
START_IS_TOO_FAR = "A party must start within a year."
SCAN_OR_SEND = "Friends in the room can scan this. Send the link to the others."
PLAY_ANY_TIME = "Play when you like"
FIRST_WIN_COUNTS = "Your first win counts. A win with no hints beats any win with them."
POINTS_EXPLAINED = (
    "Squares count moves, and green won its round. You get a point for each player you beat in a "
    "round. Times are the players’ own word."
)
AFTER_HELP = "You had seen a hint or a route, so any unaided win beats it."
ROUND_IS_OVER = "This round is over."
STARTING, JOIN = "Your party is starting.", "Join it"
NEARLY_UP = "Time is nearly up."
DELETE_PARTY = Question(
    "Delete this party?", "Your results in it go, and so do everyone else’s.", "Delete"
)

# Setting up


def lengths(grade: int) -> str:
    first, *_, last = GRADES[grade].lengths
    return f"{first}+" if grade == len(GRADES) - 1 else f"{first}–{last}"


def round_length(seconds: int) -> str:
    return _duration(seconds) if seconds else "No clock"


def wait(seconds: int) -> str:
    return f"In {_duration(seconds)}" if seconds else "At a set time"


def _duration(seconds: int) -> str:
    if seconds % MINUTE:
        return counted(seconds, "second")
    return counted(seconds // MINUTE, "minute")


def terms(party: Party) -> str:
    clock = f"{_duration(party.schedule.round_seconds)} each" if party.schedule else "no clock"
    return f"{party_name(party.grade, party.rounds)} · {clock}"


def clock_warning(seconds_fast: int) -> str:
    if not seconds_fast:
        return ""
    error = _roughly(abs(seconds_fast))
    if seconds_fast > 0:
        return f"This device’s clock is about {error} fast. Set it right, or you will play early."
    return f"This device’s clock is about {error} slow. Set it right, or you will play late."


def _roughly(seconds: int) -> str:
    for size, unit in ((DAY, "day"), (HOUR, "hour"), (MINUTE, "minute")):
        if seconds >= 1.5 * size:
            return counted(round(seconds / size), unit)
    return counted(seconds, "second")


# Before the start


def invitation(party: Party, start: datetime | None, *, is_code: bool) -> str:
    """`start` is by the sender's clock, and knows its time zone."""
    when = "Play when you like."
    if start:
        when = f"We start on {start.day} {start:%b} at {start:%H:%M} ({start.tzname()})."
    how = " To join, open Party and press Paste." if is_code else ""
    return f"Join my No Brakes party: {terms(party)}. {when}{how}"


def time_to_start(seconds: int) -> str:
    return _roughly(seconds) if seconds >= 2 * DAY else clock_time(seconds)


def timed_lobby(party: Party, start: str, seconds_left: int, warning: str) -> str:
    if seconds_left <= LAST_SECONDS:
        return "Get ready: the first round is about to start."
    rule = "Your shortest win in each round counts."
    return f"{start}: {terms(party)}. Invite your friends. {rule} {warning}".strip()


def untimed_lobby(party: Party) -> str:
    return f"{terms(party)}. Invite your friends, and play when you like. {FIRST_WIN_COUNTS}"


# A round


def round_name(index: int, rounds: int | None = None) -> str:
    return f"Round {index + 1} of {rounds}" if rounds else f"Round {index + 1}"


def round_opening(index: int, rounds: int, puzzle: Puzzle, so_far: str) -> str:
    return f"{round_name(index, rounds)}. {puzzle.task}. {so_far}"


def round_so_far(best: Play | None) -> str:
    if best and best.moves:
        return f"Your {len(best.moves)} at {clock_time(best.seconds)} stands. Try for fewer?"
    return "Try as often as you like. Your shortest win counts."


def try_won(game: RicochetGame, best: Play) -> str:
    if game.moves == best.moves and best.hints:
        return AFTER_HELP
    if game.moves == best.moves:
        moves = counted(len(best.moves), "move")
        return f"{moves} at {clock_time(best.seconds)} is your best. Try for fewer?"
    return f"Your {len(best.moves)} at {clock_time(best.seconds)} still stands."


def up_next(index: int, rounds: int) -> str:
    return f"{round_name(index + 1)} in" if index + 1 < rounds else "Standings in"


def best_route(route: Sequence[Move]) -> tuple[str, str]:
    """Returns its length, and what a screen reader calls its button."""
    if not route:
        return "…", "The best route is being worked out"
    return str(len(route)), f"Best: {counted(len(route), 'move')}. Watch it"


def own_route(route: Sequence[Move]) -> tuple[str, str]:
    if not route:
        return UNSOLVED, "Yours: not solved"
    return str(len(route)), f"Yours: {counted(len(route), 'move')}. Watch it"


def round_verdict(own: Play | None, fewest: int) -> str:
    """`fewest` is 0 until it is known."""
    if not (own and own.moves):
        return f"It can be done in {fewest}." if fewest else "You did not solve this one."
    did = f"You took {len(own.moves)}, at {clock_time(own.seconds)}."
    if own.hints:
        return f"{did} {AFTER_HELP}"
    if not fewest:
        return did
    if len(own.moves) <= fewest:
        return f"{did} Nobody could do it in fewer."
    return f"{did} It can be done in {fewest}."


def round_over(index: int, verdict: str, best: Sequence[Move], *, is_break: bool) -> str:
    opening = f"Time is up for round {index + 1}." if is_break else f"{round_name(index)}."
    return (
        f"{opening} {verdict} A best route: {route_text(best)}." if best else f"{opening} {verdict}"
    )


def result(play: Play) -> str:
    if not play.moves:
        return "Not solved"
    parts = [counted(len(play.moves), "move"), clock_time(play.seconds)]
    if play.hints >= len(LADDER):
        parts.append("saw a route")
    elif play.hints:
        parts.append(counted(play.hints, "hint"))
    return " · ".join(parts)


def no_route(name: str) -> str:
    return f"{name} did not solve this one, so there is no route."


# The table


def names(players: Sequence[Player], own_id: int) -> dict[int, str]:
    """Returns a name for each ID. Those who gave the same name, or none, are told apart."""
    called, seen = {}, Counter[str]()
    for player in sorted(players, key=lambda player: player.id):
        name = friend_called(player.name, f"Player {player.id % 100:02}")
        seen[name] += 1
        called[player.id] = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return called | {own_id: YOU}


def headline(table: Sequence[Standing], called: Mapping[int, str], *, is_final: bool) -> str:
    if not table:
        return "This party is over"
    first = [called[each.player.id] for each in table if each.place == 1]
    if len(table) == 1:
        player = table[0].player
        return f"{first[0]} solved {len(player.wins)} of {len(player.plays)}"
    if len(first) == len(table):
        return "A draw" if is_final else "Level so far"
    if len(first) == 2:
        both = " and ".join(sorted(first, key=lambda name: name != YOU))
        return f"{both} share first place" if is_final else f"{both} share the lead"
    if len(first) > 1:
        return f"{len(first)} share first place" if is_final else f"{len(first)} share the lead"
    if first == [YOU]:
        return "You win" if is_final else "You lead"
    return f"{first[0]} wins" if is_final else f"{first[0]} leads"


def advice(own: Player, table: Sequence[Standing], *, has_rounds_left: bool) -> str:
    if not table:
        return "You made no move in it, so you have no result. Paste the chat to see who won."
    if has_rounds_left and not own.has_played:
        return "Play the same puzzles, and then send your result."
    if len(table) > 1:
        return POINTS_EXPLAINED
    if not own.has_played:
        return "Paste your group’s chat to add more results."
    return "Send yours to the group, then paste the chat here to see who won."


def own_place(table: Sequence[Standing], own_id: int) -> str:
    for each in table:
        if each.player.id == own_id and len(table) > 1:
            points = counted(each.points, "point")
            return f"You are in place {each.place} of {len(table)}, with {points}."
    return ""


def standing(row: Standing, name: str, *, has_rivals: bool) -> str:
    rounds = " ".join(
        f"{round_name(index)}: {result(each.play) if each else 'Not played'}."
        for index, each in enumerate(row.rounds)
    )
    if not has_rivals:
        return f"{name}. {rounds}"
    return f"Place {row.place}: {name}, {counted(row.points, 'point')}. {rounds}"


def play_button(index: int) -> str:
    return f"Play round {index + 1}"


def confirm_claim(name: str) -> Question:
    text = "Their results and any that you have here become one player’s. That cannot be undone."
    return Question(f"Are you {name}?", text, "Yes")


def own_letter(party: Party, own: Player) -> Letter:
    remark = "Sign it, so that the others know you in the table."
    if own.unplayed and not party.schedule:
        remark = f"{remark} Send it again when you have played more."
    message = f"No Brakes party: I solved {len(own.wins)} of {party.rounds}."
    return Letter("Send your result", message, remark)


def table_letter(party: Party) -> Letter:
    message = f"Our No Brakes standings, with {counted(len(party.players), 'player')}."
    return Letter("Send the table", message, "This one link carries everyone’s results.")


def chat_read(new_results: int, refusals: Sequence[str], of_other_parties: int) -> str:
    said = ["The table is up to date."]
    if new_results:
        said = [f"Added the results of {counted(new_results, 'player')}."]
    if refusals:
        said.append(f"{counted(len(refusals), 'link')} did not open: {refusals[0]}.")
    if of_other_parties:
        said.append(f"Left out {counted(of_other_parties, 'link')} to another party.")
    return " ".join(said)
