"""Several programs over a whole set of mazes. The comparison is saved as its results come in."""

from types import MappingProxyType
from typing import Self

from engine.addresses import Address, Mode
from engine.errors import InputError
from engine.lab.grading.comparison import Column, Comparison, SortOrder, run_sheet
from engine.lab.grading.plot import Plot
from engine.lab.runs.courses import MazeSet
from engine.lab.runs.model import DRAWN_SEEDS
from engine.maze.formats import link
from engine.saves.formats import Section
from web.app.core.actions import Action, DataAction, Drag, FollowUp, Press, Tap
from web.app.core.context import Context
from web.app.core.controls import Keys
from web.app.core.view import Display, Item, options
from web.app.modes.compare import view
from web.app.parts.kept_mazes import keep_mazes
from web.app.parts.lab.actions import ToggleEntrant, WatchRow
from web.app.parts.lab.program_store import ProgramStore, saved_comparison
from web.app.parts.lab.run_options import SetRules, chosen_rules, chosen_seed, ranking_view, seed_or
from web.app.parts.lab.runner import Runner, watch
from web.words.lab import compare as words
from web.words.lab import runs as run_words

FIRST_ENTRANTS = frozenset({"flood-fill", "champion"})
CSV_NAME = "mouse-results.csv"


class ChooseSet(DataAction):
    mazes: MazeSet


class Sort(DataAction):
    column: Column


class CompareScreen:
    address = Address(Mode.COMPARE)
    keys: Keys = MappingProxyType({})

    def __init__(self, context: Context) -> None:
        self._context, self._store = context, ProgramStore(context)
        self._saved = saved_comparison(context.saves)
        self._runner = Runner(context.host, self._store.api, wants_yardsticks=True)
        saved = self._saved.value
        self._entrants = frozenset(p.id for p in saved.programs) if saved else FIRST_ENTRANTS
        self._set, self._order = MazeSet.GRADED, SortOrder()

    def at(self, address: Address) -> Self:
        if address.argument:
            keep_mazes(self._context.saves, [link.PUZZLE_CODEC.read(address.argument)])
            self._set = MazeSet.OWN
        return self

    def act(self, action: Action) -> FollowUp:
        comparison = self._comparison
        match action:
            case ToggleEntrant(key):
                self._entrants ^= {key}
            case ChooseSet(mazes):
                self._set = mazes
            case Sort(column):
                self._order = self._order.by(column)
            case SetRules():
                action.apply(self._context)
            case Press.RUN | Press.FORGET:
                new = self._new_comparison() if action is Press.RUN else None
                if comparison and comparison.results:
                    self._context.confirm(words.discard_results(comparison))
                self._saved.put(new)
                return Press.CARRY_ON
            case Press.CARRY_ON:
                self._runner.carry_on(self._saved)
            case Press.STOP:
                self._runner.queue.stop()
            case Press.DOWNLOAD:
                rows = comparison.rows(self._order) if comparison else []
                sheet = run_sheet(rows, is_timed=bool(comparison and comparison.is_timed))
                self._context.host.download(CSV_NAME, sheet)
            case Tap(point) | Drag(point):
                number = Plot(comparison).run_near(point)
                return None if number is None else WatchRow(number)
            case WatchRow(number):
                return watch(comparison, number)
            case _:
                return action
        return None

    def tick_runs(self, now: float) -> list[float | None]:
        return [self._runner.queue.tick(now)]

    def tick(self, _now: float) -> None:
        return None

    def show(self) -> Display:
        comparison, is_running = self._comparison, self._runner.queue.is_busy
        results, scene = view.results(comparison, self._order)
        own, programs = self._context.saves.entries(Section.MAZES), self._store.all()
        rules = chosen_rules(self._context)
        shown = view.CompareView(
            entrants=[
                Item(p.name, key, current=key in self._entrants) for key, p in programs.items()
            ],
            maze_sets=options({s: run_words.maze_set(s, s.size(own)) for s in MazeSet}, self._set),
            rules=rules,
            seed=chosen_seed(self._context.settings),
            ranking=ranking_view(self._context, rules),
            is_running=is_running,
            can_carry_on=bool(comparison and comparison.runs_left()) and not is_running,
            results=results,
        )
        has_broken = comparison is not None and any(r.breakdown for r in comparison.results)
        report = words.report(comparison, is_running=is_running)
        changed = comparison.changed_since(self._store.own()) if comparison else []
        status = self._runner.status(words.with_changes(report, changed), is_complaint=has_broken)
        subtitle = words.subtitle(comparison) if comparison else ""
        return Display(shown, scene, status, words.HEADING, subtitle)

    @property
    def _comparison(self) -> Comparison | None:
        return self._saved.value and self._saved.value.renamed(self._store.names())

    def _new_comparison(self) -> Comparison:
        context, own = self._context, self._context.saves.entries(Section.MAZES)
        programs = tuple(p for key, p in self._store.all().items() if key in self._entrants)
        courses = self._set.courses(own, context.host.resource, context.random)
        if not (programs and courses):
            raise InputError(run_words.NO_OWN_MAZES if programs else words.NO_ENTRANTS)
        seed = seed_or(context.settings, context.random.below(DRAWN_SEEDS))
        return Comparison(programs, courses, chosen_rules(context), seed)
