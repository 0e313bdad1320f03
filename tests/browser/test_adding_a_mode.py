import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.toy_mode import project_with_the_toy


def test_the_manuals_mode_is_built_styled_and_used_on_a_phone(arrive, tmp_path):
    project = project_with_the_toy(tmp_path)
    subprocess.run([sys.executable, "-m", "nobrakes", "build"], cwd=project, check=True)
    player = arrive(where=(project / "dist/nobrakes.html").as_uri(), device=PHONE, workers=False)
    player.follow("Home")
    player.page.get_by_role("link", name="Tally").tap()
    player.button("Add a lap").tap()
    player.keys("l")
    player.hears("2 laps so far.")
    expect(player.button("Add a lap")).to_have_css("min-height", "80px")
    player.press("Clear")
    player.hears("0 laps so far.")
