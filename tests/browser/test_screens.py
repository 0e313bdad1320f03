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


@pytest.mark.parametrize("name", TOURS)
def test_each_screen_fits_is_translated_and_has_no_axe_violation(arrive, home, name):
    """A tour is played once, on a phone. Each stop is seen on a laptop too, in the dark."""
    player = arrive(TOURS[name].START, where=home, device=PHONE.window)
    player.page.evaluate(Axe().axe_script)
    player.page.add_init_script(Axe().axe_script)  # A tour may reload the page.
    own_words, found = own_words_of(TOURS[name]), []
    for stop in TOURS[name].tour(player):
        next_action = faults.next_action_of(player, stop)
        resize(player.page, NARROWEST)
        with languages.spoken(player.page, made_up.CODE):
            seen = faults.of_layout(player, stop, PHONE, next_action, own_words)
            seen += languages.untranslated(player.page, own_words)
        found += [(stop.name, "made-up language", fault) for fault in seen]
        for theme, device in (("dark", LAPTOP), ("light", PHONE)):
            player.page.emulate_media(color_scheme=theme)
            for size in each_size(player.page, device):
                seen = faults.of_layout(player, stop, device, next_action, own_words)
                found += [(stop.name, size, fault) for fault in seen]
            found += [(stop.name, theme, fault) for fault in faults.of_access(player)]
    assert found == []
