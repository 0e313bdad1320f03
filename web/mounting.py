"""Making a wing's zip importable, on the page and in a worker alike."""

import sys

import engine
import web


def mount(archive: str) -> None:
    """The zip holds the wing's folders in `engine` and in `web`.

    It also holds any standard modules that only this wing imports.
    """
    sys.path.append(archive)
    for package in (engine, web):
        package.__path__.append(f"{archive}/{package.__name__}")
