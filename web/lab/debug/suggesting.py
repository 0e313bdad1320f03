"""The language that a file is edited in, and the API's names that the editor suggests there."""

from engine.lab.programs import api_help, c_api_help, file_text
from engine.lab.programs.api_words import HELP
from engine.lab.programs.built_in import API, API_HEADER, C_APIS
from engine.lab.programs.bundle import Bundle, is_python
from engine.lab.programs.languages import Language, is_c_or_header, language_of
from web.lab.stores.programs import ProgramStore
from web.shell.screen import Suggestion, Syntax


def syntax_of(bundle: Bundle, file: str) -> Syntax:
    """A header is in the language of the file to run."""
    if not is_c_or_header(file):
        return "python"
    return "c" if (language_of(file) or language_of(bundle.main)) is Language.C else "cpp"


def names(
    store: ProgramStore, bundle: Bundle, file: str, before: str, after: str
) -> list[Suggestion]:
    """`before` and `after` are the text on either side of the cursor."""
    if is_c_or_header(file):
        header, _ = C_APIS[Language.C if syntax_of(bundle, bundle.main) == "c" else Language.CPP]
        ours = store.shipped(header).decode()
        offered = c_api_help.offered(ours, _own(bundle, API_HEADER), before)
    elif is_python(file) and api_help.is_wanted(before, after):
        offered = api_help.offered(store.api.decode(), _own(bundle, API))
    else:
        offered = []
    return [Suggestion(name, signature, HELP.get(line, line)) for name, signature, line in offered]


def _own(bundle: Bundle, name: str) -> str:
    """Returns the text of the program's file of that name, or "" if it has none."""
    paths = [path for path in bundle.files if path.rpartition("/")[2] == name]
    path = min(paths, key=lambda each: each != bundle.home + name, default="")
    return file_text.text_of(path, bundle.files.get(path, b"")) or ""
