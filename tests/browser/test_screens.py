"""Every screen and dialog fits its window, works for every player, and can be translated."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.languages import made_up
from tests.screens import faults, languages
from tests.screens.stops import LAPTOP, NARROWEST, PHONE, each_size, own_words_of, resize
from tests.screens.tours import TOURS
from tests.serving import serving


@pytest.fixture(scope="session")
def home():
    with serving(languages.site_with_made_up_language()) as address:
        yield f"{address}/"


def in_made_up_language(player, tour, stop, next_action):
    resize(player.page, NARROWEST)
    languages.choose(player.page, made_up.CODE)
    seen = faults.of_layout(player, stop, PHONE, next_action, own_words_of(tour))
    seen += languages.untranslated(player.page, own_words_of(tour))
    return [(stop.name, "made-up language", fault) for fault in seen]


@pytest.mark.parametrize("name", TOURS)
def test_each_screen_fits_is_translated_and_has_no_axe_violation(arrive, home, name):
    """A tour is played once, on a phone. Each stop is seen on a laptop too, in the dark."""
    tour, found = TOURS[name], []
    player = arrive(tour.START, where=home, device=PHONE.window)
    player.page.evaluate(Axe().axe_script)
    player.page.add_init_script(Axe().axe_script)  # A tour may reload the page.
    for stop in tour.tour(player):
        next_action = faults.next_action_of(player, stop)
        if not languages.keeps_its_language(tour):
            found += in_made_up_language(player, tour, stop, next_action)
            languages.choose(player.page, "en")
        for theme, device in (("dark", LAPTOP), ("light", PHONE)):
            player.page.emulate_media(color_scheme=theme)
            for size in each_size(player.page, device):
                seen = faults.of_layout(player, stop, device, next_action, own_words_of(tour))
                found += [(stop.name, size, fault) for fault in seen]
            found += [(stop.name, theme, fault) for fault in faults.of_access(player)]
    assert found == []


@pytest.mark.parametrize("name", [n for n in TOURS if languages.keeps_its_language(TOURS[n])])
def test_each_screen_before_python_fits_and_is_translated(arrive, home, name):
    tour, found = TOURS[name], []
    player = arrive(tour.START, where=home, device=PHONE.window)
    languages.choose(player.page, made_up.CODE)
    for stop in tour.tour(player):
        found += in_made_up_language(player, tour, stop, faults.next_action_of(player, stop))
    assert found == []
