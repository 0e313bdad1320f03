from dataclasses import replace

from playwright.sync_api import expect

from engine.ricochet import solve
from engine.ricochet.table import record
from engine.ricochet.table.game import TableGame
from engine.ricochet.table.rounds import Bid, Phase, Round, Table
from engine.saves import backup
from engine.saves.formats import Section
from tests.browser.test_referee import saved
from tests.browser.test_table import saved_table
from tests.screens.stops import Stop, dialogs

START = "#/ricochet/table"
WIDEST = "W" * 20
NAMES = "North by north-west", "North-east of centre", "東西南北" * 5, WIDEST, "Fifth", "Sixth"
INITIALS = "Nb", "Ne"
OWN_WORDS = " ".join([*NAMES, *INITIALS, "East"]).replace("-", " ")


def tour(player):
    yield from table(player)
    player.follow("Referee")
    yield from referee(player)


def settled(player, name, next_action):
    """A button at the table is held back for a moment."""
    expect(player.button(next_action)).to_be_enabled()
    return Stop(name, next_action)


def longest_game():
    """Returns an export of a game of 17 rounds, in which two of six players tied."""
    dealt, takers = Table.deal(NAMES, seed=3, now=0), [int(seat) for seat in "01031213350314213"]
    chips, robots = (*dealt.pile, dealt.chip), dealt.attempt.puzzle.robots
    rounds = tuple(
        Round(number, chip, robots, (Bid(seat, 6 + number % 3),), seat, 6)
        for number, (chip, seat) in enumerate(zip(chips, takers, strict=True), 1)
    )
    scores = tuple(map(takers.count, range(len(NAMES))))
    ended = replace(dealt, scores=scores, pile=(), round=17, phase=Phase.OVER, history=rounds)
    drafts = {"ricochet/table": record.FORMAT.codec.write(TableGame(ended, None))}
    return backup.write({Section.DRAFTS: drafts}, {}).decode()


def table(player):
    yield settled(player, "an empty table", "Play alone")
    yield from dialogs(player, "Rules…")
    player.page.get_by_label("Add a player").fill("North, East")
    player.press("Add")
    player.page.get_by_role("button", name="Steady").click()
    yield Stop("three players", "Start")
    player.press("Add")
    yield Stop("no name", "Start")
    player.follow("Party")
    player.open_text(longest_game())
    player.keys("Escape")
    player.follow("Table")
    yield settled(player, "a long result", "New game…")
    player.press("New game…")
    yield settled(player, "a full table", "Start")
    player.press("Start")
    yield settled(player, "bidding", "Pass this chip")
    player.bid("Fifth", 1)
    player.bid(WIDEST, 30)
    player.page.get_by_role("button", name="North by north-west: bid").click()
    yield Stop("choosing a bid", "12")
    player.keys("Escape")
    for button in ("End bidding now", "Begin: Fifth", "Give up"):
        player.press(button)
    yield settled(player, "before a turn", f"Begin: {WIDEST}")
    player.press(f"Begin: {WIDEST}")
    yield settled(player, "a turn", "Give up")
    player.press("Text view")
    yield Stop("a turn as text", "Give up")
    player.press("Text view")
    player.slide(solve(saved_table(player).attempt.puzzle).moves)
    yield settled(player, "a chip won", "Next chip")
    player.press("Best route")
    yield Stop("best route", "Done")
    for button in ("Done", "End game…", "End it"):
        player.press(button)
    yield settled(player, "a short result", "New game…")
    for button in ("New game…", *(f"Remove {name}" for name in NAMES[:4]), "Start"):
        player.press(button)
    player.bid("Fifth", 7)
    yield settled(player, "two players", "End bidding now")
    for button in ("End bidding now", "Begin: Fifth", "Give up"):
        player.press(button)
    yield settled(player, "a chip missed", "Next chip")


def referee(player):
    yield Stop("referee tiles")
    player.page.locator("#board").focus()
    player.keys("ArrowUp", *["Enter", "ArrowRight"] * 3, "Enter", "Escape")
    yield Stop("placing robots", "Done")
    player.press("Done")
    yield Stop("chips", "vortex")
    player.press("vortex")
    yield Stop("a round", "No winner")
    player.press("Fewest moves?")
    player.hears("the fewest is")
    yield Stop("the fewest", "No winner")
    player.keys("h")
    yield Stop("a route", "This route won: next chip")
    player.press("Done")
    player.slide(solve(saved(player, "referee")).moves)
    yield Stop("a round won", "Next chip")
