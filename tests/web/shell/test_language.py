"""Choosing a language, which changes nothing that is stored or shared."""

import pytest

from engine.messages import said
from tests.web.stand_in import Tab
from web.shell.language import LANGUAGE


def in_language(code, address="#/ricochet", **options):
    tab = Tab(address, **options)
    tab.languages.arrived.add(code)
    tab.use("choose_language", code)
    return tab


def status(tab):
    return said(tab.view.status.text, tab.view.locale)


def test_what_is_on_the_screen_changes_once_the_catalogue_has_arrived():
    tab = Tab()
    tab.use("choose_language", "de")
    english = status(Tab())
    assert status(tab) != english
    tab.use("choose_language", "")
    assert status(tab) == english


def test_another_tab_follows():
    first = Tab()
    first.languages.arrived.add("ja")
    second = in_language("ja", storage=first.storage)
    first.render()
    assert status(first) == status(second) != status(Tab())


def test_a_catalogue_that_does_not_arrive_is_reported_and_can_be_tried_again():
    tab = Tab()
    tab.is_online = False
    tab.use("choose_language", "de")
    assert (tab.view.failure.startswith("Deutsch did not load"), tab.later) == (True, [])
    tab.is_online = True
    tab.use("try_again")
    assert (tab.view.failure, status(tab) == status(Tab())) == ("", False)


def test_a_language_that_this_release_lacks_is_left_to_the_browser():
    tab = in_language("fr")
    tab.use("open_dialog", "settings")
    assert [item.value for item in tab.view.languages if item.current] == [""]


def test_an_import_brings_its_language_only_to_a_player_who_has_chosen_none():
    files = [("saves.json", in_language("de").exported().encode())]
    undecided, japanese = Tab(), in_language("ja")
    for tab in (undecided, japanese):
        tab.use("import_saves", files)
    assert [tab.app.context.settings[LANGUAGE] for tab in (undecided, japanese)] == ["de", "ja"]


@pytest.mark.parametrize("code", ["de", "ja"])
def test_saves_addresses_and_results_are_the_same_in_every_language(code):
    kept = []
    for each in ("en", code):
        tab = in_language(each, "#/ricochet/daily")
        tab.win()
        tab.use("share_result")
        records = tab.storage.shared.records | {"settings/language": ""}
        kept.append((records, tab.history, tab.clipboard))
    assert kept[0] == kept[1]
