"""What is sent in one language opens in any other, whatever is typed against the link."""

import pytest

from engine.locales import Locale
from engine.ricochet.rush.invitations import Invitation
from tests.web.ricochet.friends import challenged, either_way, invitation, sent, table
from tests.web.ricochet.test_timed_parties import END, finished, hosting, party_of, wait_until
from tests.web.stand_in import Tab

IN_A_CHAT = (
    "結果です{}よろしく",
    "「{}」。",
    "\uff08{}\uff09",
    "できた\uff01{}3手でした",
    "リンク\uff1a{}\u3000どうぞ",
    "„{}“, schreibt sie",
    "»{}«",
    "Ergebnis:{}Danke schön",
    "Geschafft!{}übrigens",
)


class Foreign(Locale):
    """It leaves no English word for anything to depend on."""

    def template(self, _english, _context="", /):
        return "結果です。"

    def plural_template(self, _one, _many, _count, /):
        return "Grüße!"


def link_in(message):
    return message.split()[-1]


@either_way
def test_a_party_is_joined_and_scored_from_messages_in_another_language(home):
    host, guest = hosting(home), Tab(home=home, seed=2)
    host.app.context.locale = Foreign()
    guest.open(message := invitation(host))
    assert (message.startswith("結果です。"), party_of(guest).key) == (True, party_of(host).key)

    (north, east, _), _ = finished(home)
    east.app.context.locale = Foreign()
    north.open(message := sent(east, "send_own", "東"))
    assert message.startswith("結果です。")
    assert {name for _, name, _ in table(north)} == {"You", "東"}


@either_way
def test_a_whole_chat_is_read_with_its_words_pressed_against_the_links(home):
    _, messages = finished(home)
    for line in IN_A_CHAT:
        tab = Tab(home=home, seed=9)
        wait_until(tab, END)
        tab.open("".join(line.format(link_in(message)) for message in messages))
        assert (line, table(tab)) == (line, [(1, "North", 3), (2, "East", 2), (3, "South", 1)])


@either_way
def test_a_challenge_opens_with_words_pressed_against_its_link(home):
    message, expected = challenged(home)
    for line in IN_A_CHAT:
        tab = Tab(home=home, seed=9)
        tab.open(line.format(link_in(message)))
        assert (line, tab.history[-1]) == (line, expected.history[-1])


@pytest.mark.parametrize("line", IN_A_CHAT)
def test_a_score_in_rush_opens_with_words_pressed_against_its_link(line):
    address = Invitation(seed=5, score=12, name="東").address
    for link in (f"https://example.org/{address}", address.argument):
        tab = Tab()
        tab.open(line.format(link))
        assert tab.mode.headline == "東 scored 12"


def test_a_link_to_a_screen_ends_where_japanese_begins():
    tab = Tab()
    tab.open("これhttps://example.org/#/ricochet/rushで遊ぼう")
    assert tab.history[-1] == "#/ricochet/rush"
