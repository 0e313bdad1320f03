"""Importing CodeMirror's packages from a zip, with no bundler and no server to ask."""

import io
import re
import zipfile
from functools import cache
from typing import Any, NamedTuple

from js import URL, Blob, Object
from pyodide.ffi import to_js
from pyscript import js_import

_IMPORT = re.compile(r"^((?:import|export) .* from )'([^']+)';$", re.MULTILINE)


PACKAGES = (
    "@codemirror/autocomplete",
    "@codemirror/commands",
    "@lezer/highlight",
    "@codemirror/language",
    "@codemirror/lang-python",
    "@codemirror/search",
    "@codemirror/state",
    "@codemirror/view",
)


class CodeMirror(NamedTuple):
    """The modules of `PACKAGES`, in the same order."""

    autocomplete: Any
    commands: Any
    highlight: Any
    language: Any
    python: Any
    search: Any
    state: Any
    view: Any


def as_js(value: object) -> Any:
    return to_js(value, dict_converter=Object.fromEntries)


async def import_code_mirror(data: bytes) -> CodeMirror:
    """The zip holds `NAME.js` for each of the packages, and for each that they import."""

    @cache
    def address(name: str) -> str:
        source = archive.read(f"{name}.js").decode()
        linked = _IMPORT.sub(lambda line: f"{line[1]}'{address(line[2])}';", source)
        return str(URL.createObjectURL(Blob.new(to_js([linked]), type="text/javascript")))

    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        addresses = [address(name) for name in PACKAGES]
    return CodeMirror(*await js_import(*addresses))
