"""Finding the program that an option names, and starting it as a child process."""

import contextlib
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from engine.errors import InputError, located, quoted
from engine.formats import archives
from engine.formats.foreign import SOURCE_SUFFIXES
from engine.formats.text import MAX_ZIP_BYTES, File, decode, listed_briefly
from engine.lab.programs import built_in, file_text, main_file, unpacking
from engine.lab.programs.bundle import NO_CODE, Bundle, is_python
from engine.lab.programs.languages import is_code, is_compiled, is_header
from engine.lab.programs.project import root_of
from engine.lab.programs.unpacking import Unpacked
from engine.messages import listed
from nobrakes import console
from nobrakes.files import DATA, read_file, write_whole
from nobrakes.harness.seeding import HASH_SEED
from nobrakes.mouse import folders

MICE = DATA / built_in.FOLDER
LAUNCHER = Path(__file__).with_name("launch.py")
FOLDERS_UP = 3  # A file's own API.py is sought this many folders above it.
NOT_SOURCE = "it is not Python, C or C++ source; to run it, give its command to --run"


class ProcessStart(NamedTuple):
    command: str | tuple[str, ...]  # a string is the user's own line for the shell
    folder: Path | None
    environment: dict[str, str]

    @property
    def is_python(self) -> bool:
        return not isinstance(self.command, str)


class Launchable(NamedTuple):
    name: str
    source: str | Path | Bundle  # a line for the shell, a Python file where it lies, or files
    # whether one file was given, so that any others were only found beside it
    is_lone_file: bool = False

    @property
    def is_compiled(self) -> bool:
        return isinstance(self.source, Bundle) and is_compiled(self.source.main)

    @contextlib.contextmanager
    def start(self, seed: int | None, tells_places: bool) -> Iterator[ProcessStart]:
        environment = {} if seed is None else {"PYTHONHASHSEED": HASH_SEED}
        if isinstance(self.source, str):
            yield ProcessStart(self.source, None, environment)
            return
        with _on_disk(self.source) as (root, main, api_folder):
            # Unbuffered, so that a program which never flushes still cannot wait for ever.
            python = sys.executable, "-B", "-u", "-X", "utf8"
            seed_text, places_text = "" if seed is None else str(seed), "1" if tells_places else ""
            arguments = str(LAUNCHER), str(root), main, str(api_folder), seed_text, places_text
            yield ProcessStart((*python, *arguments), (root / main).parent, environment)

    def code(self) -> Unpacked:
        """Returns the program with the files that it needs in the sandbox."""
        if isinstance(self.source, Path):
            root = _root_of(self.source)
            main = self.source.relative_to(root).as_posix()
            # A file to run need not be named as Python files are.
            name = main if is_python(main) else f"{main}.py"
            files = {name: read_file(self.source)} | dict(folders.used_by(root, self.source))
            unpacked = unpacking.unpack(list(files.items()))
            return unpacked.running(main_file.called([name], unpacked.bundle.files))
        return Unpacked(
            NO_CODE if isinstance(self.source, str) else self.source, (), main_file.NO_MAINS
        )

    def own_code(self) -> Bundle:
        """Returns the code to look for slips in. A program that is too big to gather still runs."""
        try:
            return self.code().bundle
        except InputError:
            return NO_CODE

    def code_to_share(self) -> Bundle:
        """Returns the code for a recording, without data that was not given and may be private."""
        code = self.code()
        if self.is_lone_file:
            files = {name: data for name, data in code.bundle.files.items() if is_code(name)}
            code = code._replace(bundle=code.bundle._replace(files=files))
        return code.small_enough_to_save().bundle


def built_in_named(name: str) -> Launchable:
    return Launchable(name, MICE / built_in.files_of(name)[0])


def shell(command: str) -> Launchable:
    if not command.strip():
        raise InputError("--run needs a command")
    return Launchable(command, command)


def at(path: Path, mains: Sequence[str]) -> Launchable:
    """Finds the program in a source file, a folder or a zip. `mains` are the values of --main."""
    with located(str(path)):
        if path.is_dir():
            return Launchable(path.resolve().name, _bundle(folders.files_in(path), mains))
        content = read_file(path, MAX_ZIP_BYTES)
        if archives.is_zip(content):
            return Launchable(
                path.stem, _bundle(archives.unpack(content, with_folders=True), mains)
            )
        if is_header(path.name):
            raise InputError("it is a header; give the source that has main(), or their folder")
        is_foreign = path.suffix.lower() in SOURCE_SUFFIXES and not is_compiled(path.name)
        if is_foreign or "\0" in decode(content):
            raise InputError(NOT_SOURCE)
        if mains:
            raise InputError("it is one file; --main is for a folder, a zip or a class")
        if is_compiled(path.name):
            files = folders.needed_by(path.resolve())
            code = unpacking.unpack(files).running(files[0][0]).bundle
            return Launchable(path.stem, code, is_lone_file=True)
        program = Launchable(path.stem, path.resolve(), is_lone_file=True)
        # Python would refuse the file's encoding, so a converted copy is run instead.
        if not content.endswith(file_text.as_saved(path.name, content)):
            return program._replace(source=program.code().bundle)
        return program


def _bundle(files: Sequence[File], mains: Sequence[str]) -> Bundle:
    program = unpacking.unpack(files)
    main = main_file.called(mains, program.bundle.files)
    if mains and main is None:
        raise InputError(f"it has no one source file called {listed(mains, 'or')}")
    bundle, left_out, candidates = program.running(main)
    if candidates.is_in_doubt:
        names = [name.removeprefix(root_of(bundle)) for name in candidates.paths]
        raise InputError(f"it is not clear whether to run {listed(names, 'or')}; say with --main")
    if len(candidates.paths) > 1 and not mains:
        console.note(f"running {bundle.main}, not {listed_briefly(candidates.paths[1:])}")
    if left_out:
        console.note(f"left out {listed_briefly(left_out)}")
    return bundle


def _root_of(script: Path) -> Path:
    with_api = (f for f in script.parents[: FOLDERS_UP + 1] if (f / built_in.API).is_file())
    return next(with_api, script.parent)


@contextlib.contextmanager
def _on_disk(source: Path | Bundle) -> Iterator[tuple[Path, str, Path]]:
    """Yields the program's top folder, its main file within that, and the folder of our API.py.

    Each run of a bundle has a copy of its own, so that none sees the files of another.
    """
    if isinstance(source, Path):
        root = _root_of(source)
        yield root, source.relative_to(root).as_posix(), MICE
        return
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        root, api_folder = Path(name).resolve() / "program", Path(name).resolve() / "api"
        write_whole(api_folder / built_in.API, (MICE / built_in.API).read_bytes())
        for path, data in source.files.items():
            try:
                # This raises if the path leads out of the folder, as C: would on Windows.
                (root / path).resolve().relative_to(root)
                write_whole(root / path, data)
            except (OSError, ValueError):
                raise InputError(f"{quoted(path)} cannot be unpacked under that name") from None
        yield root, source.main, api_folder
