"""The style sheets keep to the tokens, and have no rule for something that is gone."""

import re

import pytest

from tests.support import ROOT
from tests.web.markup import having

TOKENS = ROOT / "web/shell/style/tokens.css"
COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
SHEETS = {
    path.relative_to(ROOT).as_posix(): COMMENT.sub("", path.read_text())
    for path in sorted((ROOT / "web").rglob("*.css"))
    if path != TOKENS
}
# Only these can give an element a class or a variable without the HTML.
SCRIPTS = "\n".join(
    path.read_text()
    for pattern in ("web/browser/*.py", "web/loader/*.js", "nobrakes/site/*.py")
    for path in ROOT.glob(pattern)
)
RAW_COLOUR = re.compile(
    r"#[0-9a-f]{3,8}\b|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch))\("
    r"|(?<![\w-])(?:black|white|gr[ae]y|silver|red|orange|yellow|gold|green|blue|purple)(?![\w-])",
    re.IGNORECASE,
)
FIGURE = re.compile(r"[\d.](?:px|pt|r?em|%)")
FROM_THE_ROOM = re.compile(r"[\d.](?:cq|d?v)(?:w|h|min)|\* var\(")
CODE_MIRROR = ("cm-", "tok-")
EXCEPTIONS = {
    ("dialog::backdrop", "background"),  # Older browsers give a backdrop no variables.
    (".picture text", "font-size"),  # This is in the picture's own units.
    (":root", "font-size"),  # It scales all the tokens together.
}

each_sheet = pytest.mark.parametrize("name", SHEETS)


def declarations(css):
    """Yields a selector, a property and a value for each."""
    for selector, body in re.findall(r"([^{}]+)\{([^{}]*)\}", css):
        for name, value in re.findall(r"([\w-]+)\s*:([^;]+)", body):
            if (selector.strip(), name) not in EXCEPTIONS:
                yield selector.strip(), name, value.strip()


def raw_colours(css):
    values = (re.sub(r'".*?"', "", value) for _, _, value in declarations(css))
    return [value for value in values if RAW_COLOUR.search(value)]


def raw_sizes(css):
    """A size that follows from the window or a container is not raw. Nor is a line's height."""
    sizes = (
        v.partition(" / ")[0] for _, name, v in declarations(css) if name in ("font", "font-size")
    )
    return [size for size in sizes if FIGURE.search(size) and not FROM_THE_ROOM.search(size)]


def classes(css):
    selectors = " ".join(re.findall(r"([^{};]+)\{", css))
    return set(re.findall(r"\.([a-z][\w-]*)", re.sub(r"\[.*?\]", "", selectors)))


def test_the_checks_find_what_they_look_for():
    css = """@media (min-width: 1.5em) {
      .a:has(.b-c) { color: white; white-space: pre; font: 800 1rem / 1 x; }
      #face[href=".d"] { border: 1px solid #abc; fill: var(--red); font-size: max(1rem, 3cqw); }
    }"""
    assert raw_colours(css) == ["white", "1px solid #abc"]
    assert (raw_sizes(css), classes(css)) == (["800 1rem"], {"a", "b-c"})


@each_sheet
def test_every_colour_is_a_token(name):
    assert raw_colours(SHEETS[name]) == []


@each_sheet
def test_every_size_of_type_is_a_token(name):
    assert raw_sizes(SHEETS[name]) == []


def test_every_variable_is_defined():
    css = TOKENS.read_text() + "".join(SHEETS.values())
    defined = {*re.findall(r"(--[\w-]+):", css + SCRIPTS), *re.findall(r'"(--[\w-]+)"', SCRIPTS)}
    # A divider between panes sets the variable that has its ID for a name.
    defined |= {f"--{e.attributes['id']}" for e, names in having("class") if names == "divider"}
    assert set(re.findall(r"var\((--[\w-]+)", css)) - defined == set()


@each_sheet
def test_every_class_is_on_some_element(name):
    in_html = {each for _, names in having("class") for each in names.split()}
    quoted = re.findall(r'"([\w -]+)"', SCRIPTS)
    in_scripts = {word for text in quoted for word in text.split()}
    unused = classes(SHEETS[name]) - in_html - in_scripts
    assert sorted(each for each in unused if not each.startswith(CODE_MIRROR)) == []
