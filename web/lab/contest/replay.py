"""Playing a race: which ghosts are on the maze, whose route is coloured, and who leads."""

import math
from bisect import bisect_right
from enum import StrEnum, auto
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from engine.lab.drawing import arena
from engine.lab.grading import plot
from engine.lab.programs.bundle import Program
from engine.lab.runs import race
from engine.lab.runs.race import Race
from engine.lab.timing import drawing
from engine.lab.timing.clock import RATES, Clock
from engine.lab.timing.contests import TimeSheet, Timing
from engine.lab.timing.drawing import Trace
from engine.lab.timing.line import LineKind
from engine.lab.timing.line_search import Lines
from engine.lab.timing.model import spans
from engine.lab.timing.profiles import Profile
from engine.lab.timing.standings import Competitor, Standing, standings
from engine.maze import drawing as maze_drawing
from engine.maze.mouse.lattice import Lattice
from engine.picture import Picture, Scene
from web.lab.contest import words
from web.lab.contest.view import PlotView, RaceView
from web.shell.screen import Item, options

TICKS_A_SECOND = 20  # The slider moves by ticks.
DASHED = ((LineKind.SHORTEST, "violet"), (LineKind.FASTEST, "ink"))


class Showing(StrEnum):
    BEST_RUNS = auto()  # All the best runs start at the same moment.
    WHOLE_CONTEST = auto()


class Pupil(NamedTuple):
    """A mouse with a finished run, and all that the coach needs to explain it."""

    name: str
    track: str
    sheet: TimeSheet
    profile: Profile
    lines: Lines


class Highlight(NamedTuple):
    """A run with one loss marked. At the end of a replay it takes the followed run's place."""

    name: str
    trace: Trace
    cells: Picture
    better_route: Picture
    bands: str


class Replay:
    """One race, for one robot under one contest's rules, shown in one way."""

    def __init__(
        self,
        lines: Lines,
        entries: Race,
        timing: Timing,
        showing: Showing,
        followed: str,
        *,
        holds_back: bool,
    ) -> None:
        """Unless `followed` is the key of a mouse or a line, it follows the winner.

        With `holds_back`, nothing tells how a mouse did until its ghost has finished.
        """
        self._holds_back = holds_back
        self._boards: dict[int, list[Item]] = {}  # by the number of changes that came before
        self._lanes_for: object = None
        self._lane_rows: list[Item] = []
        self._lines, self._entries, self._showing = lines, entries, showing
        self._maze, self._is_whole = lines.lattice.maze, showing is Showing.WHOLE_CONTEST
        self._mice = [_competitor(lines.lattice, entry.track, timing) for entry in entries]
        self.final = standings(self._mice, [math.inf] * len(entries))
        ghosts = [mouse.whole_contest if self._is_whole else mouse.best_run for mouse in self._mice]
        paces = {kind: run for kind, line in lines.competitors.items() if (run := line.best_run)}
        numbers = [standing.number for standing in self.final]
        if holds_back:
            numbers.sort()
        if holds_back and not (followed or self._is_whole):
            followed = LineKind.FASTEST.name
        choices = {entries[n].key: (entries[n].name, run) for n in numbers if (run := ghosts[n])}
        choices |= {kind.name: (words.line_name(kind), run) for kind, run in paces.items()}
        self._followed = followed if followed in choices else next(iter(choices), "")
        self._name, run = choices.get(self._followed, ("", None))
        self._trace = Trace(self._maze.grid, run, timing.profile) if run else None
        self.pupil: Pupil | None = None
        for entry, mouse in zip(entries, self._mice, strict=True):
            if entry.key == self._followed and lines.found and not (holds_back or self._is_whole):
                self.pupil = Pupil(entry.name, entry.track, mouse.sheet, timing.profile, lines)
        numbers.sort(key=lambda n: entries[n].key != self._followed)
        # Drawn in this order: the followed one on top, and then the leaders.
        self._ghosts = [(n, run) for n in reversed(numbers) if (run := ghosts[n])]
        shown = (self._followed, "" if self._is_whole else LineKind.FASTEST.name)
        self._paces = [(kind, run) for kind, run in paces.items() if kind.name in shown]
        grid = self._maze.grid
        self._dashed = tuple(drawing.dashed(grid, paces[k], c) for k, c in DASHED if k in paces)
        self.seconds = max((run.seconds for _, run in (*self._ghosts, *self._paces)), default=0)

    def view(self, clock: Clock, unraced: list[Program], highlight: Highlight | None) -> RaceView:
        now = min(clock.seconds, self.seconds)
        waiting = [Item(p.name, p.id, words.NOT_RUN, cells=words.NO_CELLS) for p in unraced]
        time, label = words.clock(now, is_whole=self._is_whole)
        if self._name and not self._entries:  # With no race, the time would read as a result.
            label = words.time_of_line(label, LineKind[self._followed])
        return RaceView(
            time,
            label,
            speed=self._speed(now),
            is_playing=clock.is_playing,
            tick=math.ceil(now * TICKS_A_SECOND),
            ticks=math.ceil(self.seconds * TICKS_A_SECOND),
            showings=options(dict(zip(Showing, words.SHOWINGS, strict=True)), self._showing),
            rates=options(dict(enumerate(map(words.rate, RATES))), RATES.index(clock.rate)),
            leaders=[*self._lanes(clock.seconds), *waiting],
            lines=[
                self._line(k) for k in LineKind if k in self._lines.found or not self._lines.is_done
            ],
            plot=self._plot(clock, highlight),
        )

    def scene(self, clock: Clock, highlight: Highlight | None) -> Scene:
        grid, now = self._maze.grid, clock.seconds
        ghosts = self._ghosts
        if (
            self._holds_back and now == math.inf
        ):  # There is no secret left, so the winner goes on top.
            places = {standing.number: place for place, standing in enumerate(self.final)}
            ghosts = sorted(ghosts, key=lambda pair: -places[pair[0]])
        sprites = (
            *(drawing.pace_setter(grid, run, now, kind.name) for kind, run in self._paces),
            *(drawing.sprite(grid, r, now, race.letter(n), plot.colour(n)) for n, r in ghosts),
        )
        route = self._trace.coloured(now if self._is_whole else math.inf) if self._trace else ()
        lines: Picture = self._dashed
        if highlight and now == math.inf:
            route = highlight.cells + highlight.trace.coloured(now)
            lines += highlight.better_route
        frame, backdrop = maze_drawing.frame(grid), arena(self._maze, wall_opacity=1)
        return Scene(
            frame, backdrop, route, lines, sprites=sprites, glides=False, subject=self._maze
        )

    def _speed(self, now: float) -> str:
        ghost = self._trace.ghost if self._trace else None
        return words.pace(ghost.at(now).speed) if ghost and now < ghost.seconds else ""

    def _lanes(self, seconds: float) -> list[Item]:
        """Returns the leader board with each mouse's bar, which moves on once a tick."""
        leaders = self._leaders(seconds)
        tick = seconds if seconds == math.inf else math.floor(seconds * TICKS_A_SECOND)
        if (tick, leaders) != self._lanes_for:
            self._lanes_for, shares = (tick, leaders), self._shares(tick / TICKS_A_SECOND)
            self._lane_rows = [row._replace(share=shares.get(row.value, 0)) for row in leaders]
        return self._lane_rows

    def _shares(self, seconds: float) -> dict[object, float]:
        """Returns how far each ghost has come. At the end, it is its pace beside the fastest."""
        if seconds < math.inf:
            return {
                self._entries[n].key: ghost.at(seconds).distance / (ghost.length or 1)
                for n, ghost in self._ghosts
            }
        times = {
            self._entries[n].key: time for _, n, sheet in self.final if (time := sheet.fastest)
        }
        return {key: min(times.values()) / time for key, time in times.items()}

    def _leaders(self, seconds: float) -> list[Item]:
        if (changes := bisect_right(self._changes, seconds)) not in self._boards:
            times = [self._time_of(mouse, seconds) for mouse in self._mice]
            rows = [self._row(each, times[each.number]) for each in standings(self._mice, times)]
            self._boards = {changes: rows}
        return self._boards[changes]

    @cached_property
    def _changes(self) -> list[float]:
        """The times at which the leader board may change, in order."""
        if not self._is_whole:
            return [*sorted(ghost.seconds for _, ghost in self._ghosts), math.inf]
        return sorted(time for mouse in self._mice for time in mouse.sheet.moments)

    def _time_of(self, mouse: Competitor, seconds: float) -> float:
        """Returns the maze time up to which a mouse's results are shown."""
        if self._is_whole:
            return seconds
        # A mouse that finished no run has no ghost, and so waits for the end.
        end = mouse.best_run.seconds if mouse.best_run else math.inf
        return -math.inf if self._holds_back and seconds < end else math.inf

    def _row(self, standing: Standing, time: float) -> Item:
        rank, number, sheet = standing
        entry, whole = self._entries[number], self._mice[number].sheet
        figures = words.cells(sheet, is_over=time >= whole.maze_time)
        return Item(
            entry.name,
            entry.key,
            words.remarks(entry, sheet, whole),
            plot.colour(number),
            current=entry.key == self._followed,
            cells=(str(rank or "–"), race.letter(number), *figures),
        )

    def _line(self, kind: LineKind) -> Item:
        name, time = words.line_name(kind), words.line_time(kind, self._lines.found.get(kind))
        return Item(name, kind.name, time, current=kind.name == self._followed)

    def _plot(self, clock: Clock, highlight: Highlight | None) -> PlotView | None:
        name, trace, bands = self._name, self._trace, ""
        if highlight and clock.seconds == math.inf:
            name, trace, bands = highlight.name, highlight.trace, highlight.bands
        if trace is None:
            return None
        scale = words.speed(trace.full_speed), words.distance(trace.length)
        cursor = trace.cursor(clock.seconds)
        return PlotView(words.plot_caption(name), *scale, trace.curve, cursor, bands)


@lru_cache(maxsize=race.MOST_ENTRIES)
def _competitor(lattice: Lattice, track: str, timing: Timing) -> Competitor:
    return Competitor(lattice, partial(spans, lattice, track, timing.profile), timing.contest)
