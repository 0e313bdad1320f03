"""Opening a program, and changing its files."""

from collections.abc import Sequence

from engine.formats.text import listed_briefly
from engine.lab.programs.bundle import Program
from engine.messages import msg, plural, sentences
from web.shell.words import Question

NAME_IS_TAKEN = msg("Give it a name, and one that no other program has.")
NO_CODE = msg("This recording has no code in it. Choose a program, or record yours again.")
CANNOT_EDIT = msg(
    "This file is not text, so it cannot be edited here. Press the program’s name to replace it."
)
WHICH_FILE = msg("Which file is the one to run?")
RUNS_FIRST = msg("runs first")
BUILT_IN = msg("Built in")
NEW_NAME = "new mouse"  # A name is saved, so it is the same in every language.
NEW_SOURCE = """import API

# Type "API." to see all that a mouse can do.
while not API.wallFront():
    API.moveForward()
"""
COMMANDS_COPIED = msg("Copied. Paste it into a terminal, in the program’s top folder.")


def file_count(program: Program) -> str:
    return plural("{count} file", "{count} files", len(program.bundle.files))


def as_compared(program: Program) -> str:
    return msg("{name} (as compared)", name=program.name)


def as_recorded(program: Program) -> str:
    return msg("{name} (as recorded)", name=program.name)


def opened(program: Program, main: str) -> str:
    return sentences(msg("Opened {name}.", name=program.name), will_run(main))


def will_run(main: str) -> str:
    return msg("{file} runs only when you press Run.", file=main)


def left_out(names: Sequence[str]) -> list[str]:
    """Returns one sentence, or none."""
    return [msg("Left out {names}.", names=listed_briefly(names))] if names else []


def which_file(program: Program, likeliest: str) -> str:
    return msg(
        "Opened {name}, but more than one of its files could be the mouse. "
        "Until you choose, it is {file}. Press the program’s name to change that.",
        name=program.name,
        file=likeliest,
    )


def not_text(data: bytes) -> str:
    return plural(
        "# This file has {count:,} byte that is not text. It is kept as it is.",
        "# This file has {count:,} bytes that are not text. It is kept as it is.",
        len(data),
    )


def opened_into(program: Program, names: Sequence[str]) -> str:
    return msg("Opened {files} in {name}.", files=listed_briefly(names), name=program.name)


def offer(count: int) -> str:
    return plural("It came with {count} maze.", "It came with {count} mazes.", count)


def delete(program: Program) -> Question:
    text = msg("Its files cannot be brought back. Save it as a zip first if you may want them.")
    return Question(msg("Delete {name}?", name=program.name), text, msg("Delete for good"))


def delete_file(name: str) -> Question:
    return Question(
        msg("Delete {name}?", name=name), msg("It cannot be brought back."), msg("Delete for good")
    )


def replace(program: Program, names: Sequence[str]) -> Question:
    text = msg(
        "What {name} has there now cannot be brought back. "
        "To open it as a new program instead, choose a built-in program first.",
        name=program.name,
    )
    return Question(msg("Replace {files}?", files=listed_briefly(names)), text, msg("Replace"))


def other_language(name: str) -> str:
    return msg(
        "This mouse is written in {language}, and the page runs only Python, C and C++. In a "
        "terminal in its top folder, this runs it on the maze in view, and opens the run in the "
        "debugger.",
        language=name,
    )
