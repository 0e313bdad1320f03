"""What can be told of a C or C++ file without compiling it."""

import re

_COMMENT_OR_LITERAL = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|\Z)|(?P<literal>"(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?)""",
    re.DOTALL,
)
_MAIN = re.compile(r"(?<![\w.:>])main\s*+\([^(){};]*+\)\s*+(?:->\s*+int\s*+|try\s*+)?\{")
_TRY = re.compile(r"\btry\s*+\{")
_INCLUDE = re.compile(r"""(?m)^[ \t]*+#[ \t]*+include[ \t]*+([<"][^>"\n]++[>"])""")


def without_comments(text: str) -> str:
    """Every line keeps its number."""

    def kept(found: re.Match[str]) -> str:
        return found["literal"] or " " + "\n" * found[0].count("\n")

    return _COMMENT_OR_LITERAL.sub(kept, text)


def defines_main(text: str) -> bool:
    return _MAIN.search(without_comments(text)) is not None


def has_try(text: str) -> bool:
    return _TRY.search(without_comments(text)) is not None


def written_includes(text: str) -> list[str]:
    """Returns each `#include`'s name in its quotes or brackets, even if an `#if` would skip it."""
    return _INCLUDE.findall(without_comments(text))


def included_names(text: str) -> list[str]:
    return [written[1:-1] for written in written_includes(text)]
