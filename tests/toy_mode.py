"""A copy of the project, with the mode that docs/contributor.md shows how to add."""

import re
import shutil

from tests.support import ROOT

COPIED = ("boards", "engine", "languages", "mice", "nobrakes", "tests", "web")
FILE_IN_THE_MANUAL = re.compile(r"^`(web/\S+)`:\n\n```\w+\n(.*?)^```", re.MULTILINE | re.DOTALL)


def project_with_the_toy(folder):
    for name in COPIED:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("index.html", "pyscript.toml", "pyproject.toml", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    files = dict(FILE_IN_THE_MANUAL.findall((ROOT / "docs/contributor.md").read_text("utf-8")))
    (line,) = files.pop("web/shell/modes.py").splitlines(keepends=True)
    (new_folder,) = {(folder / name).parent for name in files}
    new_folder.mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, "utf-8")
    table = folder / "web/shell/modes.py"
    table.write_text(
        table.read_text("utf-8").replace("\n)\n# fmt: on", f"\n{line})\n# fmt: on"), "utf-8"
    )
    return folder
