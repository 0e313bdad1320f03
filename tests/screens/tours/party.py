import time
from dataclasses import replace

from engine.ricochet import solve
from engine.ricochet.formats import party_link
from engine.ricochet.friends.plays import UNSOLVED
from engine.ricochet.friends.schedule import Schedule
from tests.screens.stops import Stop, dialogs
from tests.support import SAMPLES

START = "#/ricochet/party"
NAMES = "W" * 20, "東西南北" * 5, "North by north-west", ""
OWN_WORDS = " ".join([*NAMES, "South East Nb"]).replace("-", " ")  # Nb is on an avatar.
MATCH = (SAMPLES / "friend-match-1.txt").read_text().strip()
SAMPLE = party_link.read((SAMPLES / "friend-party-2.txt").read_text())
ROUND = 900


def set_clock(player, moment):
    player.page.evaluate("ms => void (Date.now = () => ms)", 1000 * moment)


def tour(player):
    yield from with_no_clock(player)
    yield from against_the_clock(player)


def with_no_clock(player):
    yield Stop("no parties", "New party")
    yield from dialogs(player, "Paste…")
    player.page.get_by_label("Each round").select_option(label="No clock")
    player.press("New party")
    yield Stop("a party with no clock", "Play round 1")
    yield from dialogs(player, "Invite…")
    player.open_text(MATCH)
    yield Stop("a match of two others", "Play round 1")
    yield from dialogs(player, "That’s me…")
    player.press("Play round 1")
    for button in ("Give up", "Give it up"):
        player.press(button)
    yield Stop("given up", "Next")
    player.press("Next")
    player.slide(solve(party_link.read(MATCH).puzzles[1]).moves)
    yield Stop("a round won", "Next")
    player.open_text((SAMPLES / "friend-challenge-1.txt").read_text())
    yield Stop("a challenge", "Give up")


def against_the_clock(player):
    start = int(time.time()) + 120
    party = replace(SAMPLE, schedule=Schedule(start, ROUND))
    player.open_text(party_link.write(party.between()))
    yield Stop("the lobby", "Invite…")
    player.follow("Classic")
    set_clock(player, start + 12)
    player.keys("1")
    yield Stop("called back")
    player.link("Join it").click()
    player.hears("Round 1 of 5")
    yield Stop("a round", "Undo")
    player.slide(wandering(party.puzzles[0]))
    yield Stop("a try won", "Try again")
    set_clock(player, start + ROUND + 5)
    player.hears("A best route")
    yield Stop("a break")
    player.keys("b")
    yield Stop("the best route in a break", "Done")
    set_clock(player, party.schedule.start_of(party.rounds))
    player.hears("You solved 1 of 5")
    player.open_text(party_link.write(party))
    player.keys("Escape")
    yield Stop("standings", "Send mine…")
    yield from dialogs(player, "Send mine…")
    player.link("Round 1").click()
    yield Stop("a round afterwards", "Standings")
    yield from dialogs(player, "All routes…")
    player.open_text(party_link.write(crowded(party)))
    yield Stop("a crowd", "Paste…")
    player.follow("Party")
    player.page.get_by_label("Each round").select_option(label="1 minute")
    player.page.get_by_label("Start").select_option(label="At a set time")
    yield Stop("parties", "New party")


def wandering(puzzle):
    """Returns a win that begins with eleven needless moves."""
    moves, position = [], puzzle.start
    for _ in range(11):
        move, position = next(puzzle.options_of(position, 0))
        moves.append(move)
    return *moves, *solve(puzzle, position).moves


def crowded(party):
    """Returns a party of ten rounds and thirty players, which is over."""
    players = []
    for number in range(30):
        model = party.players[number % len(party.players)]
        plays = (model.plays * 2)[: 10 - number % 3] + (UNSOLVED,) * (number % 3)
        players.append(model._replace(id=number, name=NAMES[number % len(NAMES)], plays=plays))
    schedule = party.schedule._replace(start=party.schedule.start - 10 * ROUND)
    return replace(party, puzzles=party.puzzles * 2, schedule=schedule).between(*players)
