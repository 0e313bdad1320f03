"""One assignment: which of its mazes a program passes, handing that in, and passing it on."""

from dataclasses import dataclass
from types import MappingProxyType

from engine.addresses import Address, Mode
from engine.errors import InputError
from engine.formats.text import as_title, file_name
from engine.lab.grading import assignment
from engine.lab.grading.assignment import Assignment
from engine.lab.grading.comparison import Comparison
from engine.lab.programs import program_zip
from engine.lab.programs.bundle import Program
from engine.maze.formats import link
from engine.picture import NO_SCENE
from engine.saves.places import Place
from web.app.core.actions import Action, Copy, DataAction, FollowUp, Go, Press, Say
from web.app.core.context import Context
from web.app.core.controls import Keys
from web.app.core.view import Display, Item, Screen, Status, options
from web.app.modes.assignment.setting import SettingScreen
from web.app.parts.kept_mazes import keep_mazes
from web.app.parts.lab.actions import ChooseAssignment, DebugOn, WatchRow
from web.app.parts.lab.assignment_store import AssignmentStore, address_of
from web.app.parts.lab.program_store import LONGEST_NAME, ProgramStore
from web.app.parts.lab.run_rows import run_row
from web.app.parts.lab.runner import Runner, debug_on
from web.words.lab import assignments as words
from web.words.lab import runs as run_words


class ChooseWork(DataAction):
    id: str


class HandIn(DataAction):
    name: str


@dataclass(frozen=True)
class AssignmentView:
    brief: str
    task: str
    programs: list[Item]
    is_running: bool
    done: int
    total: int
    score_heading: str
    rows: list[Item]
    student: str
    handing_in: str


class Assignments:
    """What outlasts the screens: a check goes on while another is in view."""

    def __init__(self, context: Context) -> None:
        self.context, self.programs = context, ProgramStore(context)
        self.store = AssignmentStore(context.saves)
        self.runner = Runner(context.host, self.programs.api)

    def at(self, address: Address) -> Screen:
        argument = address.argument
        if link.is_in(argument):  # a maze was opened here
            keep_mazes(self.context.saves, [maze := link.PUZZLE_CODEC.read(argument)])
            return SettingScreen(self.context, Status(words.maze_added(maze.title)))
        if not argument:
            return SettingScreen(self.context, Status(words.INTRODUCTION))
        if not argument.isalnum():  # a link, and not a key
            return AssignmentScreen(self, assignment.read(argument), address)
        if found := self.store.get(argument):
            return AssignmentScreen(self, found, address_of(found))
        return SettingScreen(self.context, Status(words.NOT_HERE, is_complaint=True))

    def tick_runs(self, now: float) -> list[float | None]:
        return [self.runner.queue.tick(now)]


class AssignmentScreen:
    keys: Keys = MappingProxyType({})

    def __init__(self, shared: Assignments, given: Assignment, address: Address) -> None:
        self._context, self._store, self._programs = shared.context, shared.store, shared.programs
        self._runner, self._assignment = shared.runner, given
        self._key, self.address = self._store.keep(given), address
        self._check = self._store.check_of(self._key)

    def act(self, action: Action) -> FollowUp:
        given = self._assignment
        match action:
            case ChooseWork(key):
                self._store.use_program(self._key, key)
            case Press.RUN:
                program, rules = self._program, given.rules
                self._check.put(Comparison((program,), given.courses, rules, given.seed))
                self._runner.carry_on(self._check)
            case Press.STOP:
                self._runner.queue.stop()
            case Press.EDIT:
                editing = DebugOn(self._own_program(), given.rules, given.seed, runs_now=False)
                return debug_on(given.courses[0], editing)
            case WatchRow(number):
                results = self._check.value.results if self._check.value else ()
                expected = results[number] if number < len(results) and not self._is_old else None
                run = DebugOn(self._own_program(), given.rules, given.seed, expected=expected)
                return debug_on(given.courses[number], run)
            case HandIn(name):
                return self._hand_in(as_title(name, LONGEST_NAME))
            case _:
                return self._pass_on(action)
        return None

    def tick(self, _now: float) -> None:
        return None

    def show(self) -> Display:
        given, check, own = self._assignment, self._check.value, self._programs.own()
        results, is_running = check.results if check else (), self._runner.is_running(self._check)
        names = {"": words.STARTER} | {key: program.name for key, program in own.items()}
        report = words.report(check, given.pass_mark, is_running=is_running, is_old=self._is_old)
        view = AssignmentView(
            brief=given.brief,
            task=f"{words.task(given)} {run_words.limits(given.rules)}",
            programs=options(names, self._program.id),
            is_running=is_running,
            done=len(results),
            total=len(given.courses),
            score_heading=run_words.score_heading(given.rules),
            rows=[
                run_row(
                    n,
                    course,
                    results[n] if n < len(results) else None,
                    given.rules,
                    given.pass_mark,
                )
                for n, course in enumerate(given.courses)
            ],
            student=self._context.settings.last(Place.NAME),
            handing_in=words.handing_in(self._program, given, report if check else ""),
        )
        return Display(view, NO_SCENE, self._runner.status(report), given.title)

    @property
    def _program(self) -> Program:
        given, key = self._assignment, self._store.program_for(self._key)
        starter = Program("", as_title(given.title, LONGEST_NAME), given.starter)
        return self._programs.own().get(key, starter)

    @property
    def _is_old(self) -> bool:
        check = self._check.value
        return check is not None and [p.bundle for p in check.programs] != [self._program.bundle]

    def _own_program(self) -> Program:
        """The starter is copied before it is edited, so that the edits count here."""
        if not (program := self._program).id:
            program = self._programs.keep(program)
            self._store.use_program(self._key, program.id)
        return program

    def _hand_in(self, name: str) -> FollowUp:
        if not name:
            raise InputError(words.NEEDS_NAME)
        self._context.settings.remember(Place.NAME, name)
        file = file_name(name, "zip")
        work = program_zip.write(self._program.bundle, self._programs.api, is_handed_in=True)
        self._context.host.download(file, work)
        return Say(words.handed_in(file))

    def _pass_on(self, action: Action) -> FollowUp:
        given, host = self._assignment, self._context.host
        match action:
            case Press.COPY:
                code = assignment.write_code(given)
                if host.home:
                    return Copy(f"{host.home}{Address(Mode.ASSIGNMENT, code)}", words.LINK_COPIED)
                return Copy(code, words.CODE_COPIED)
            case Press.DOWNLOAD:
                host.download(file_name(given.title, "json"), assignment.write(given))
                return None
            case Press.GRADE_CLASS:
                return Go(Address(Mode.CLASS), ChooseAssignment(self._key))
            case Press.FORGET:
                self._context.confirm(words.delete(given))
                self._store.remove(self._key)
                return Go(Address(Mode.ASSIGNMENT))
        return action
