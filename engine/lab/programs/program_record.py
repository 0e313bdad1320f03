"""A user's program as text for the saves, and back. Its name is the key that it is saved under."""

from engine.errors import InputError
from engine.formats.shapes import shaped
from engine.formats.versions import JsonFormat, Record, Version
from engine.lab.programs import bundle_record
from engine.lab.programs.bundle import Bundle, Program
from engine.messages import msg
from engine.seeded_random import SeededRandom


def write(program: Program) -> str:
    return FORMAT.as_text(program)


def read(name: str, text: str) -> Program:
    """Reads a saved program. If it was saved without an ID, its name serves as one."""
    program = FORMAT.from_text(text)
    return Program(program.id or name, name, program.bundle)


def new_id(random: SeededRandom) -> str:
    return f"{random.seed():012x}"


def _write_1(program: Program) -> Record:
    files = bundle_record.write_texts(program.bundle)
    return {"id": program.id, "main": program.bundle.main, "files": files}


def _read_1(record: Record) -> Program:
    return _program(record, bundle_record.read(record["main"], record["files"]))


def _write_2(program: Program) -> Record:
    texts, binary = bundle_record.write(program.bundle)
    return {"id": program.id, "main": program.bundle.main, "files": texts, "binary": binary}


def _read_2(record: Record) -> Program:
    return _program(record, bundle_record.read(record["main"], record["files"], record["binary"]))


def _program(record: Record, bundle: Bundle) -> Program:
    if bundle.main not in bundle.files:
        raise InputError(msg("the program lacks its main file"))
    return Program(shaped(str, record.get("id", "")), "", bundle)


FORMAT = JsonFormat(msg("the program"), (Version(_read_1, _write_1), Version(_read_2, _write_2)))
