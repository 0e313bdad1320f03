"""Building and serving the page."""

import io
import zipfile

from nobrakes.runtime import Files

__all__ = ["Files", "unzipped"]


def unzipped(data: bytes) -> Files:
    """All of a zip that we made or pinned. Users' zips go through `engine.archives`."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
