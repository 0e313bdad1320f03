"""Reading the files and folders that a player chooses or drops."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterable
from typing import Any

from pyodide.ffi import JsException, create_once_callable

from engine.archives import MAX_FILES, is_wanted
from engine.errors import InputError
from engine.maze.mouse.bundle import INSTALLED
from engine.text import MAX_ZIP_BYTES, File
from web.words import page as words

BYTES_READ = MAX_ZIP_BYTES + 1  # enough for a reader to refuse a file
BYTES_READ_IN_ALL = 5 * MAX_ZIP_BYTES
MOST_FILES = 5 * MAX_FILES


async def read(sources: Iterable[Any]) -> list[File]:
    """Each is a File, or a dropped folder's entry. A folder is an empty file ending in a slash."""
    found, size = [], 0
    for source in sources:
        async for path, file in _files(source):
            found.append((path, file))
            size += min(file.size, BYTES_READ) if file else 0
            if size > BYTES_READ_IN_ALL or len(found) > MOST_FILES:
                raise InputError(words.FILES_TOO_LARGE)
    return [(path, await _content(file)) for path, file in found]


async def _files(source: Any) -> AsyncIterator[tuple[str, Any]]:
    if not hasattr(source, "isDirectory"):
        if not (path := source.webkitRelativePath) or _is_kept(path):
            yield path or source.name, source
    elif _is_kept(path := source.fullPath.strip("/")):
        if not source.isDirectory:
            yield path, await _answer(source.file)
            return
        yield f"{path}/", None
        reader = source.createReader()
        while entries := await _answer(reader.readEntries):
            for entry in entries:
                async for file in _files(entry):
                    yield file


def _is_kept(path: str) -> bool:
    return is_wanted(path) and not {*INSTALLED} & {*path.split("/")[1:]}


async def _answer(ask: Callable[[Any, Any], object]) -> Any:
    """What is passed to the first of two callbacks, or None if the second is called."""
    answer: asyncio.Future[Any] = asyncio.Future()
    ask(*map(create_once_callable, (answer.set_result, lambda _: answer.set_result(None))))
    return await answer


async def _content(file: Any) -> bytes:
    try:
        return bytes((await file.slice(0, BYTES_READ).arrayBuffer()).to_bytes()) if file else b""
    except JsException:  # it has gone
        return b""
