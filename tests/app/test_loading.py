import subprocess
import sys

from nobrakes.site.assets import LAB_ONLY
from tests.support import ROOT

IMPORT_AND_LIST = """
import importlib, sys
for name in sys.argv[1:]:
    importlib.import_module(name)
print(*(getattr(module, "__file__", "") for module in sys.modules.values()), sep="\\n")
"""


def files_loaded_with(*modules):
    command = [sys.executable, "-c", IMPORT_AND_LIST, *modules]
    paths = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    return {path.removeprefix(f"{ROOT}/") for path in paths.splitlines()}


def test_the_games_load_without_the_lab():
    paths = (path.relative_to(ROOT).as_posix() for path in (ROOT / "web/app").rglob("*.py"))
    modules = [p[:-3].replace("/", ".") for p in paths if not p.startswith(LAB_ONLY)]
    assert [path for path in files_loaded_with(*modules) if path.startswith(LAB_ONLY)] == []


def test_the_first_board_loads_without_the_maze():
    loaded = files_loaded_with("web.app.app")
    assert "engine/ricochet/rules.py" in loaded
    assert [path for path in loaded if path.startswith("engine/maze/")] == []
