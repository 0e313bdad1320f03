"""The submissions in a class's folders and zips, made ready to run."""

from collections.abc import Sequence
from pathlib import Path

from engine.errors import InputError, located
from engine.formats import archives
from engine.formats.text import MAX_ZIP_BYTES, File, listed, unused_name
from engine.lab.grading import submissions
from engine.lab.grading.submissions import Entrant
from nobrakes import console
from nobrakes.files import read_file
from nobrakes.mouse import folders


def entrants(paths: Sequence[Path], mains: Sequence[str]) -> list[Entrant]:
    """Returns every submission at these paths.

    `mains` are the values of --main, of which a later one overrules an earlier.
    """
    by_name: dict[str, Entrant] = {}
    for path in paths:
        with located(str(path)):
            roster = submissions.roster(_files_at(path))
        if roster.left_out:
            console.note(f"{path}: left out, as no program: {listed(roster.left_out)}")
        for entrant in roster.entrants():
            name = unused_name(entrant.name, by_name)
            by_name[name] = entrant._replace(name=name)
    for name in mains:
        files = {key: entrant.file_called(name) for key, entrant in by_name.items()}
        if not any(files.values()):
            raise InputError(f"--main {name}: no submission has one such Python file")
        by_name |= {key: by_name[key].running(file) for key, file in files.items() if file}
    return list(by_name.values())


def _files_at(path: Path) -> list[File]:
    if path.is_dir():
        files = folders.files_in(path)
        if not submissions.is_one_program(files):
            return files
        # The folder is one student's work, such as work that was handed in late.
        student = archives.legible(path.resolve().name)
        return [(f"{student}/{name}", content) for name, content in files]
    content = read_file(path, MAX_ZIP_BYTES)
    if len(content) > MAX_ZIP_BYTES:
        raise InputError(
            f"it is over {MAX_ZIP_BYTES // 1_000_000} MB; unpack it, and give the folder"
        )
    if not archives.is_zip(content):
        raise InputError("--class takes a folder or a zip; for one program, use --program")
    return [(archives.legible(path.name), content)]
