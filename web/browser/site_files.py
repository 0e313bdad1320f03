"""The site's files, as the loader holds them."""

import js

EDITOR = "editor.zip"


async def read(name: str) -> bytes:
    return bytes((await (await js.fetch(name)).arrayBuffer()).to_bytes())
