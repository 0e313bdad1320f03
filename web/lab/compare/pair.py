"""The two mice that are set against each other, as an old version and a new."""

from engine.lab.grading import versions
from engine.lab.grading.comparison import Comparison
from engine.lab.grading.head_to_head import HeadToHead, Outcome, head_to_head
from engine.maze.library import shown_title
from web.lab.compare import words
from web.lab.compare.view import VersionsView
from web.shell import settings
from web.shell.actions import Say
from web.shell.context import Context
from web.shell.saves import Entry
from web.shell.screen import Item, options

OLD, NEW = settings.text("compare old"), settings.text("compare new")  # Each is a mouse's ID.
# The tallies are in this order, each with its colour.
TONES = (
    (Outcome.BETTER, "green"),
    (Outcome.ONLY_NEW_SOLVES, "green"),
    (Outcome.TIED, "silver"),
    (Outcome.BOTH_FAIL, "silver"),
    (Outcome.WORSE, "red"),
    (Outcome.ONLY_OLD_SOLVES, "red"),
)
ALWAYS_SHOWN = Outcome.BETTER, Outcome.TIED, Outcome.WORSE


class Pair:
    def __init__(self, context: Context, saved: Entry[Comparison]) -> None:
        self._settings, self._saved = context.settings, saved

    def places(self, comparison: Comparison | None) -> tuple[int, int] | None:
        """Returns the places of the old and the new, if there are two mice."""
        keys = [mouse.id for mouse in comparison.programs] if comparison else []
        if comparison is None or len(keys) < 2:
            return None
        old, new = self._settings[OLD], self._settings[NEW]
        if old != new and old in keys and new in keys:
            return keys.index(old), keys.index(new)
        return versions.usual_pair(comparison)

    def do_choose_old(self, key: str) -> Say | None:
        """To choose the mouse that is on the other side swaps the two."""
        old, new = self._keys()
        self._choose(key, old if key == new else new)
        return self._spoken()

    def do_choose_new(self, key: str) -> Say | None:
        old, new = self._keys()
        self._choose(new if key == old else old, key)
        return self._spoken()

    def do_swap_versions(self) -> Say | None:
        self._choose(*reversed(self._keys()))
        return self._spoken()

    def choose_last_two(self, comparison: Comparison) -> None:
        if len(comparison.programs) > 1:
            self._choose(comparison.programs[-2].id, comparison.programs[-1].id)

    def follow(self, last: Comparison | None, new: Comparison | None) -> None:
        """A choice lasts for as long as the same mice are compared."""
        before, after = ([p.id for p in each.programs] if each else [] for each in (last, new))
        if before != after and self._settings[OLD]:
            self._choose("", "")

    def _spoken(self) -> Say | None:
        """The headline is in sight beside the controls, so it is only said aloud."""
        comparison = self._saved.value
        if comparison is None or (places := self.places(comparison)) is None:
            return None
        pair = head_to_head(comparison, *places)
        name = comparison.programs[pair.new].name
        return Say(words.on_average(pair, name, comparison.rules), seen="")

    def _keys(self) -> tuple[str, str]:
        comparison = self._saved.value
        if comparison is None or (places := self.places(comparison)) is None:
            return "", ""
        return comparison.programs[places[0]].id, comparison.programs[places[1]].id

    def _choose(self, old: str, new: str) -> None:
        self._settings[OLD], self._settings[NEW] = old, new


def pair_view(comparison: Comparison, pair: HeadToHead) -> VersionsView:
    names, rules = {mouse.id: mouse.name for mouse in comparison.programs}, comparison.rules
    old, new = comparison.programs[pair.old], comparison.programs[pair.new]
    tallies = [
        Item(str(count), tone=tone if count else "", cells=words.tally(pair, outcome, rules))
        for outcome, tone in TONES
        if (count := pair.mazes(outcome)) or outcome in ALWAYS_SHOWN
    ]
    setbacks = []
    for change in pair.setbacks:
        maze = shown_title(comparison.courses[change.course].name)
        loss = words.setback(change, rules)
        number = comparison.number(pair.new, change.course)
        setbacks.append(Item(maze, number, loss, label=words.watch_setback(new.name, maze, loss)))
    return VersionsView(
        olds=options(names, old.id),
        news=options(names, new.id),
        headline=words.on_average(pair, new.name, rules),
        tallies=tallies,
        setbacks=setbacks,
    )
