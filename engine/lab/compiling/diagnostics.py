"""What the compiler and the linker said against a program, as plain errors at its lines."""

import re
from collections.abc import Callable, Iterable, Mapping

from engine.lab.compiling import remarks
from engine.lab.compiling.commands import MEMORY_BYTES, PROGRAM, SCRATCH, SUPPORT
from engine.lab.compiling.model import Build, Diagnostic
from engine.lab.compiling.sources import Sources
from engine.lab.compiling.toolchain import ToolResult
from engine.messages import msg, msg_in

TOO_MUCH = msg(
    "The compiler ran out of room. Look for a huge array, or something nested very deeply."
)
TOO_LARGE = msg(
    "Its global and static variables need more than the {size} MB allowed.", size=MEMORY_BYTES >> 20
)
# Translators: It stands for a file's name, after "in".
LIBRARY = msg_in("where a name is defined", "the library")

_NO_JUMPS = msg("There is no `setjmp` or `longjmp` here.")
_NO_PROCESSES = msg("A program cannot start another here.")
_NO_NETWORK = msg("There are no sockets here, nor any network.")
_NO_THREADS = msg("There are no threads here.")
# Each pattern is for the names of functions and of headers alike.
_IMPOSSIBLE = (
    (re.compile(r"_?(?:sig)?(?:set|long)jmp"), _NO_JUMPS),
    (re.compile(r"v?fork|exec[lv][pe]?|popen|pipe|waitpid|(?:sys/wait|spawn)\.h"), _NO_PROCESSES),
    (re.compile(r"socket|gethostbyname|(?:netdb|winsock2?|ws2tcpip)\.h"), _NO_NETWORK),
    (re.compile(r"thrd_create|CreateThread|omp\.h"), _NO_THREADS),
)
_HARDWARE = re.compile(
    r"(?i)(?:.*/)?(?:arduino|wire|spi|eeprom|servo|mbed|freertos|xc|stm32\w*|esp_\w+|cmsis\w*)\.h"
    r"|(?:avr|pico|hardware|driver|freertos|libopencm3|zephyr)/.*"
)
_NOT_FOUND = re.compile(r"'(.*)' file not found")
_UNDECLARED = re.compile(r"use of undeclared identifier '(\w+)'")
_FLAG = re.compile(r" \[-W[\w-]+\]$")
_OTHER_ERROR = re.compile(r"(?m)^(?:wasm-ld: |fatal )?error: (.*)")
_OUR_FOLDERS = re.compile(
    rf"{PROGRAM}|{SUPPORT}include/|/usr/include/(?:c\+\+/v1/|wasm32-wasip1/)?"
)
_SCRATCH_FILE = re.compile(rf"{SCRATCH}(?:\d+\.o|source\.ll|first\.h)(?::\d+)*:? ?")


def of_compiling(failures: Mapping[str, ToolResult], sources: Sources) -> Build:
    """Each failure is filed under its source."""
    for source, failure in failures.items():
        if failure.output.startswith(remarks.TOO_LARGE):
            variable = failure.output.removeprefix(remarks.TOO_LARGE)
            return _of([Diagnostic(*sources.place_of(variable, source, False), 0, TOO_LARGE)])
    output = "".join(each.output for each in failures.values())
    errors = remarks.errors_in(output)
    # Two sources may include the same broken header.
    found = tuple(dict.fromkeys(filter(None, map(_at_own_line, errors))))
    causes = [each.message for each in found] + [_tidy(each.remark.message) for each in errors]
    return _failure(causes[0] if causes else _other_cause(output), _tidy(output), found)


def of_no_main(main: str) -> Build:
    return _of([Diagnostic(main, 1, 0, msg("There is no `main` function in {file}.", file=main))])


def of_linking(output: str, paths: Mapping[str, str], sources: Sources) -> Build:
    """`paths` gives the source of each of the program's objects."""

    def at(symbol: str, objects: Iterable[str], message: str, is_use: bool) -> Diagnostic:
        source = [sources.main, *(paths[each] for each in objects if each in paths)][-1]
        place = sources.place_of(remarks.name_in(symbol), source, is_use)
        return Diagnostic(*place, 0, message)

    def between(symbol: str, objects: Iterable[str], words: Callable[..., str]) -> Diagnostic:
        symbol = "main" if symbol.startswith(("__main_", "__original_main")) else symbol
        files = (paths.get(each, LIBRARY) for each in objects)
        return at(symbol, objects, words(_tidy(symbol), *files), is_use=False)

    found = [between(*each, _defined_twice) for each in remarks.duplicates_in(output)]
    undefined = remarks.undefined_in(output)
    found += [at(name, [user], _undefined(name), is_use=True) for user, name in undefined]
    if not found and "error" not in output:
        for sides in remarks.signatures_in(output):
            found.append(between(next(iter(sides.values())).name, list(sides), _miscalled))
    if found:
        return _of(found)
    cause = TOO_LARGE if remarks.TOO_LARGE in output else _other_cause(output)
    return _failure(cause, f"{cause}\n", ())


def is_firmware(failure: ToolResult) -> bool:
    return any(map(_HARDWARE.fullmatch, _NOT_FOUND.findall(failure.output)))


def _at_own_line(error: remarks.Error) -> Diagnostic | None:
    """An error in a template of the library is put at the line that used it."""
    uses = [note for note in error.notes if "requested here" in note.message]
    for place in (error.remark, *uses, *error.notes, *error.includers):
        if place.own_path:
            message = _in_plain_words(error.remark.message)
            return Diagnostic(place.own_path, place.line, place.column, message)
    return None


def _in_plain_words(message: str) -> str:
    if header := _NOT_FOUND.match(message):
        return _missing_header(header[1])
    undeclared = _UNDECLARED.match(message)
    return (_impossible(undeclared[1]) if undeclared else "") or _tidy(_FLAG.sub("", message))


def _missing_header(name: str) -> str:
    if _HARDWARE.fullmatch(name):
        return msg(
            "{header} is for a robot's hardware. "
            "This is firmware, and only code for mms can run here.",
            header=name,
        )
    return _impossible(name) or msg(
        "{header} is not among the program's files, nor in the C or C++ library here.", header=name
    )


def _undefined(symbol: str) -> str:
    name = _tidy(symbol)
    if name.startswith(("vtable for ", "typeinfo for ")):
        return msg(
            "`{name}` declares a virtual function that none of the program's files defines.",
            name=name.partition(" for ")[2],
        )
    return _impossible(name) or msg(
        "`{name}` is used, but none of the program's files defines it.", name=name
    )


def _defined_twice(name: str, first: str, second: str) -> str:
    return msg(
        "`{name}` is defined in both {first} and {second}.", name=name, first=first, second=second
    )


def _miscalled(name: str, first: str, second: str) -> str:
    return msg(
        "`{name}` is declared in one way in {first}, and in another in {second}.",
        name=name,
        first=first,
        second=second,
    )


def _impossible(name: str) -> str:
    return next((words for pattern, words in _IMPOSSIBLE if pattern.fullmatch(name)), "")


def _other_cause(output: str) -> str:
    found = _OTHER_ERROR.search(output)
    return _tidy(found[1]) if found else TOO_MUCH


def _of(found: list[Diagnostic]) -> Build:
    found = list(dict.fromkeys(found))
    log = "".join(f"{each.file}:{each.line}: error: {each.message}\n" for each in found)
    return _failure(found[0].message, log, tuple(found))


def _failure(cause: str, log: str, found: tuple[Diagnostic, ...]) -> Build:
    return Build(b"", msg("It does not compile: {cause}", cause=cause), log, found)


def _tidy(text: str) -> str:
    text = _SCRATCH_FILE.sub("", _OUR_FOLDERS.sub("", text)).replace("std::__2::", "std::")
    long_string = "std::basic_string<char, std::char_traits<char>, std::allocator<char>>"
    return text.replace(long_string, "std::string")
