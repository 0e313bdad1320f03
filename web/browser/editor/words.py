"""Our words in place of CodeMirror's."""

from types import MappingProxyType

from engine.messages import msg, msg_in

LABEL = msg("Program")

# Each is under the phrase that CodeMirror asks for. It puts a number in place of a `$`.
PHRASES = MappingProxyType(
    {
        "Find": msg_in("editor", "Find"),
        "Replace": msg_in("editor", "Replace"),
        "next": msg_in("editor", "Next"),
        "previous": msg_in("editor", "Previous"),
        "all": msg_in("editor", "All"),
        # Translators: The search tells capitals from small letters.
        "match case": msg_in("editor", "Case"),
        "regexp": msg_in("editor", "Regex"),
        "by word": msg_in("editor", "Word"),
        "replace": msg_in("editor", "Replace"),
        "replace all": msg("Replace all"),
        "close": msg("Close"),
        "Go to line": msg("Go to line"),
        "go": msg_in("editor", "Go"),
        "current match": msg("current match"),
        # Translators: The line's number follows.
        "on line": msg_in("editor", "on line"),
        "replaced match on line $": msg("replaced match on line $"),
        "replaced $ matches": msg("matches replaced: $"),
        "Completions": msg("Completions"),
        "Selection deleted": msg("Selection deleted"),
        "Control character": msg("Control character"),
        "Fold line": msg("Fold line"),
        "Unfold line": msg("Unfold line"),
        "unfold": msg("unfold"),
        "folded code": msg("folded code"),
        "Folded lines": msg("Folded lines"),
        "Unfolded lines": msg("Unfolded lines"),
        # Translators: It stands between the numbers of the first and the last line of a fold.
        "to": msg_in("editor", "to"),
    }
)
