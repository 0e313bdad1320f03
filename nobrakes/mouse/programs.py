"""How to start each kind of mouse program."""

import contextlib
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from engine import archives
from engine.errors import InputError, located, quoted
from engine.foreign import SOURCE_SUFFIXES
from engine.maze.mouse import programs
from engine.maze.mouse.bundle import NO_CODE, Bundle, as_source, bundled, is_imported, is_python
from engine.text import MAX_INPUT_BYTES, MAX_ZIP_BYTES, File, decode
from harness.seeding import HASH_SEED
from nobrakes.files import DATA, read_file, write_whole

MICE = DATA / programs.FOLDER
LAUNCHER = Path(__file__).with_name("launch.py")
FOLDERS_UP = 3  # in which a file's own API.py is sought


class Start(NamedTuple):
    command: str | tuple[str, ...]  # a string is the user's own line for the shell
    folder: Path | None
    environment: dict[str, str]


class Program(NamedTuple):
    name: str
    main: str  # a Python file's path within `root`, or else a line for the shell
    root: Path | None = None
    is_unpacked: bool = False  # then each run has a copy, so that none sees another's files
    api_folder: Path = MICE

    @contextlib.contextmanager
    def start(self, seed: int | None, tells_places: bool) -> Iterator[Start]:
        environment = {} if seed is None else {"PYTHONHASHSEED": HASH_SEED}
        if (root := self.root) is None:
            yield Start(self.main, None, environment)
            return
        with contextlib.ExitStack() as stack:
            if self.is_unpacked:
                root = shutil.copytree(root, stack.enter_context(scratch_folder()) / "program")
            # Unbuffered, so that a program which never flushes still cannot wait for ever.
            python = sys.executable, "-B", "-u", "-X", "utf8"
            given = (
                LAUNCHER,
                root,
                self.main,
                self.api_folder,
                "" if seed is None else seed,
                "1" * tells_places,
            )
            yield Start((*python, *map(str, given)), (root / self.main).parent, environment)

    def code(self) -> Bundle:
        """For a recording. Of a folder that may hold anything, only what the program imports."""
        if self.root is None:
            return NO_CODE
        if self.is_unpacked:
            paths = sorted(path for path in self.root.rglob("*") if path.is_file())
            return bundled([(p.relative_to(self.root).as_posix(), p.read_bytes()) for p in paths])
        return _imported_from(self.root, self.main)


@contextlib.contextmanager
def scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        yield Path(name).resolve()


def chosen(builtin: str | None, file: str | None, command: str | None, scratch: Path) -> Program:
    if builtin is not None:
        return Program(builtin, programs.files_of(builtin)[0], MICE)
    if file is not None:
        with located(file):
            return _in_file(Path(file), scratch)
    if command and command.strip():
        return Program(command, command)
    raise InputError("--run needs a command")


def unpacked(name: str, files: Sequence[File], code: Bundle, folder: Path) -> Program:
    """Its Python files are written as the lab reads them, whatever their encoding."""
    for path, data in files:
        content = code.files[path] if is_python(path) and path in code.files else data
        try:
            (folder / path).resolve().relative_to(folder)  # on Windows, C: would lead out
            write_whole(folder / path, content.encode() if isinstance(content, str) else content)
        except (OSError, ValueError):
            raise InputError(f"{quoted(path)} cannot be unpacked under that name") from None
    return Program(name, code.main, folder, is_unpacked=True)


def _in_file(file: Path, scratch: Path) -> Program:
    content = read_file(file, MAX_ZIP_BYTES)
    if archives.is_zip(content):
        files = archives.unpack(content)
        return unpacked(file.stem, files, bundled(files), scratch)
    if file.suffix.lower() in SOURCE_SUFFIXES or "\0" in decode(content):
        raise InputError("it is not Python; build it, and give its command to --run")
    path = file.resolve()
    with_api = (f for f in path.parents[: FOLDERS_UP + 1] if (f / programs.API).is_file())
    root = next(with_api, path.parent)
    return Program(file.stem, path.relative_to(root).as_posix(), root)


def _imported_from(root: Path, main: str) -> Bundle:
    files: dict[str, str] = {}
    script = root / main
    folders = [folder for folder in script.parents if folder.is_relative_to(root)]
    wanted = [script]
    while wanted and sum(map(len, files.values())) <= MAX_INPUT_BYTES:
        files |= {p.relative_to(root).as_posix(): as_source(read_file(p)) for p in wanted}
        packages = (p for folder in folders for p in folder.glob("[!._]*") if p.is_dir())
        folders += [p for p in packages if p not in folders and is_imported(p.name, files)]
        modules = (path for folder in folders for path in sorted(folder.glob("*.py")))
        new = (path for path in modules if path.relative_to(root).as_posix() not in files)
        wanted = [p for p in new if p.stem == "__init__" or is_imported(p.name, files)]
    return bundled(list(files.items()))._replace(main=main)
