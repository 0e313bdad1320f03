"""Building and serving the page."""

from typing import TypeAlias

Files: TypeAlias = dict[str, bytes]  # by path, with forward slashes
