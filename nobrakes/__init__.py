"""The `nobrakes` command. Its interface is the command line; nothing here is for importing."""

__version__ = "2.0.0"
