"""One new folder and one line make a mode. The browser's tests use the same one."""

import subprocess
import sys

from tests.toy_mode import project_with_the_toy

USE_IT = """
from tests.web.stand_in import Tab
tab = Tab("#/maze")
tab.follow(next(link.value for link in tab.view.tabs if link.text == "Tally"))
tab.keys("l")
tab.use("add_lap")
tab = tab.reloaded()
print(tab.history[-1], tab.view.title, tab.status, tab.mode.can_clear)
"""


def test_the_manuals_mode_has_a_tab_keys_and_saves_and_passes_the_checks_on_markup(tmp_path):
    project = project_with_the_toy(tmp_path)

    def python(*arguments):
        done = subprocess.run(
            [sys.executable, *arguments], cwd=project, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    assert python("-c", USE_IT) == "#/maze/tally Tally 2 laps so far. True\n"
    python("-m", "pytest", "tests/web/shell/test_markup.py")
