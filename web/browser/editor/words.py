"""Our words in place of CodeMirror's."""

from types import MappingProxyType

FIND_PANEL = MappingProxyType(
    {
        "next": "Next",
        "previous": "Previous",
        "all": "All",
        "match case": "Case",
        "regexp": "Regex",
        "by word": "Word",
        "replace": "Replace",
        "replace all": "Replace all",
        "close": "Close",
    }
)
