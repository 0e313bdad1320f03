import subprocess
import sys

from nobrakes.site.assets import LAB_ONLY
from tests.support import ROOT

LIST_FILES = """
import sys
print(*(getattr(module, "__file__", "") for module in sys.modules.values()), sep="\\n")
"""


def files_loaded_by(program):
    command = [sys.executable, "-c", program + LIST_FILES]
    paths = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    return {path.removeprefix(f"{ROOT}/") for path in paths.splitlines()}


def test_the_games_load_without_the_lab():
    paths = (path.relative_to(ROOT).as_posix() for path in (ROOT / "web/app").rglob("*.py"))
    modules = [p[:-3].replace("/", ".") for p in paths if not p.startswith(LAB_ONLY)]
    loaded = files_loaded_by(f"import {', '.join(modules)}")
    assert [path for path in loaded if path.startswith(LAB_ONLY)] == []


def test_the_first_board_loads_without_the_maze():
    loaded = files_loaded_by("import web.app.app")
    assert "engine/ricochet/rules.py" in loaded
    assert [path for path in loaded if path.startswith("engine/maze/")] == []


def test_a_menu_opens_without_the_dialogs_code():
    program = "from tests.app.stand_in import Tab; Tab().use('OpenDialog', {!r})"
    assert "web/app/dialogs/opening.py" not in files_loaded_by(program.format("more"))
    assert "web/app/dialogs/opening.py" in files_loaded_by(program.format("share"))
