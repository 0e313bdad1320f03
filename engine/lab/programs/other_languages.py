"""Mice that only a terminal can run: telling their language, and the commands that play them."""

import posixpath
import re
import shlex
from collections.abc import Sequence
from typing import NamedTuple

from engine.formats import foreign
from engine.formats.text import MAX_INPUT_BYTES, File, decode
from engine.maze import formats


class Language(NamedTuple):
    name: str
    suffixes: tuple[str, ...]
    sign: str  # a pattern that recognises the language in pasted text
    start: str  # a pattern that recognises the file to run
    build: str
    run: str


_PYTHON = r"(?m)^(?:def \w+\(|import API\s*$|from API import)"
_C_MAIN = r"\bmain\s*\("
LANGUAGES = (
    Language(
        "C++",
        (".cpp", ".cc", ".cxx"),
        r"#include\s*<\w+>|\w::\w",
        _C_MAIN,
        "g++ -O2 -o mouse {files}",
        "./mouse",
    ),
    Language("C", (".c",), r"#include\s*[<\"]", _C_MAIN, "gcc -O2 -o mouse {files} -lm", "./mouse"),
    Language(
        "Java",
        (".java",),
        r"\bstatic\s+void\s+main\b",
        r"\bstatic\s+void\s+main\b",
        "javac -d classes {files}",
        "java -cp classes {module}",
    ),
    Language(
        "JavaScript",
        (".js", ".mjs", ".cjs"),
        r"\brequire\(|\bconsole\.\w+\(|(?m:^\s*(?:function \w+\(|const \w+ =))",
        r"(?m)^main\(\)",
        "",
        "node {main}",
    ),
)


class Recipe(NamedTuple):
    name: str  # the language's name
    build: str  # empty if there is nothing to build
    run: str

    def commands(self, maze: str) -> str:
        watch = f"nobrakes mouse {maze} --run {shlex.quote(self.run)} --watch"
        return "\n".join(filter(None, (self.build, watch)))


def of_mouse(files: Sequence[File]) -> Recipe | None:
    """Returns how to run the files, if they are a mouse in one of these languages.

    Pasted text is a file with no name.
    """
    for language in LANGUAGES:
        sources = _sources(language, files)
        if sources and language is LANGUAGES[0]:  # A C++ compiler takes C too.
            sources |= _sources(LANGUAGES[1], [file for file in files if file[0]])
        if any(foreign.speaks_the_protocol(t) and not _is_maze(t) for t in sources.values()):
            return _recipe(language, sources, [name for name, _ in files])
    return None


def _sources(language: Language, files: Sequence[File]) -> dict[str, str]:
    sources = {}
    for name, content in files:
        if name.lower().endswith(language.suffixes):
            sources[name] = decode(content[:MAX_INPUT_BYTES])
        elif not name and not re.search(_PYTHON, text := decode(content[:MAX_INPUT_BYTES])):
            sources |= (
                {f"Main{language.suffixes[0]}": text} if re.search(language.sign, text) else {}
            )
    return sources


def _is_maze(text: str) -> bool:
    return not foreign.is_surely_a_mouse(text) and formats.is_in(text)


def _recipe(language: Language, sources: dict[str, str], others: list[str]) -> Recipe:
    """Works out the commands, which are to be run in the folder that holds all of the program."""
    root = posixpath.commonpath([posixpath.dirname(name) for name in (*sources, *others)])
    starts = [name for name, text in sources.items() if re.search(language.start, text)]
    main = min(starts or sources, key=lambda n: ("main." not in n.lower(), "api." in n.lower(), n))
    file, text = main.rpartition("/")[2], sources[main]

    def path(name: str) -> str:
        return _argument(name.removeprefix(root).lstrip("/") or ".")

    files = [path(name) for name in sources if name == main or name not in starts]
    if len(sources) == 1 and re.search(r'#include\s*"API\.h"|\bAPI\.\w+\(', text):
        files = [f"*.{file.rpartition('.')[2]}"]  # It was opened without its API.
    folders = {posixpath.dirname(name) for name in others if name.endswith((".h", ".hpp"))}
    includes = [f"-I{path(folder)}" for folder in sorted(folders - {posixpath.dirname(main)})]
    package = re.search(r"(?m)^package\s+([\w.]+)\s*;", text)
    module = ".".join((*(package.groups() if package else ()), file.rpartition(".")[0]))
    fields = {"files": " ".join(includes + files), "main": path(main), "module": _argument(module)}
    return Recipe(language.name, language.build.format(**fields), language.run.format(**fields))


def _argument(name: str) -> str:
    return shlex.quote(f"./{name}" if name.startswith(("-", "@")) else name)
