"""Reading the files and folders that a player chooses or drops."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from typing import Any

from pyodide.ffi import JsException, create_once_callable

from engine.errors import InputError
from engine.formats.archives import INSTALLED, MAX_FILES, hidden_part, is_wanted
from engine.formats.text import MAX_ZIP_BYTES, File
from engine.saves import backup
from web.shell import words

BYTES_READ = MAX_ZIP_BYTES + 1  # This is enough for a reader to refuse a file.
BYTES_READ_IN_ALL = 5 * MAX_ZIP_BYTES
MOST_FILES = 5 * MAX_FILES


async def read(sources: Iterable[Any]) -> list[File]:
    """A source is a File, or a dropped folder's entry. A folder gives a name ending in a slash."""
    found: list[tuple[str, Any]] = []
    size = 0
    for source in sources:
        async for path, file in _files(source):
            if file or (path, None) not in found[-1:]:
                found.append((path, file))
            size += min(file.size, BYTES_READ) if file else 0
            if size > BYTES_READ_IN_ALL or len(found) > MOST_FILES:
                raise InputError(words.FILES_TOO_LARGE)
    files: list[File] = [(path, await _content(file, BYTES_READ)) for path, file in found]
    if files and len(files[0][1]) == BYTES_READ and backup.is_backup(files[0][1]):
        path, file = found[0]  # Only an export may be larger than that.
        if file.size > backup.MAX_BYTES:
            raise InputError(words.FILES_TOO_LARGE)
        return [(path, await _content(file, backup.MAX_BYTES))]
    return files


async def _files(source: Any) -> AsyncIterator[tuple[str, Any]]:
    if not hasattr(source, "isDirectory"):
        if not (path := source.webkitRelativePath):
            yield source.name, source
        elif is_wanted(path):
            folder = _installed_folder(path)
            yield (folder, None) if folder else (path, source)
        elif hidden := _installed_folder(path) or hidden_part(path):
            yield hidden, None
    elif is_wanted(path := source.fullPath.strip("/")):
        if not source.isDirectory:
            yield path, await _answer(source.file)
            return
        yield f"{path}/", None
        if _installed_folder(f"{path}/"):
            return
        reader = source.createReader()
        while entries := await _answer(reader.readEntries):
            for entry in entries:
                async for file in _files(entry):
                    yield file
    elif hidden := hidden_part(path):
        yield hidden, None


def _installed_folder(path: str) -> str:
    """Returns the folder of installed packages that a file is in, if any. Such files go unread."""
    parts = path.split("/")
    depth = next((n for n in range(1, len(parts) - 1) if parts[n] in INSTALLED), None)
    return "" if depth is None else "/".join(parts[: depth + 1]) + "/"


async def _answer(ask: Callable[[Any, Any], object]) -> Any:
    """Returns what is passed to the first of two callbacks, or None if the second is called."""
    answer: asyncio.Future[Any] = asyncio.Future()
    ask(*map(create_once_callable, (answer.set_result, lambda _: answer.set_result(None))))
    return await answer


async def _content(file: Any, most: int) -> bytes:
    try:
        return bytes((await file.slice(0, most).arrayBuffer()).to_bytes()) if file else b""
    except JsException:  # The file has gone.
        return b""
