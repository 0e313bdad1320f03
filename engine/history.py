"""A draft's undo and redo. Each version of the draft is a share code, so it can all be saved."""

from itertools import accumulate
from typing import NamedTuple, Self

from engine.formats.shapes import shaped
from engine.formats.versions import JsonFormat, Record, Version
from engine.messages import msg

MOST_STEPS = 200
MOST_CHARACTERS = 200_000


class History(NamedTuple):
    present: str
    earlier: tuple[str, ...] = ()  # the latest first
    later: tuple[str, ...] = ()  # the next first

    def edit(self, code: str) -> Self:
        if code == self.present:
            return self
        earlier = (self.present, *self.earlier)[:MOST_STEPS]
        kept = sum(size <= MOST_CHARACTERS for size in accumulate(map(len, earlier)))
        return type(self)(code, earlier[:kept])

    def undo(self) -> Self:
        if not self.earlier:
            return self
        return type(self)(self.earlier[0], self.earlier[1:], (self.present, *self.later))

    def redo(self) -> Self:
        if not self.later:
            return self
        return type(self)(self.later[0], (self.present, *self.earlier), self.later[1:])


def _write_1(history: History) -> Record:
    return {"present": history.present, "earlier": history.earlier, "later": history.later}


def _read_1(record: Record) -> History:
    return shaped(History, [record["present"], record["earlier"], record["later"]])


FORMAT = JsonFormat(msg("the draft's history"), (Version(_read_1, _write_1),))
