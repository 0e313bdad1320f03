"""Each catalogue has every message of the sources, and no other, with the same fields."""

import ast
import gettext
import io
import re
from functools import cache

import pytest
from babel.messages import mofile

from engine.lab.course import prose
from nobrakes.site import catalogues
from tests.languages import extraction, updating

FIELD = re.compile(r"\{[a-z_]\w*(?::[^{} ]*)?\}")
TEXTS_FIRST = {"msg": 1, "msg_in": 2, "plural": 2}  # Each function begins with so many literals.

each_language = pytest.mark.parametrize("code", updating.codes())
catalogue_of = cache(updating.read)


def names(text):
    return {field[1:-1].partition(":")[0] for field in FIELD.findall(text)}


def calls_in(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            yield node


def faults_of(call, known):
    function = call.func.id
    if function in ("InputError", "IllegalMoveError"):
        if call.args and isinstance(call.args[0], ast.Constant | ast.JoinedStr | ast.BinOp):
            yield "its text is no message"
        return
    if function not in TEXTS_FIRST:
        return
    literals = call.args[: TEXTS_FIRST[function]]
    if not all(isinstance(each, ast.Constant) for each in literals):
        yield "its text is not a literal"
        return
    texts = [each.value for each in literals]
    context = texts.pop(0) if function == "msg_in" else None
    if known.get(texts[0], context) is None:
        yield "Babel does not find it"
    given = {keyword.arg for keyword in call.keywords} - {"count"}
    if given and None not in given and given != names(" ".join(texts)) - {"count"}:
        yield "its fields are not those that it is given"


def test_the_catalogues_are_in_step_with_the_sources():
    paths = extraction.sources()
    template = extraction.template(paths)
    assert [
        f"{path}:{call.lineno}: {fault}"
        for path in paths
        if path.suffix == ".py"
        for call in calls_in(path)
        for fault in faults_of(call, template)
    ] == []
    for code in {"de", "ja", *updating.codes()}:
        found = catalogue_of(code)
        assert outline(found) == outline(template), "Run: python -m tests.languages"


def outline(catalogue):
    """The build goes by a message's places, to tell the loader's words from Python's."""
    return {
        (message.context, message.id, tuple(sorted(place for place, _ in message.locations)))
        for message in catalogue
        if message.id
    }


@each_language
def test_every_message_is_translated(code):
    catalogue = catalogue_of(code)
    assert updating.untranslated(catalogue) == []
    assert [message.id for message in catalogue if message.fuzzy] == []


@each_language
def test_a_translation_has_the_fields_and_the_code_of_its_english(code):
    catalogue, faults = catalogue_of(code), []
    for message in catalogue:
        english, forms = updating.forms(message.id)[-1], updating.forms(message.string)
        if message.pluralizable and len(forms) != catalogue.num_plurals:
            faults.append(english)
        for form in forms if english else ():
            differing = {*FIELD.findall(english)} ^ {*FIELD.findall(form)}
            if form is not forms[-1]:  # A singular may spell out its one.
                differing = {field for field in differing if names(field) != {"count"}}
            if differing or braces(form) != braces(english) or kinds(form) != kinds(english):
                faults.append(form)
    assert faults == []


def braces(text):
    """A stray one would stop the fields from being filled."""
    rest = FIELD.sub("", text)
    if rest != text:
        rest = rest.replace("{{", "").replace("}}", "")
        return rest.count("{"), rest.count("}")
    return None


def kinds(text):
    return [block.kind for block in prose.blocks(text)]


@each_language
def test_the_build_compiles_a_catalogue_as_babel_does(code):
    entries = list(catalogues.entries(updating.path_of(code).read_text(encoding="utf-8")))
    by_babel = io.BytesIO()
    mofile.write_mo(by_babel, catalogue_of(code))
    ours, theirs = (
        gettext.GNUTranslations(io.BytesIO(data))._catalog | {"": "The headers differ."}  # noqa: SLF001
        for data in (catalogues.compiled(entries), by_babel.getvalue())
    )
    assert ours == theirs


def test_a_catalogue_is_read_as_an_editor_wraps_it():
    source = (
        '#: a.py\n#: b.js\nmsgctxt "verb"\nmsgid ""\n"Run "\n"\\"it\\""\nmsgstr "Los\\n"\n\n'
        'msgid "Untranslated"\nmsgstr ""\n\n#~ msgid "Old"\n#~ msgstr "Alt"\n'
    )
    found = list(catalogues.entries(source))
    assert found == [(["a.py", "b.js"], "verb", 'Run "it"', "", ["Los\n"])]
