"""A robot's profile as a TOML file, which a club writes itself."""

import json
import re
import tomllib

from engine.errors import InputError, quoted
from engine.formats import foreign
from engine.formats.text import check_length, clean
from engine.formats.versions import Format, Record, Version
from engine.lab.timing import profiles
from engine.lab.timing.profiles import FIGURES, Profile
from engine.maze.mouse.scoring import figure
from engine.messages import msg

_STRAIGHT_QUOTES = str.maketrans("“”", '""')


def read(content: str | bytes, name: str) -> Profile:
    """Reads a profile. It is called `name` if the file gives it no name of its own."""
    check_length(content)
    foreign.refuse_by_signature(content)
    table = _parsed(clean(content).translate(_STRAIGHT_QUOTES))
    record: Record = {}
    for key, value in table.items():  # a heading, such as [robot], makes no difference
        for inner, given in value.items() if isinstance(value, dict) else [(key, value)]:
            if (known := inner.lower().replace("-", "_")) in record:
                raise InputError(msg("it gives {key} twice", key=quoted(known)))
            record[known] = given
    return FORMAT.version(record.pop("version", 1)).read({"name": name} | record)


def write(profile: Profile) -> str:
    version, record = FORMAT.write(profile)
    name = json.dumps(record.pop("name"), ensure_ascii=False)
    lines = (f"{key} = {figure(value)}  # {FIGURES[key].unit}\n" for key, value in record.items())
    return f"version = {version}\nname = {name}\n{''.join(lines)}"


def _parsed(text: str) -> Record:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        lines, found = text.rstrip().split("\n"), re.search(r"line (\d+)", str(error))
        number = min(int(found[1]), len(lines)) if found else len(lines)
        refusal = msg(
            "line {line}: {text} is not TOML, or is given twice;"
            ' write spin_start = 0.1 or name = "Ours", and put # before any other words',
            line=number,
            text=quoted(lines[number - 1].strip()),
        )
        raise InputError(refusal) from None


def _read_1(record: Record) -> Profile:
    figures = dict(record)
    return profiles.checked(str(figures.pop("name")), figures)


def _write_1(profile: Profile) -> Record:
    return {"name": profile.name} | profile.figures()


FORMAT = Format(msg("the profile"), (Version(_read_1, _write_1),))
