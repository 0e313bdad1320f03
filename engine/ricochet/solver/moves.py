"""Making every move in thousands of states at once, with no Python loop over the states.

A robot's four moves depend only on its place and its *view*: which squares on its four tracks have
a robot. Few views occur, so each is worked out once and then looked up.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress

from engine.grid import DIRECTIONS, Direction
from engine.ricochet.board import Robot
from engine.ricochet.solver.lanes import vector
from engine.ricochet.solver.states import PackedSquare, StateBatch, StateKey, StateSpace
from engine.ricochet.solver.tracks import Track, Tracks

WAYS = len(DIRECTIONS)
POINTER_BYTES = 8
CACHE_BYTES = 100_000_000  # Only a huge board can need so much.
OUTLOOK_BYTES = 5000  # This estimates one outlook's landings, and a few dozen views.


class _Outlook(dict[int, StateBatch]):
    """For each view from one place, the four places that a robot's moves lead to."""

    __slots__ = ("_pack", "_ways", "view_bits")

    def __init__(self, space: StateSpace, tracks: Tracks, place: PackedSquare) -> None:
        # For each place, this has the bits that a robot there adds to the view.
        self.view_bits = view_bits = [0] * (space.place_mask + 1)
        self._ways: list[tuple[int, int, list[PackedSquare]]] = []
        own_square, bit = place & space.square_mask, 1
        for direction in DIRECTIONS:
            track = tracks.ahead(own_square, direction)
            for square in track:
                if square is not None:
                    view_bits[square] |= bit
                bit <<= 1
            landings = _landings(space, place, direction, track)
            self._ways.append((len(track), 1 << len(track), landings))
        view_bits[own_square] = 0
        if space.owing:
            view_bits[space.owing :] = view_bits[: space.owing]
        self._pack = space.batch

    def __missing__(self, view: int) -> StateBatch:
        stops, rest = [], view
        for length, wall, landings in self._ways:
            obstacles = rest | wall
            # The lowest bit that is set is the nearest obstacle.
            stops.append(landings[(obstacles & -obstacles).bit_length() - 1])
            rest >>= length
        packed = self[view] = self._pack(stops)
        return packed


def _landings(
    space: StateSpace, place: PackedSquare, direction: Direction, track: Track
) -> list[PackedSquare]:
    """Where a robot is after going 0, 1, 2... squares. A refused move leaves it where it was."""
    start = place & space.square_mask
    landings = [place if square in (None, start) else square for square in (start, *track)]
    if place != start:  # It owes a turn, for as long as it goes straight along the line.
        straight = zip(track, space.grid.ray(start, direction), strict=False)
        for gone, (square, ahead) in enumerate(straight, 1):
            if square == ahead and ahead in space.in_line:
                landings[gone] = place if ahead == space.target else ahead + space.owing
            elif square is not None:
                break
    return landings


class _Outlooks(dict[PackedSquare, _Outlook]):
    def __init__(self, space: StateSpace, tracks: Tracks) -> None:
        self._space, self._tracks = space, tracks

    def __missing__(self, place: PackedSquare) -> _Outlook:
        outlook = self[place] = _Outlook(self._space, self._tracks, place)
        return outlook


class Mover:
    def __init__(self, space: StateSpace, tracks: Mapping[Robot, Tracks]) -> None:
        self._space = space
        self._by_tracks = {id(each): _Outlooks(space, each) for each in tracks.values()}
        self._by_slot = [self._by_tracks[id(tracks[robot])] for robot in space.robots]

    @property
    def memory(self) -> int:
        outlooks = sum(map(len, self._by_tracks.values()))
        return outlooks * (OUTLOOK_BYTES + POINTER_BYTES * self._space.place_mask)

    def successors(self, batch: StateBatch) -> Iterator[StateBatch]:
        """Yields a batch for each slot, in which its robot has gone all four ways in each state."""
        space = self._space
        for outlooks in self._by_tracks.values():
            if self.memory > CACHE_BYTES:
                outlooks.clear()
        places = list(map(list, space.places(batch)))
        repeated = _each_repeated(batch, space.key_size)
        unmoved, lanes = space.columns(repeated), space.lanes(repeated)
        for slot in space.slots:
            after = unmoved.copy()
            after[slot] = vector(self._stops(slot, places))
            # Only this slot is out of order, so one pass each way sorts the places.
            if slot in space.sorted_slots:
                upward, downward = space.slots[slot:-1], range(space.sorted_slots.start, slot)
                lanes.put_in_order(after, (*upward, *reversed(downward)))
            yield space.join(after, lanes)

    def parents(self, children: set[StateKey], candidates: StateBatch) -> set[StateKey]:
        """The candidates from which a single move leads to one of the children."""
        space = self._space
        lanes, shared = space.lanes(candidates), set().union(*space.places(space.batch(children)))
        columns = space.columns(candidates)
        matches = sum(lanes.equal(column, place) for place in shared for column in columns)
        # A lane is above 0 only if all the candidate's robots, or all but one, are on children's
        # places.
        all_but_one = lanes.excess(matches + lanes.all(2), lanes.all(len(columns)))
        near = list(compress(space.keys(candidates), space.numbers(all_but_one, lanes)))
        found: set[StateKey] = set()
        for after in self.successors(space.batch(near)):
            hits = map(children.__contains__, space.keys(after))
            found.update(near[lane // WAYS] for lane in compress(range(WAYS * len(near)), hits))
        return found

    def _stops(self, slot: int, places: Sequence[Sequence[PackedSquare]]) -> StateBatch:
        own = places[slot]
        # `own` pads the list to four, which is harmless since a robot never sees itself.
        others = [*places[:slot], *places[slot + 1 :], own, own, own, own]
        outlooks = map(self._by_slot[slot].__getitem__, own)
        return b"".join(
            [
                outlook[(bits := outlook.view_bits)[a] + bits[b] + bits[c] + bits[d]]
                for outlook, a, b, c, d in zip(outlooks, *others[:4], strict=True)
            ]
        )


def _each_repeated(batch: StateBatch, size: int) -> StateBatch:
    repeated = bytearray(WAYS * len(batch))
    for byte in range(WAYS * size):
        repeated[byte :: WAYS * size] = batch[byte % size :: size]
    return bytes(repeated)
