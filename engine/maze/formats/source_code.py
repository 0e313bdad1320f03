"""Strings and comments, as C, Java, JavaScript and Python write them."""

import json
import re

# A string that is never closed runs to the end of its line, so that no text is searched twice.
STRING = (
    r'"""(?s:.*?)(?:"""|\Z)'
    r"|'''(?s:.*?)(?:'''|\Z)"
    r"|`[^`]*+`?"
    r'|(?<=@)"[^"]*+"?'
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|(?<!\w\w)'(?:[^'\\\n]|\\.)*+'?"
)

_STRING_OR_COMMENT = re.compile(rf"({STRING})|/\*(?s:.*?)(?:\*/|\Z)|(?://|#(?!define))[^\n]*")


def without_comments(text: str) -> str:
    """Strips the comments, so that every line keeps its number."""

    def kept(found: re.Match[str]) -> str:
        if string := found[1]:
            return string
        return "\n" * found[0].count("\n")

    return _STRING_OR_COMMENT.sub(kept, text)


def unescaped(code: str) -> str:
    """Replaces escapes such as JSON's `\\u2588` with their characters."""

    def characters(found: re.Match[str]) -> str:
        return str(json.loads(f'"{found[0]}"')).encode(errors="replace").decode()

    return re.sub(r"(?:\\u(?!00[01])[0-9a-fA-F]{4})++", characters, code)


def with_whole_numbers(text: str) -> str:
    """Writes 1 in place of 1.0 or 1e+00, which is how spreadsheets and NumPy write it."""
    return re.sub(r"(?i)(?<![\w.])(\d++)(?:\.0++(?:e\+?0++|f)?|e\+0++)(?![\w.])", r"\1", text)


def contents(string: str) -> str:
    quote = string[:3] if string[:3] in ('"""', "'''") else string[0]
    return string.removeprefix(quote).removesuffix(quote)
