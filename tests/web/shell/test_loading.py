"""A wing is fetched and imported only when it is first wanted."""

import subprocess
import sys
from unittest import mock

import pytest

from engine.lab.course.contents import STEPS
from engine.wings import NEEDS
from nobrakes.site.assets import APP, application, zip_for
from nobrakes.site.screens import page_markup
from tests.support import ROOT
from tests.web.stand_in import Tab
from web.shell.modes import MODES

# The stand-in itself imports both workers, so it is not used here.
VISIT = """
import sys
from datetime import datetime
from pathlib import Path
from unittest import mock
from engine.locales import ENGLISH
from web.shell.app import App

host = mock.Mock(home="", cores=1, resource=lambda path: Path(path).read_bytes())
host.configure_mock(**{{"seed.return_value": 1, "now.return_value": 0}})
host.local_time.return_value = datetime(2026, 12, 25)
host.today.return_value = datetime(2026, 12, 25).date()
host.storage = mock.Mock(expires=False, is_failing=False, get=lambda _: None, all=lambda _: {{}})
host.storage.released.names.return_value = []
host.languages = mock.Mock(names={{}}, locale=lambda _: ENGLISH)
app = App(host, {address!r})
app.use("open_dialog", "more")
assert app.refresh()[0].title == {title!r}
print(*(getattr(module, "__file__", "") for module in sys.modules.values()), sep="\\n")
"""


def files_loaded_by(mode):
    command = [sys.executable, "-c", VISIT.format(address=f"#/{mode.route}", title=mode.title)]
    paths = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    ours = (path.removeprefix(f"{ROOT}/") for path in paths.splitlines())
    return {path for path in ours if path.startswith(("engine/", "web/"))}


@pytest.mark.parametrize("mode", [m for m in MODES if m.about], ids=lambda m: m.route)
def test_a_mode_loads_only_the_zips_that_its_wing_needs_and_no_other_mode(mode):
    loaded = files_loaded_by(mode)
    assert set(map(zip_for, loaded)) == {APP, *(f"{wing}.zip" for wing in NEEDS[mode.wing])}
    folders = {path.rpartition("/")[0] for path in loaded}
    of_modes = {f"web/{each.wing}/{each.folder}" for each in MODES}
    assert folders & of_modes == {f"web/{mode.wing}/{mode.folder}"}


def test_a_bad_link_into_another_wing_is_named_once_home_has_arrived():
    with mock.patch.object(Tab, "missing_wings", {"home"}):
        tab = Tab("#/maze/m1-bad")
        assert (tab.status, tab.history) == ("Loading Home.", ["#/maze/m1-bad"])
        tab.let_wings_arrive()
    assert (tab.status[:22], tab.history) == ("That link did not open", ["#/home"])


@pytest.mark.parametrize(
    ("address", "arrives", "cause"),
    [("#/lab/m1-bad", True, "That link did not open"), ("#/lab", False, "The Mouse lab did not")],
)
def test_a_first_link_that_fails_late_leads_home(address, arrives, cause):
    with mock.patch.object(Tab, "missing_wings", {"lab"}):
        tab = Tab(address)
        tab.let_wings_arrive(arrives=arrives)
    assert (tab.status.startswith(cause), tab.history) == (True, ["#/home"])


def test_when_no_wing_arrives_the_page_says_so_and_stops_asking():
    with mock.patch.object(Tab, "missing_wings", set(NEEDS)):
        tab = Tab("#/lab")
        tab.let_wings_arrive(arrives=False)
    assert (tab.status[:17], tab.history) == ("Home did not load", ["#/lab"])


def test_saves_can_be_exported_while_no_other_wing_can_be_fetched():
    tab = Tab()
    tab.type("3R")
    tab.missing_wings = {"maze", "lab", "files"}
    tab.use("show_games")
    tab.let_wings_arrive(arrives=False)
    assert tab.status.startswith("The rest of the game did not load")
    assert '"1:3R"' in tab.exported()


def test_the_first_download_holds_nothing_of_the_course():
    early = [APP, "ricochet.zip"]
    sources = [data for path, data in application().items() if zip_for(path) in early]
    first = b"".join(sources).decode() + page_markup()
    for words in ("LessonView", "Learn to program with robots", STEPS["first-move"].hints[0]):
        assert words not in first
        assert any(words.encode() in data for data in application().values())
