"""Brings each catalogue into line with the sources: python -m tests.languages [NEW_CODE ...]"""

import sys

from tests.languages import extraction, updating

template = extraction.template(extraction.sources())
for code in sorted({*updating.codes(), *sys.argv[1:]}):
    catalogue = updating.updated(updating.read(code), template)
    updating.write(code, catalogue)
    print(f"{code}: {len(updating.untranslated(catalogue))} of {len(catalogue)} to translate")
