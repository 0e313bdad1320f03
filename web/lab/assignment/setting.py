"""The list of assignments, and the form in which a teacher sets one. It is saved as it is typed."""

from functools import cached_property
from typing import NamedTuple

from engine.addresses import Address
from engine.errors import InputError
from engine.formats.identity import fingerprint
from engine.formats.text import as_title
from engine.lab.grading import assignment
from engine.lab.grading.assignment import LONGEST_BRIEF, Assignment
from engine.lab.grading.grades import USUAL_POINTS
from engine.lab.programs.bundle import Program
from engine.lab.runs.courses import Course, MazeSet
from engine.lab.runs.model import USUAL_SEED
from engine.saves.formats import Section
from web.lab.assignment import words
from web.lab.assignment.opening import Opening
from web.lab.stores.assignments import ROUTE, TO_GRADE, address_of
from web.lab.words import limits
from web.shell import settings
from web.shell.actions import Go, Say
from web.shell.context import Context
from web.shell.screen import Display, Item, Status, options

MOST_MAZES_LISTED = 300

TITLE, BRIEF = settings.text("assignment title"), settings.text("assignment brief")
TARGET, POINTS = settings.text("assignment target"), settings.text("assignment points")
STARTER = settings.text("assignment starter")
MAZES = settings.set_of("assignment mazes", separator=" ")


class SettingView(NamedTuple):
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
    is_timed: bool


class SettingScreen(Opening):
    def __init__(self, context: Context, status: Status) -> None:
        super().__init__(context, Address(ROUTE))
        self._settings, self._status = context.settings, status

    def do_type_title(self, text: str) -> None:
        self._settings[TITLE] = text

    def do_type_brief(self, text: str) -> None:
        self._settings[BRIEF] = text[:LONGEST_BRIEF]

    def do_type_target(self, text: str) -> None:
        self._settings[TARGET] = text

    def do_type_points(self, text: str) -> None:
        self._settings[POINTS] = text

    def do_choose_starter(self, key: str) -> None:
        self._settings[STARTER] = key

    def do_toggle_maze(self, key: str) -> None:
        self._settings[MAZES] ^= {key}

    def do_create(self) -> Go:
        made = assignment.checked(self._draft())
        self._settings[TO_GRADE] = self.assignments.keep(made)
        return Go(address_of(made), Say(words.CREATED))

    def show(self) -> Display:
        mazes, picked, rules = self._mazes(), self._settings[MAZES], self.options.rules
        listed = [*mazes.items()][:MOST_MAZES_LISTED]
        view = SettingView(
            assignments=[
                Item(each.title, Address(ROUTE, key), words.summary(each))
                for key, each in self.assignments.all().items()
            ],
            title=self._settings[TITLE],
            brief=self._settings[BRIEF],
            target=self._settings[TARGET],
            points=self._settings[POINTS],
            starters=options(self.programs.names(), self._starter.id),
            mazes_heading=words.picked(len(picked & mazes.keys())),
            mazes=[Item(course.name, key, current=key in picked) for key, course in listed],
            more_mazes=words.more_mazes(len(mazes) - len(listed)),
            limits=limits(rules),
            is_timed=rules.timing is not None,
        )
        return Display(view, self._status, words.HEADING)

    @property
    def _starter(self) -> Program:
        programs = self.programs.all()
        return programs.get(self._settings[STARTER]) or next(iter(programs.values()))

    @cached_property
    def _graded(self) -> tuple[Course, ...]:
        return MazeSet.GRADED.courses({}, self.context.host.resource, self.context.random)

    def _mazes(self) -> dict[str, Course]:
        context, kept = self.context, self.context.saves.entries(Section.MAZES)
        own = MazeSet.OWN.courses(kept, context.host.resource, context.random)
        return {fingerprint(str(course.maze)): course for course in (*self._graded, *own)}

    def _draft(self) -> Assignment:
        picked, points = self._settings[MAZES], self._settings[POINTS].strip()
        return Assignment(
            as_title(self._settings[TITLE]),
            self._settings[BRIEF].strip(),
            tuple(course for key, course in self._mazes().items() if key in picked),
            self._starter.bundle,
            self.options.rules,
            self.options.seed(USUAL_SEED),
            _number(self._settings[TARGET], words.NEEDS_TARGET),
            _number(points, words.NEEDS_POINTS) if points else USUAL_POINTS,
        )


def _number(text: str, refusal: str) -> float:
    try:
        return float(text.replace(",", "."))
    except ValueError:
        raise InputError(refusal) from None
