"""A party of three browsers, whose clocks and time zones differ."""

from playwright.sync_api import expect

from engine.ricochet import solve
from engine.ricochet.formats import party_link
from tests.browser.conftest import PHONE

# The clock runs, but is `skew` seconds out.
SKEWED = "{ const { now } = Date; window.skew ??= %d; Date.now = () => now() + 1000 * skew }"


def turn_clock_to(player, moment):
    player.page.evaluate("moment => void (skew += moment - Date.now() / 1000)", moment)


def paste(player, text):
    player.press("Paste…")
    player.page.get_by_label("A link, a code or a whole chat").fill(text)
    player.press("Open")


def sent(player, button, name=""):
    player.press(button)
    if name:
        player.page.get_by_label("Sign it").fill(name)
    text = player.page.locator("dialog[open]").get_by_label("To send").input_value()
    player.keys("Escape")
    return text


def standings(player):
    return player.page.get_by_role("list", name="Standings").get_by_role("listitem")


def test_three_browsers_play_one_party_and_agree_on_its_table(arrive):
    def device(address, zone, skew, **options):
        options |= {"timezone_id": zone, "script": SKEWED % skew}
        return arrive(address, **options)

    north = device("#/ricochet/party", "Asia/Kolkata", 0, device=PHONE)
    for label, choice in {
        "Rounds": "2",
        "Each round": "5 minutes",
        "Start": "In 10 minutes",
    }.items():
        north.page.get_by_label(label).first.select_option(label=choice)
    north.button("New party").tap()
    expect(north.page.get_by_role("img", name="QR code").first).to_be_visible()
    invitation = sent(north, "Invite…")
    code = invitation.rpartition("/")[2]
    party = party_link.read(code)
    east = device(f"#/ricochet/party/{code}", "Pacific/Kiritimati", -300, workers=False)
    east.sees("clock is about 5 minutes slow")
    south = device(
        "#/ricochet/party", "America/St_Johns", 2, where="file", engine="firefox", workers=False
    )
    paste(south, invitation)
    south.hears("Starts")
    expect(north.page.locator(".clock-warning")).to_be_hidden()
    everyone, routes = (north, east, south), [solve(each).moves for each in party.puzzles]

    for player in everyone:
        turn_clock_to(player, party.schedule.start - 1)
    for player, second in zip(everyone, (200, 10, 100), strict=True):
        player.hears(f"Round 1 of 2. {party.puzzles[0].task}.")
        turn_clock_to(player, party.schedule.start + second)
        player.slide(routes[0])
        player.hears("is your best")
    for player in everyone:
        turn_clock_to(player, party.schedule.start + 300)
        player.hears("Time is up for round 1.")

    # Only North plays the second round, by touch, and reloads half way through.
    turn_clock_to(north, party.schedule.start_of(1))
    north.hears("Round 2 of 2")
    for count, (robot, direction) in enumerate(routes[1]):
        if count == 2:
            north.saved("matches")  # This waits for every write.
            north.page.add_init_script(f"window.skew = {north.page.evaluate('skew')}")
            north.reload()
        north.page.get_by_role("button", name=f"Robot {robot + 1} (").tap()
        north.button(direction.word.title()).tap()
    north.hears("is your best")

    for player in everyone:
        turn_clock_to(player, party.schedule.start_of(2))
        player.hears("You solved")
    names = "North <b>", "East", "South"
    links = [sent(player, "Send mine…", name) for player, name in zip(everyone, names, strict=True)]
    paste(north, "\nWell played!\n".join(reversed(links)))
    north.hears("Added the results of 2 players")
    table = sent(north, "Send the table…")
    east.page.goto(table.split()[-1])
    paste(south, table)
    rows = ["Place 1: East, 2 points", "Place 1: North <b>, 2 points", "Place 3: South, 1 point"]
    for player, name in zip(everyone, names, strict=True):
        expect(standings(player)).to_contain_text([row.replace(name, "You") for row in rows])
