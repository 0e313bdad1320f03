"""Reading the files that the site is made from."""

from pathlib import Path

from nobrakes.files import DATA
from nobrakes.site import Files


def tree(folder: Path, pattern: str = "*") -> Files:
    paths = (path for path in folder.rglob(pattern) if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder.parent).as_posix(): path.read_bytes() for path in paths}


def text(name: str) -> str:
    return (DATA / name).read_text(encoding="utf-8")


def in_web(pattern: str) -> list[str]:
    """A wing's own files come before those of its modes."""
    return sorted(tree(DATA / "web", pattern), key=lambda path: (path.count("/"), path))
