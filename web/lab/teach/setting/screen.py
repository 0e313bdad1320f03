"""The screen on which a teacher chooses an assignment's steps, or its mazes, starter and target."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.addresses import Address
from engine.errors import InputError
from engine.lab.course.contents import CHAPTERS, Chapter
from engine.lab.grading.assignment import LONGEST_BRIEF, MOST_MAZES, Assignment
from engine.lab.opened import OpenedClass
from engine.lab.runs.courses import Course
from engine.maze import Maze
from engine.maze.formats import link
from engine.maze.library import shown_title
from engine.saves.formats import Section
from web.lab.maze_cards import picture_of
from web.lab.stores.classes import CORRECT, NEW, ROUTE
from web.lab.teach.common import TeachScreen
from web.lab.teach.setting import words
from web.lab.teach.setting.draft import Draft
from web.lab.teach.setting.target import least_target
from web.lab.words import figure, limits
from web.maze.choosing import GALLERY
from web.maze.kept_mazes import keep_mazes
from web.shell.actions import Dialog, FollowUp, Go, Say
from web.shell.context import Context
from web.shell.screen import Display, Item, Status, options

OF_MAZES, OF_STEPS = "mazes", "steps"


class SettingChapterView(NamedTuple):
    title: str
    about: str
    choices: list[Item]  # The first chooses the whole chapter.


class SettingView(NamedTuple):
    classes: list[Item]
    is_correction: bool
    title: str
    brief: str
    points: str
    usual_points: str
    kinds: list[Item]
    steps_heading: str
    chapters: list[SettingChapterView]  # The rest is for an assignment of mazes, which has none.
    mazes_heading: str = ""
    mazes: Sequence[Item] = ()
    own_mazes: str = ""
    target: str = ""
    least_target: str = ""
    about_target: str = ""
    starters: Sequence[Item] = ()
    limits: str = ""
    is_timed: bool = False


class SettingScreen(TeachScreen):
    def __init__(self, context: Context, corrected: Assignment | None) -> None:
        self._id = corrected.id if corrected else ""
        super().__init__(context, f"{self._id}/{CORRECT}" if corrected else NEW)
        self._settings, self._last_draft = context.settings, Draft(context, corrected)
        self._toggled: set[str] = set()  # These stay listed, so that none vanishes when pressed.
        if corrected:
            self.assignments.teach(corrected)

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
        self._toggled.add(key)

    def do_choose_kind(self, kind: str) -> None:
        self._settings[self._draft.wants_steps] = kind == OF_STEPS

    def do_toggle_steps(self, names: str) -> None:
        """Chooses all of the steps that are named, unless they are all chosen already."""
        steps, picked = set(names.split()), self._settings[self._draft.steps]
        self._settings[self._draft.steps] = picked - steps if steps <= picked else picked | steps

    def do_show_gallery(self) -> Go:
        return Go(Address(GALLERY, f"{ROUTE}/{self.address.argument}"))

    def do_open_mazes(self, mazes: Sequence[Maze], remarks: str) -> Say:
        """They are chosen too, unless that would be more than an assignment may have."""
        if self._draft.corrected and self._draft.is_of_steps:
            raise InputError(words.ONLY_STEPS)
        self.do_choose_kind(OF_MAZES)
        keep_mazes(self.context.saves, mazes)
        keys = {Course(maze.title, link.PUZZLE_CODEC.write(maze)).key for maze in mazes}
        picked = self._settings[self._draft.picked] | keys
        if are_chosen := len(picked) <= MOST_MAZES:
            self._settings[self._draft.picked] = picked
        return Say(words.mazes_added(len(keys), remarks, are_chosen=are_chosen))

    def do_open_class(self, opened: OpenedClass) -> FollowUp:
        """One program by itself is the starter."""
        if self._draft.is_of_steps:
            return super().do_open_class(opened)
        entrants = opened.roster.entrants()
        if opened.assignments or opened.mazes or len(entrants) != 1 or entrants[0].error:
            return super().do_open_class(opened)
        program = self.programs.add(f"{entrants[0].name}/", entrants[0].bundle)
        self.do_choose_starter(program.id)
        return Say(words.starter_added(program.name))

    def do_show_options(self) -> Dialog:
        return self.options.dialog(*self._settings[self._draft.limits])

    def do_set_options(self, contest: str, robot: str, **fields: str) -> None:
        before, _ = self._settings[self._draft.limits]
        self._settings[self._draft.limits] = self.options.from_form(before, contest, robot, fields)

    def do_create(self) -> Go:
        made, corrected = self._draft.finished(), self._draft.corrected
        self.assignments.teach(made)
        self._draft.clear()
        address = self.classes.adopt(made, asks=False)
        if corrected is None:
            return Go(address, Say(words.CREATED))
        self.grader.follow_change(made.id)
        return Go(address, Say(words.UNCHANGED if made == corrected else words.CORRECTED))

    def do_cancel_correction(self) -> Go:
        self._draft.clear()
        return Go(Address(ROUTE, self._id))

    def show(self) -> Display:
        draft, typed = self._draft, self._settings
        kinds, steps = {OF_MAZES: words.MAZES, OF_STEPS: words.STEPS}, draft.picked_steps()
        chapters = CHAPTERS if draft.is_of_steps else ()
        view = SettingView(
            classes=self.class_links(self._id),
            is_correction=draft.corrected is not None,
            title=typed[draft.title],
            brief=typed[draft.brief],
            points=typed[draft.points],
            usual_points=figure(draft.usual_points()),
            kinds=options(kinds, OF_STEPS if draft.is_of_steps else OF_MAZES),
            steps_heading=words.picked_steps(len(steps)),
            chapters=[_chapter(each, steps) for each in chapters if each.steps],
        )
        if not draft.is_of_steps:
            view = self._with_mazes(view)
        setting = words.SETTING_STEPS if draft.is_of_steps else words.SETTING
        status = Status(words.CORRECTING if draft.corrected else setting)
        return Display(view, status, words.heading(draft.corrected))

    def _with_mazes(self, view: SettingView) -> SettingView:
        draft, typed = self._draft, self._settings
        mazes, picked, (rules, _) = draft.mazes(), typed[draft.picked], typed[draft.limits]
        offered = draft.always_offered()
        cards = [
            _maze_card(key, course, is_picked=key in picked)
            for key, course in mazes.items()
            if key in offered or key in picked or key in self._toggled
        ]
        starters = {key: program.name for key, program in draft.starters().items()}
        least = least_target([course for key, course in mazes.items() if key in picked], rules)
        return view._replace(
            mazes_heading=words.picked(len(picked & mazes.keys())),
            mazes=cards,
            own_mazes=words.own_mazes(len(self.context.saves.entries(Section.MAZES))),
            target=typed[draft.target],
            least_target=words.least_target(least),
            about_target=words.about_target(least),
            starters=options(starters, draft.starter().id),
            limits=limits(rules),
            is_timed=rules.timing is not None,
        )


def _chapter(chapter: Chapter, picked: Sequence[str]) -> SettingChapterView:
    def choice(text: str, names: list[str]) -> Item:
        is_picked = all(name in picked for name in names)
        return Item(text, " ".join(names), current=is_picked, icon="check" if is_picked else "")

    whole = choice(words.whole_chapter(chapter.title), [step.name for step in chapter.steps])
    steps = [choice(step.title, [step.name]) for step in chapter.steps]
    return SettingChapterView(chapter.title, chapter.about, [whole, *steps])


def _maze_card(key: str, course: Course, *, is_picked: bool) -> Item:
    card = Item(shown_title(course.name), key, picture=picture_of(course))
    return card._replace(current=True, icon="check") if is_picked else card
