"""The submissions in a class's folder or zip, made ready to run."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from engine import archives
from engine.errors import InputError, located
from engine.maze.mouse import submissions
from engine.maze.mouse.bundle import INSTALLED
from engine.maze.mouse.programs import API
from engine.text import MAX_ZIP_BYTES, File, listed
from nobrakes import console
from nobrakes.files import read_file, write_whole
from nobrakes.mouse import programs
from nobrakes.mouse.programs import Program

MOST_FILES = 50_000
MOST_BYTES = 1_000_000_000


class Refused(NamedTuple):
    """A submission with nothing to run."""

    name: str
    error: str


def entrants(paths: Sequence[Path], scratch: Path) -> list[Program | Refused]:
    api_folder = scratch / "api"  # without the built-in mice, which are beside our API.py
    write_whole(api_folder / API, (programs.MICE / API).read_bytes())
    handed_in = [submission for path in paths for submission in _submissions(path)]
    return [_entrant(each, scratch / str(n), api_folder) for n, each in enumerate(handed_in)]


def _submissions(path: Path) -> list[submissions.Submission]:
    with located(str(path)):
        roster = submissions.roster([*_files_in(path)] if path.is_dir() else [_zip_at(path)])
    if roster.left_out:
        console.note(f"{path}: left out, as no program: {listed(roster.left_out)}")
    return roster.submissions


def _entrant(work: submissions.Submission, folder: Path, api_folder: Path) -> Program | Refused:
    try:
        files = work.unpacked()
        program = programs.unpacked(work.name, files, submissions.code_in(files), folder)
    except InputError as error:
        return Refused(work.name, str(error))
    return program._replace(api_folder=api_folder)


def _zip_at(path: Path) -> File:
    content = read_file(path, MAX_ZIP_BYTES)
    if len(content) > MAX_ZIP_BYTES:
        raise InputError(
            f"it is over {MAX_ZIP_BYTES // 1_000_000} MB; unpack it, and give the folder"
        )
    if not archives.is_zip(content):
        raise InputError("--class takes a folder or a zip; for one program, use --program")
    return path.name, content


def _files_in(top: Path) -> Iterator[File]:
    count = size = 0
    for name, folders, files in os.walk(top):
        folder = Path(name)
        folders[:] = sorted(f for f in folders if archives.is_wanted(f) and f not in INSTALLED)
        yield from ((f"{(folder / f).relative_to(top).as_posix()}/", b"") for f in folders)
        for path in (folder / file for file in sorted(files) if archives.is_wanted(file)):
            is_readable = path.is_file() and os.access(path, os.R_OK)
            content = read_file(path, MAX_ZIP_BYTES) if is_readable else b""
            count, size = count + 1, size + len(content)
            if count > MOST_FILES or size > MOST_BYTES:
                raise InputError(f"a class's folder may hold {MOST_FILES:,} files and 1 GB at most")
            yield path.relative_to(top).as_posix(), content
