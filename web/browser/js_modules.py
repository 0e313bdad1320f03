"""Importing JavaScript packages from a zip, with no bundler and no server to ask."""

import io
import re
import zipfile
from collections.abc import Sequence
from functools import cache
from typing import Any

from js import URL, Blob
from pyodide.ffi import to_js
from pyscript import js_import

_IMPORT = re.compile(r"^((?:import|export) .* from )'([^']+)';$", re.MULTILINE)


async def imported(data: bytes, names: Sequence[str]) -> list[Any]:
    """The zip holds `NAME.js` for each of the names, and for each module that they import."""

    @cache
    def address(name: str) -> str:
        source = archive.read(f"{name}.js").decode()
        linked = _IMPORT.sub(lambda line: f"{line[1]}'{address(line[2])}';", source)
        return str(URL.createObjectURL(Blob.new(to_js([linked]), type="text/javascript")))

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        addresses = [address(name) for name in names]
    return list(await js_import(*addresses))
