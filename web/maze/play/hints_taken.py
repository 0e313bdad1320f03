"""Whether a maze's route has been shown. It is kept with the help, so an export carries it."""

from engine.saves.formats import Section
from web.shell.context import Context

STEPS, ROUTE = "move", "route"  # These are the names of the marks in the saves.


class HintsTaken:
    def __init__(self, context: Context, key: str) -> None:
        self._saves, self._host, self._key = context.saves, context.host, key

    @property
    def shows_route(self) -> bool:
        return self._has(ROUTE)

    def note_hint(self) -> None:
        """The first hint draws a few steps. A second, from anywhere, counts as the route."""
        self._note(ROUTE if self._has(STEPS) else STEPS)

    def note_route(self) -> None:
        self._note(ROUTE)

    def _has(self, mark: str) -> bool:
        return f"{mark}=" in self._saves.get(Section.HELP, self._key)

    def _note(self, mark: str) -> None:
        if not self._has(mark):
            marks = f"{self._saves.get(Section.HELP, self._key)} {mark}={int(self._host.now())}"
            self._saves.put(Section.HELP, self._key, " ".join(sorted(marks.split())))
