"""Every screen and dialog fits its window, works for every player, and can be translated."""

import fcntl
import os
import zipfile

import pytest
from axe_playwright_python.sync_playwright import Axe

from engine.formats.archives import zipped
from nobrakes.site import unzipped
from tests.browser.probes import running_first
from tests.languages import made_up
from tests.screens import faults, languages
from tests.screens.stops import LAPTOP, NARROWEST, PHONE, SIDEWAYS, own_words_of, resize
from tests.screens.tours import TOURS
from tests.serving import serving

# The checks read the DOM, so the board need not be painted again for each size and language.
PAINTING_CAN_PAUSE = running_first("""
import js
from web.browser.painter import Painter
def paint(*arguments, paint=Painter.paint):
    if not getattr(js, "isPaintingPaused", False):
        paint(*arguments)
Painter.paint = paint
""")
PAUSE_AFTER_A_FRAME = "new Promise(requestAnimationFrame).then(() => (isPaintingPaused = true))"


@pytest.fixture(scope="session")
def home(tmp_path_factory, worker_id):
    """The first of the suite's processes to need the site builds it for them all."""
    own = tmp_path_factory.getbasetemp()
    with ((own if worker_id == "master" else own.parent) / "made-up.zip").open("a+b") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        if not file.seek(0, os.SEEK_END):
            file.write(zipped(languages.site_with_made_up_language(), zipfile.ZIP_STORED))
        file.seek(0)
        site = unzipped(file.read())
    with serving(site) as address:
        yield f"{address}/"


def in_made_up_language(player, tour, stop, next_action):
    seen = faults.of_layout(player, stop, PHONE, next_action, own_words_of(tour))
    seen += languages.untranslated(player.page, own_words_of(tour))
    return [(stop.name, "made-up language", fault) for fault in seen]


def faults_at(player, tour, stop):
    """Each size is set once, and the last is the one at which the tour goes on."""
    page, found = player.page, []
    next_action = faults.next_action_of(player, stop)

    def check_layout(device, size):
        seen = faults.of_layout(player, stop, device, next_action, own_words_of(tour))
        found.extend((stop.name, size, fault) for fault in seen)

    resize(page, NARROWEST)
    if not languages.keeps_its_language(tour):
        languages.choose(page, made_up.CODE)
        found += in_made_up_language(player, tour, stop, next_action)
        languages.choose(page, "en")
    check_layout(PHONE, NARROWEST)
    resize(page, SIDEWAYS)
    check_layout(PHONE, SIDEWAYS)
    for theme, device in (("dark", LAPTOP), ("light", PHONE)):
        page.emulate_media(color_scheme=theme)
        resize(page, device.sizes[0])
        check_layout(device, device.sizes[0])
        found += [(stop.name, theme, fault) for fault in faults.of_access(player)]
    return found


@pytest.mark.parametrize("name", TOURS)
def test_each_screen_fits_is_translated_and_has_no_axe_violation(arrive, home, name):
    """A tour is played once, on a phone. Each stop is seen on a laptop too, in the dark."""
    tour, found = TOURS[name], []
    player = arrive(tour.START, where=home, device=PHONE.window, script=PAINTING_CAN_PAUSE)
    player.page.evaluate(Axe().axe_script)
    player.page.add_init_script(Axe().axe_script)  # A tour may reload the page.
    for stop in tour.tour(player):
        player.page.evaluate(PAUSE_AFTER_A_FRAME)
        found += faults_at(player, tour, stop)
        player.page.evaluate("isPaintingPaused = false")
    assert found == []


@pytest.mark.parametrize("name", [n for n in TOURS if languages.keeps_its_language(TOURS[n])])
def test_each_screen_before_python_fits_and_is_translated(arrive, home, name):
    tour, found = TOURS[name], []
    player = arrive(tour.START, where=home, device=PHONE.window)
    languages.choose(player.page, made_up.CODE)
    for stop in tour.tour(player):
        resize(player.page, NARROWEST)
        found += in_made_up_language(player, tour, stop, faults.next_action_of(player, stop))
    assert found == []
