"""The site's files, as `web/loader/files.js` holds them. A failed download raises JsException."""

from typing import Any

from js import document, siteFiles

EDITOR, LIBRARY = "editor.zip", "library.zip"


async def array(ending: str) -> Any:
    """Returns a file as a Uint8Array, given the end of its path. The page shows the progress."""
    return await siteFiles.want(siteFiles.pathOf(ending))


async def read(name: str) -> bytes:
    return bytes((await array(name)).to_bytes())


async def served(name: str) -> bytes | None:
    response = await siteFiles.fetchFromServer(name)
    return bytes((await response.arrayBuffer()).to_bytes()) if response.ok else None


async def single_file() -> Any:
    """Returns the whole game in one file, as a Blob."""
    return await siteFiles.wantSingleFile()


def if_arrived(name: str) -> bytes | None:
    content = siteFiles.arrived(name)
    return None if content is None else bytes(content.to_bytes())


def is_outdated() -> bool:
    return bool(document.body.hasAttribute("data-outdated"))


def compiled_python() -> Any:
    """Returns the WebAssembly.Module that the page itself runs on."""
    return siteFiles.wasm
