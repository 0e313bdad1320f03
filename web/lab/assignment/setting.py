"""The list of assignments, and the form in which a teacher sets or corrects one."""

from typing import NamedTuple

from engine.addresses import Address
from engine.lab.grading.assignment import LONGEST_BRIEF, Assignment
from web.lab.assignment import words
from web.lab.assignment.draft import Draft
from web.lab.assignment.opening import Opening
from web.lab.stores.assignments import ROUTE, address_of
from web.lab.stores.classes import LAST_CLASS, ClassStore
from web.lab.words import limits
from web.shell.actions import Dialog, Go, Say
from web.shell.context import Context
from web.shell.screen import Display, Item, Status, options

MOST_MAZES_LISTED = 300
NEW, CORRECT = "new", "correct"  # These end the form's two addresses.


class AssignmentsView(NamedTuple):
    assignments: list[Item]


class SettingView(NamedTuple):
    is_correction: bool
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


class OpenForm:
    """Opening a maze goes by way of an address, which must lead back to the same form."""

    def __init__(self, _context: Context) -> None:
        self.corrected: Assignment | None = None


class ListScreen(Opening):
    def __init__(self, context: Context, status: Status) -> None:
        super().__init__(context, Address(ROUTE))
        self._status = status

    def show(self) -> Display:
        rows = [
            Item(each.title, Address(ROUTE, key), words.summary(each))
            for key, each in self.assignments.all().items()
        ]
        return Display(AssignmentsView(rows), self._status, words.HEADING)


class SettingScreen(Opening):
    def __init__(self, context: Context, corrected: Assignment | None, status: str = "") -> None:
        self._id = corrected.id if corrected else ""
        argument = f"{self._id}/{CORRECT}" if corrected else NEW
        super().__init__(context, Address(ROUTE, argument))
        self._settings, self._last_draft = context.settings, Draft(context, corrected)
        self._status = status or (words.CORRECTING if corrected else words.SETTING)

    @property
    def _draft(self) -> Draft:
        """Another tab may have corrected the assignment meanwhile."""
        if (corrected := self._last_draft.corrected) is not None:
            latest = self.assignments.all().get(self._id, corrected)
            if latest != corrected:
                self._last_draft = Draft(self.context, latest)
        return self._last_draft

    def do_type_title(self, text: str) -> None:
        self._settings[self._draft.title] = text

    def do_type_brief(self, text: str) -> None:
        self._settings[self._draft.brief] = text[:LONGEST_BRIEF]

    def do_type_target(self, text: str) -> None:
        self._settings[self._draft.target] = text

    def do_type_points(self, text: str) -> None:
        self._settings[self._draft.points] = text

    def do_choose_starter(self, key: str) -> None:
        self._settings[self._draft.starter_id] = key

    def do_toggle_maze(self, key: str) -> None:
        self._settings[self._draft.picked] ^= {key}

    def do_show_options(self) -> Dialog:
        return self.options.dialog(*self._settings[self._draft.limits])

    def do_set_options(self, contest: str, robot: str, **fields: str) -> None:
        before, _ = self._settings[self._draft.limits]
        self._settings[self._draft.limits] = self.options.from_form(before, contest, robot, fields)

    def do_create(self) -> Go:
        made, corrected = self._draft.finished(), self._draft.corrected
        self.assignments.keep(made)
        self._draft.clear()
        if corrected is None:
            self._settings[LAST_CLASS] = made.id
            return Go(address_of(made), Say(words.CREATED))
        self.context.kept(ClassStore).adopt(made, asks=False)
        return Go(address_of(made), Say(words.UNCHANGED if made == corrected else words.CORRECTED))

    def do_cancel_correction(self) -> Go:
        self._draft.clear()
        return Go(Address(ROUTE, self._id))

    def show(self) -> Display:
        draft, typed = self._draft, self._settings
        mazes, picked, (rules, _) = draft.mazes(), typed[draft.picked], typed[draft.limits]
        listed = [*mazes.items()][:MOST_MAZES_LISTED]
        starters = {key: program.name for key, program in draft.starters().items()}
        view = SettingView(
            is_correction=draft.corrected is not None,
            title=typed[draft.title],
            brief=typed[draft.brief],
            target=typed[draft.target],
            points=typed[draft.points],
            starters=options(starters, draft.starter().id),
            mazes_heading=words.picked(len(picked & mazes.keys())),
            mazes=[Item(course.name, key, current=key in picked) for key, course in listed],
            more_mazes=words.more_mazes(len(mazes) - len(listed)),
            limits=limits(rules),
            is_timed=rules.timing is not None,
        )
        return Display(view, Status(self._status), words.form_heading(draft.corrected))
