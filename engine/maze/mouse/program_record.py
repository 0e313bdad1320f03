"""A user's program as text for the saves, and back. Its name is the key that it is saved under."""

from engine.errors import InputError
from engine.maze.mouse.bundle import Bundle, Program
from engine.seeded_random import SeededRandom
from engine.shapes import shaped
from engine.versions import JsonFormat, Record, Version


def write(program: Program) -> str:
    return FORMAT.as_text(program)


def read(name: str, text: str) -> Program:
    """One that was saved without an ID is known by the name that it had then."""
    program = FORMAT.from_text(text)
    return Program(program.id or name, name, program.bundle)


def new_id(random: SeededRandom) -> str:
    return f"{random.seed():012x}"


def _write_1(program: Program) -> Record:
    return {"id": program.id, "main": program.bundle.main, "files": program.bundle.files}


def _read_1(record: Record) -> Program:
    bundle = shaped(Bundle, [record["main"], record["files"]])
    if bundle.main not in bundle.files:
        raise InputError("the program lacks its main file")
    return Program(shaped(str, record.get("id", "")), "", bundle)


FORMAT = JsonFormat("the program", (Version(_read_1, _write_1),))
