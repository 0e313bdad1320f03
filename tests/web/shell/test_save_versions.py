"""The saves can gain a version. In the made-up second one, a best also counts its hints."""

import json
from dataclasses import replace

import pytest

from engine.formats.versions import Version
from engine.saves import backup
from engine.saves import formats as save_formats
from engine.saves.formats import EXPORT, SECTIONS, Section, export_of, texts
from tests.support import SAMPLES
from tests.web.stand_in import Browser, Storage, Tab
from web.shell.context import Context
from web.shell.released_saves import ReleasedSaves

OLD_STORAGE = json.loads((SAMPLES / "saves-storage-1.json").read_text())
OLD_EXPORT = (SAMPLES / "saves-export-1.json").read_text()
MIGRATED_BESTS = {"3bbdb6d62da91c66": "8 0", "2822229363cf08b8": "8 0"}


@pytest.fixture
def next_release(monkeypatch):
    (first,) = SECTIONS[Section.BESTS].versions
    migrating = Version(
        lambda stored: {key: f"{moves} 0" for key, moves in first.read(stored).items()},
        lambda entries: first.write({key: v.removesuffix(" 0") for key, v in entries.items()}),
    )
    bests = replace(SECTIONS[Section.BESTS], versions=(migrating, texts(r"\d+ \d+")))
    next_export = export_of(dict.fromkeys(Section, 1) | {Section.BESTS: 2})
    monkeypatch.setattr(save_formats, "SECTIONS", SECTIONS | {Section.BESTS: bests})
    monkeypatch.setattr(
        save_formats, "EXPORT", replace(EXPORT, versions=(*EXPORT.versions, next_export))
    )
    return monkeypatch


def exported(saves):
    return backup.write(saves.everything(), saves.kept_aside()).decode()


def migrated(storage):
    context = Context(Browser([""], storage, "", 0, 1))
    ReleasedSaves(context)
    return context.saves


def versions(storage):
    return {text[0] for name, text in storage.records.items() if name.startswith("bests/")}


@pytest.mark.usefixtures("next_release")
def test_old_saves_are_migrated_and_stay_in_the_old_version_while_they_fit():
    storage = Storage(OLD_STORAGE)
    saves = migrated(storage)
    assert (
        saves.entries(Section.BESTS)
        == backup.read(OLD_EXPORT).sections[Section.BESTS]
        == MIGRATED_BESTS
    )
    assert json.loads(exported(saves)) == json.loads(OLD_EXPORT)
    saves.put(Section.BESTS, "unaided", "5 0")
    assert (versions(storage), saves.problem) == ({"1"}, None)


def test_only_what_needs_the_new_version_gets_it_and_this_release_leaves_that_alone(next_release):
    storage = Storage(OLD_STORAGE)
    migrated(storage).put(Section.BESTS, "3bbdb6d62da91c66", "5 2")
    export = exported(migrated(storage))
    assert backup.read(export).sections[Section.BESTS] == MIGRATED_BESTS | {
        "3bbdb6d62da91c66": "5 2"
    }
    assert (versions(storage), json.loads(export)["version"]) == (
        {"1", "2"},
        len(EXPORT.versions) + 1,
    )
    next_release.undo()
    tab = Tab(storage=storage)
    tab.open(export)
    assert (tab.stat("move"), "newer" in tab.view.storage_warning) == ("7", True)
    assert f"version {len(EXPORT.versions) + 1}, made by a newer No Brakes" in tab.status


def test_the_newest_export_holds_every_section():
    newest = backup.read((SAMPLES / "saves-export-2.json").read_text()).sections
    sections = {section: newest.get(section) or {"a": "1"} for section in Section}
    number, stored = EXPORT.write(sections)
    assert EXPORT.version(number).read(stored) == sections


@pytest.mark.parametrize("absent", json.loads(OLD_EXPORT)["sections"])
def test_an_export_that_lacks_a_section_brings_the_rest(absent):
    export, tab = json.loads(OLD_EXPORT), Tab()
    del export["sections"][absent]
    tab.open(json.dumps(export))
    for section, entries in export["sections"].items():
        assert entries.items() <= tab.saves.entries(section).items()


def test_an_unknown_section_is_named():
    tab = Tab()
    tab.open(OLD_EXPORT.replace('"mazes"', '"medals"'))
    assert (tab.stat("your best"), "'medals'" in tab.dialog.left_out[0].text) == ("8", True)


@pytest.mark.parametrize(
    ("mode", "newer"), [("ricochet/build", "r3-aaaaaaaaaa"), ("ricochet/table", '{"version": 3}')]
)
def test_a_newer_draft_is_left_alone_while_the_others_are_saved(mode, newer):
    record = json.dumps({"version": 1, "entries": {mode: newer}})
    tab = Tab("#/ricochet/build", Storage({"nobrakes/drafts": record}))
    tab.use("choose_scorer", "")
    assert tab.screen.heading.startswith("Move any robot")
    tab.visit("#/ricochet/table")
    tab.use("start_table")
    assert "newer" in tab.view.storage_warning
    stored = dict(tab.storage.shared.records)
    assert stored.pop(f"drafts/{mode}") == f"1:{newer}"
    assert stored.keys() & {"drafts/ricochet/build", "drafts/ricochet/table"}
