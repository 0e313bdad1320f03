"""Moves and tracks, packed for the saves. They repeat so much that they shrink well."""

import base64
import zlib

from engine.errors import InputError
from engine.formats.text import MAX_ZIP_BYTES
from engine.messages import msg


def packed(text: str) -> str:
    return base64.b64encode(zlib.compress(text.encode(errors="replace"))).decode()


def unpacked(stored: str) -> str:
    unpacker = zlib.decompressobj()
    try:
        text = unpacker.decompress(base64.b64decode(stored), MAX_ZIP_BYTES).decode()
    except (ValueError, zlib.error):
        raise InputError(msg("its moves are damaged")) from None
    if not unpacker.eof:
        raise InputError(msg("its moves are damaged"))
    return text
