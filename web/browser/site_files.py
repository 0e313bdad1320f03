"""The site's files, as `web/loader/files.js` holds them. A failed download raises JsException."""

from typing import Any

from js import document, siteFiles

EDITOR, LIBRARY, QR_CODE = "editor.zip", "library.zip", "qr-code.zip"


async def array(ending: str) -> Any:
    """Returns a file as a Uint8Array, given the end of its path. The page shows the progress."""
    return await siteFiles.want(siteFiles.pathOf(ending))


async def read(name: str) -> bytes:
    return bytes((await array(name)).to_bytes())


async def served(name: str) -> bytes | None:
    response = await siteFiles.fetchFromServer(name)
    return bytes((await response.arrayBuffer()).to_bytes()) if response.ok else None


async def date_and_age(home: str, unique: int) -> tuple[str, str]:
    """Returns those two headers of a fresh response from the page's host, or "" for each."""
    # The query takes the request past the service worker, and past most caches.
    response = await _head(f"{home}?clock={unique}")
    if not response.ok:
        return "", ""
    if _header(response, "Age") not in ("", "0"):
        # This cache ignores queries. It cannot hold a name that nobody has asked for, though, and
        # "Not found" has a date too.
        response = await _head(f"clock-{unique}")
    return _header(response, "Date"), _header(response, "Age")


async def _head(address: str) -> Any:
    return await siteFiles.fetchFromServer(address, method="HEAD", cache="no-store")


def _header(response: Any, name: str) -> str:
    return str(response.headers.get(name) or "")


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
