"""Reading a file or a link as a game, as tests and benchmarks want it."""

from engine.files import sources


def read_source(source, resource, expected=""):
    """A file that leaves a question open is refused."""
    return sources.read(source, resource, expected).settled()
