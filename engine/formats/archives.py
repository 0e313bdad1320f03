"""Zip files: opening those that users bring, within limits, and making our own."""

import io
import re
import struct
import zipfile
import zlib
from collections.abc import Iterable, Mapping, Sequence

from engine.errors import InputError, located, quoted
from engine.formats import foreign
from engine.formats.text import MAX_ZIP_BYTES, File
from engine.messages import msg

MAX_UNPACKED_BYTES = 30_000_000
MAX_FILES = 6000
LONGEST_PATH = 1000
# Folders of packages that were installed beside a program, and are no part of it
INSTALLED = ("venv", "site-packages", "node_modules")

_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_ENTRY = b"PK\x01\x02"
_UTF8_FLAG = 0x800
# `surrogateescape` turns a byte that is not UTF-8 into one of these.
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_OFFICE_PARTS = ("[Content_Types].xml", "mimetype")
# The other methods unpack without limit.
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    struct.error,
    EOFError,
    OverflowError,
    RuntimeError,
    ValueError,
)


def is_zip(data: str | bytes) -> bool:
    return isinstance(data, bytes) and data.startswith(_SIGNATURES)


def with_zip_suffix(file: File) -> File:
    """A zip that is opened by itself is one whatever it is called."""
    name, data = file
    return (f"{name}.zip", data) if is_zip(data) and not name.lower().endswith(".zip") else file


def expanded(files: Iterable[File]) -> list[File]:
    """The files, with each zip's contents in its place. The limits hold for them all together."""
    contents: list[File] = []
    for name, data in files:
        if isinstance(data, bytes) and is_zip(data):
            with located(name):
                contents += unpack(data)
            check_total(contents)
        else:
            contents.append((name, data))
    check_total(contents)
    return contents


def expanded_where_sound(files: Iterable[File]) -> list[File]:
    """For a first look: a zip that cannot be opened stays as it is."""
    contents: list[File] = []
    for file in files:
        try:
            if is_zip(file[1]):
                check_total(contents)
            contents += expanded([file])
        except InputError:
            contents.append(file)
    return contents


def without_folders(files: Iterable[File]) -> list[File]:
    """A folder is given as an empty file whose name ends in a slash."""
    return [file for file in files if not file[0].endswith("/")]


def check_total(files: Sequence[File]) -> None:
    if len(files) > MAX_FILES or sum(len(content) for _, content in files) > MAX_UNPACKED_BYTES:
        raise InputError(
            msg(
                "Open {files:,} files or {megabytes} MB at a time.",
                files=MAX_FILES,
                megabytes=MAX_UNPACKED_BYTES // 1000000,
            )
        )


def unpack(data: bytes, *, with_folders: bool = False) -> list[tuple[str, bytes]]:
    """Each file's path and bytes, in order of path. Hidden and system files are not read.

    `with_folders` adds an empty entry for each folder, and for each `hidden_part`.
    """
    if len(data) > MAX_ZIP_BYTES:
        raise InputError(msg("a zip may be {limit} MB at most", limit=MAX_ZIP_BYTES // 1000000))
    if data.count(_ENTRY) > 2 * MAX_FILES:  # Folders have entries too.
        raise InputError(msg("a zip may hold {limit:,} files at most", limit=MAX_FILES))
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            slash = "/" if with_folders else ""
            paths = _paths(archive.infolist())
            entries = [e for e, path in paths.items() if is_wanted(path.removesuffix(slash))]
            if any(name in archive.namelist() for name in _OFFICE_PARTS):
                raise InputError(foreign.OFFICE)
            _check(entries)
            files = [(paths[e], archive.open(e).read(e.file_size)) for e in entries]
            hidden = set(map(hidden_part, paths.values())) if with_folders else set()
            return sorted(files + [(name, b"") for name in hidden if 0 < len(name) <= LONGEST_PATH])
    except InputError:
        raise
    except _FAULTS:
        raise InputError(msg("the zip is damaged, cut short or locked with a password")) from None


def _check(entries: list[zipfile.ZipInfo]) -> None:
    if not 0 < len(entries) <= MAX_FILES:
        raise InputError(
            msg(
                "a zip must hold 1 to {limit:,} files, not {count:,}",
                limit=MAX_FILES,
                count=len(entries),
            )
        )
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
        raise InputError(
            msg(
                "it unpacks to more than the limit of {limit} MB",
                limit=MAX_UNPACKED_BYTES // 1000000,
            )
        )
    for entry in entries:
        if len(entry.filename) > LONGEST_PATH:
            raise InputError(
                msg("a path in a zip may have {limit:,} characters at most", limit=LONGEST_PATH)
            )
        if entry.compress_type not in _BOUNDED_METHODS:
            raise InputError(
                msg("{name} is packed in an unusual way; zip it again", name=quoted(entry.filename))
            )


def _paths(entries: list[zipfile.ZipInfo]) -> dict[zipfile.ZipInfo, str]:
    """Some Windows programs put backslashes between folders. In a Japanese name that is not UTF-8,
    the same byte may be half of a character, so that such a name is divided only if others are.
    """
    names = {entry: _name(entry) for entry in entries}
    uses_backslashes = any(re.search(r"[ -~]\\", name) for name in names.values())
    uses_slashes = any("/" in name for name in names.values())
    paths = {}
    for entry, name in names.items():
        is_part_of_character = _STRAY_BYTE.search(name) and (uses_slashes or not uses_backslashes)
        path = name.replace("\\", "%5C" if is_part_of_character else "/")
        paths[entry] = legible(path).lstrip("/").removeprefix("./")
    return paths


def _name(entry: zipfile.ZipInfo) -> str:
    """macOS and Info-ZIP write UTF-8 without saying so, and `zipfile` then reads it as cp437."""
    name = entry.orig_filename.partition("\0")[0]
    if entry.flag_bits & _UTF8_FLAG:
        return name
    return name.encode("cp437").decode(errors="surrogateescape")


def legible(path: str) -> str:
    """With each byte that is not UTF-8 spelt as in a web address, so that no two names merge."""
    return _STRAY_BYTE.sub(lambda byte: f"%{ord(byte[0]) & 0xFF:02X}", path)


def is_wanted(path: str) -> bool:
    parts = path.split("/")
    return all(part and not part.startswith((".", "__MACOSX", "__pycache__")) for part in parts)


def top_of(path: str) -> str:
    """Returns a path's outermost folder with its slash, or the file itself if it is in none."""
    folder, slash, _ = path.partition("/")
    return folder + slash


def hidden_part(path: str) -> str:
    """The path as far as its first hidden name, written as a folder, so that it can be named.

    Empty if it has none, or if that is one of the files that macOS puts beside others.
    """
    parts = path.split("/")
    for depth, part in enumerate(parts):
        if not is_wanted(part):
            is_own = part.startswith(".") and not part.startswith(("._", "..", ".DS_Store"))
            return "/".join(parts[: depth + 1]) + "/" if is_own else ""
    return ""


def zipped(files: Mapping[str, bytes], compression: int = zipfile.ZIP_DEFLATED) -> bytes:
    """A zip that is the same, byte for byte, whenever its contents are."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), data, compression)
    return buffer.getvalue()
