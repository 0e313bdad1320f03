"""The list of assignments, and the form in which a teacher sets one. It is saved as it is typed."""

from dataclasses import dataclass
from functools import cached_property
from types import MappingProxyType

from engine.addresses import Address, Mode
from engine.errors import InputError
from engine.formats.identity import fingerprint
from engine.formats.text import as_title
from engine.lab.grading import assignment
from engine.lab.grading.assignment import LONGEST_BRIEF, Assignment
from engine.lab.grading.grades import USUAL_POINTS
from engine.lab.programs.bundle import Program
from engine.lab.runs.courses import Course, MazeSet
from engine.lab.runs.model import USUAL_SEED, RunRules
from engine.picture import NO_SCENE
from engine.saves.formats import Section
from engine.saves.places import Place
from web.app.core.actions import Action, DataAction, FollowUp, Go, Press, Say
from web.app.core.context import Context
from web.app.core.controls import Keys
from web.app.core.view import Display, Item, Status, options
from web.app.parts.lab.assignment_store import AssignmentStore, address_of
from web.app.parts.lab.program_store import ProgramStore
from web.app.parts.lab.run_options import (
    RankingView,
    SetRules,
    chosen_rules,
    chosen_seed,
    ranking_view,
    seed_or,
)
from web.words.lab import assignments as words
from web.words.lab.runs import limits

MOST_LISTED = 300  # mazes


class TypeTitle(DataAction):
    text: str


class TypeBrief(DataAction):
    text: str


class TypeTarget(DataAction):
    text: str


class TypePoints(DataAction):
    text: str


class ChooseStarter(DataAction):
    id: str


class ToggleMaze(DataAction):
    key: str


FIELDS = MappingProxyType(
    {
        TypeTitle: Place.DRAFT_TITLE,
        TypeBrief: Place.DRAFT_BRIEF,
        TypeTarget: Place.DRAFT_TARGET,
        TypePoints: Place.DRAFT_POINTS,
        ChooseStarter: Place.DRAFT_STARTER,
    }
)


@dataclass(frozen=True)
class SettingView:
    assignments: list[Item]
    title: str
    brief: str
    target: str
    points: str
    starters: list[Item]
    mazes_heading: str
    mazes: list[Item]
    more_mazes: str
    limits: str
    rules: RunRules
    seed: int | None
    ranking: RankingView


class SettingScreen:
    address = Address(Mode.ASSIGNMENT)
    keys: Keys = MappingProxyType({})

    def __init__(self, context: Context, status: Status) -> None:
        self._context, self._settings = context, context.settings
        self._store, self._programs = AssignmentStore(context.saves), ProgramStore(context)
        self._status = status

    def act(self, action: Action) -> FollowUp:
        match action:
            case (
                TypeTitle(text)
                | TypeBrief(text)
                | TypeTarget(text)
                | TypePoints(text)
                | ChooseStarter(text)
            ):
                self._put(FIELDS[type(action)], text[:LONGEST_BRIEF])
            case ToggleMaze(key):
                self._put(Place.DRAFT_MAZES, " ".join(sorted(self._picked ^ {key})))
            case SetRules():
                action.apply(self._context)
            case Press.CREATE:
                key = self._store.keep(made := assignment.checked(self._draft()))
                self._settings.remember(Place.CLASS_ASSIGNMENT, key)
                return Go(address_of(made), Say(words.CREATED))
            case _:
                return action
        return None

    def tick(self, _now: float) -> None:
        return None

    def show(self) -> Display:
        mazes, picked, rules = self._mazes(), self._picked, chosen_rules(self._context)
        view = SettingView(
            assignments=[
                Item(each.title, Address(Mode.ASSIGNMENT, key), words.summary(each))
                for key, each in self._store.all().items()
            ],
            title=self._get(Place.DRAFT_TITLE),
            brief=self._get(Place.DRAFT_BRIEF),
            target=self._get(Place.DRAFT_TARGET),
            points=self._get(Place.DRAFT_POINTS),
            starters=options(self._programs.names(), self._starter.id),
            mazes_heading=words.picked(len(picked & mazes.keys())),
            mazes=[Item(c.name, k, current=k in picked) for k, c in [*mazes.items()][:MOST_LISTED]],
            more_mazes=words.more_mazes(len(mazes) - MOST_LISTED),
            limits=limits(rules),
            rules=rules,
            seed=chosen_seed(self._settings),
            ranking=ranking_view(self._context, rules),
        )
        return Display(view, NO_SCENE, self._status, words.HEADING)

    @property
    def _picked(self) -> set[str]:
        return set(self._get(Place.DRAFT_MAZES).split())

    @property
    def _starter(self) -> Program:
        programs = self._programs.all()
        return programs.get(self._get(Place.DRAFT_STARTER)) or next(iter(programs.values()))

    @cached_property
    def _graded(self) -> tuple[Course, ...]:
        return MazeSet.GRADED.courses({}, self._context.host.resource, self._context.random)

    def _mazes(self) -> dict[str, Course]:
        context = self._context
        own = MazeSet.OWN.courses(
            context.saves.entries(Section.MAZES), context.host.resource, context.random
        )
        return {fingerprint(str(course.maze)): course for course in (*self._graded, *own)}

    def _get(self, place: Place) -> str:
        return self._context.saves.get(Section.SETTINGS, place)

    def _put(self, place: Place, text: str) -> None:
        self._context.saves.put(Section.SETTINGS, place, text)

    def _draft(self) -> Assignment:
        points = self._get(Place.DRAFT_POINTS).strip()
        return Assignment(
            as_title(self._get(Place.DRAFT_TITLE)),
            self._get(Place.DRAFT_BRIEF).strip(),
            tuple(course for key, course in self._mazes().items() if key in self._picked),
            self._starter.bundle,
            chosen_rules(self._context),
            seed_or(self._settings, USUAL_SEED),
            _number(self._get(Place.DRAFT_TARGET), words.NEEDS_TARGET),
            _number(points, words.NEEDS_POINTS) if points else USUAL_POINTS,
        )


def _number(text: str, refusal: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise InputError(refusal) from None
