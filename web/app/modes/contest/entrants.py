"""Who races on one maze: choosing programs, running them, and taking in recordings."""

from collections import deque
from collections.abc import Callable, Sequence

from engine.addresses import Mode
from engine.errors import InputError
from engine.formats.identity import fingerprint
from engine.formats.text import unused_name
from engine.lab.programs.bundle import Program
from engine.lab.programs.bundle_record import key_of
from engine.lab.runs import race
from engine.lab.runs.model import DRAWN_SEEDS, Run
from engine.lab.runs.race import MOST_ENTRIES, Race, RaceEntry
from engine.lab.runs.recording import Recording
from engine.lab.runs.run_queue import RunQueue
from engine.lab.timing.line import has_run_to_time
from engine.maze.formats import link
from engine.maze.model import Maze
from engine.maze.mouse.simulator import Ending
from engine.saves.formats import Section
from engine.saves.places import Place
from web.app.core import saves
from web.app.core.context import Context
from web.app.core.view import Item
from web.app.parts.lab.program_store import ProgramStore, built_in_id
from web.app.parts.lab.run_options import chosen_rules, seed_or
from web.words.lab import contest as words

FIRST_CHOSEN = tuple(map(built_in_id, ("flood-fill", "champion", "racer")))


class Entrants:
    def __init__(self, context: Context, maze: Maze, on_ready: Callable[[], object]) -> None:
        """`on_ready` hears when the last program has run."""
        self._context, self._store, self._on_ready = context, ProgramStore(context), on_ready
        self.queue = RunQueue(context.host, self._store.api, self._on_over)
        self.waiting: deque[Program] = deque()
        self.broken: dict[str, str] = {}  # the causes, by name, where the last runs broke down
        self.move_to(maze)

    @property
    def race(self) -> Race:
        """Under the names that its programs have now."""
        names = self._store.names()
        return tuple(e._replace(name=names.get(e.key, e.name)) for e in self._saved.value or ())

    def move_to(self, maze: Maze) -> None:
        self.stop()
        self._maze, key = maze, f"{Mode.CONTEST}/{link.identity(maze).key}"
        self._saved = saves.Entry(self._context.saves, Section.DRAFTS, key, race.FORMAT.codec)

    def choices(self) -> list[Item]:
        names = self._store.names() | {entry.key: entry.name for entry in self.race}
        entered = self._entered
        return [Item(name, key, current=key in entered) for key, name in names.items()]

    def toggle(self, key: str) -> None:
        if key not in self._entered:
            if len(self._entered) >= MOST_ENTRIES:
                raise InputError(words.TOO_MANY)
            self._choose(self._chosen | {key})
            return
        for entry in self.race:
            if entry.key == key and key not in self._store.all():  # it cannot be run again
                self._context.confirm(words.withdraw(entry))
        self._choose(self._chosen - {key})
        self._saved.put(tuple(entry for entry in self.race if entry.key != key) or None)

    def add(self, programs: Sequence[Program], recordings: Sequence[tuple[str, Recording]]) -> None:
        """A club's own mice take the place of those that are chosen at first."""
        is_untouched = not self._saved.value and self._chosen == set(FIRST_CHOSEN)
        chosen = set() if is_untouched else self._chosen
        own = {program.name: program for program in self._store.own().values()}
        keys = [own[p.name].id if p.name in own else "" for p in programs]
        entered = set() if is_untouched else self._entered
        if len(entered) + sum(key not in entered for key in keys) + len(recordings) > MOST_ENTRIES:
            raise InputError(words.TOO_MANY)
        if newer := [p.name for p in programs if own.get(p.name, p).bundle != p.bundle]:
            self._context.confirm(words.replace(newer))
        kept = (self._store.keep(p._replace(id=k)) for p, k in zip(programs, keys, strict=True))
        self._choose(chosen | {program.id for program in kept})
        for name, recording in recordings:
            key = fingerprint(f"{name} {recording.track}")
            others = [entry.name for entry in self.race if entry.key != key]
            self._put(RaceEntry.of(key, unused_name(name, others), "", recording))

    def to_run(self) -> list[Program]:
        entered = self._entered
        return [program for key, program in self._store.all().items() if key in entered]

    def unraced(self) -> list[Program]:
        raced = {entry.key for entry in self._saved.value or ()}
        return [program for program in self.to_run() if program.id not in raced]

    def out_of_date(self) -> list[Program]:
        """Those that have not run here, or have changed since they did."""
        codes = {entry.key: entry.code for entry in self.race}
        return [p for p in self.to_run() if codes.get(p.id) != key_of(p.bundle)]

    def run(self) -> None:
        context, programs = self._context, self.to_run()
        if not has_run_to_time(self._maze):
            raise InputError(words.no_run_to_time(self._maze))
        if not (programs or self.race):
            raise InputError(words.NO_ENTRANTS)
        rules, code = chosen_rules(context).untimed, link.PUZZLE_CODEC.write(self._maze)
        seed = seed_or(context.settings, context.random.below(DRAWN_SEEDS))
        self.stop()
        self.waiting.extend(programs)
        self.queue.start(Run(program.bundle, code, rules, seed) for program in programs)
        if not programs:
            self._on_ready()

    def stop(self) -> None:
        self.queue.stop()
        self.waiting.clear()
        self.broken.clear()

    @property
    def _entered(self) -> set[str]:
        raced = {entry.key for entry in self._saved.value or ()}
        return raced | (self._chosen & self._store.all().keys())

    @property
    def _chosen(self) -> set[str]:
        """The IDs of the programs to run on any maze."""
        saved = self._context.saves.get(Section.SETTINGS, Place.ENTRANTS, "\n".join(FIRST_CHOSEN))
        return set(saved.splitlines())

    def _choose(self, keys: set[str]) -> None:
        self._context.saves.put(Section.SETTINGS, Place.ENTRANTS, "\n".join(sorted(keys)))

    def _put(self, entry: RaceEntry) -> None:
        self._saved.put(race.with_entry(self.race, entry))

    def _on_over(self, recording: Recording) -> None:
        if recording.ended is Ending.STOPPED:
            return
        key, name, bundle = self.waiting.popleft()
        if recording.breakdown:  # which is no verdict on the program
            self.broken[name] = recording.breakdown
        elif key in self._entered:  # or it was withdrawn as it ran
            self._put(RaceEntry.of(key, name, key_of(bundle), recording))
        if not (self.waiting or self.broken):
            self._on_ready()
