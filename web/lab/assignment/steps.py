"""An assignment of the course's steps. Its code is the course's own, and is edited there."""

from typing import NamedTuple

from engine.addresses import Address
from engine.lab.course.contents import STEPS
from engine.lab.course.model import StepCheck
from engine.lab.course.records import CheckRecord
from engine.lab.grading.assignment import Assignment
from engine.lab.grading.grades import Grade
from engine.lab.grading.homework_marks import Marked, check_key
from engine.lab.grading.step_results import StepResult
from engine.lab.programs.bundle import Bundle
from web.lab import words as run_words
from web.lab.assignment import words
from web.lab.assignment.homework import Homework
from web.lab.maze_cards.steps import outcome, picture_of
from web.lab.runs.batch import BatchView, Runs
from web.lab.runs.runner import Runner
from web.lab.stores.assignments import AssignmentStore
from web.lab.stores.progress import ProgressStore
from web.shell.actions import Go, Say
from web.shell.context import Context
from web.shell.screen import Display, Item

COURSE_ROUTE = "lab/course"


class Marker(Runs[StepCheck, CheckRecord]):
    """A check outlasts its screen. One is made at a time, whichever assignment it is for."""

    def __init__(self, context: Context) -> None:
        super().__init__(Runner(context, CheckRecord))
        self._store, self._id = context.kept(AssignmentStore), ""

    def is_marking(self, assignment_id: str) -> bool:
        return self.is_running and assignment_id == self._id

    def mark(self, assignment_id: str, checks: list[StepCheck]) -> None:
        self.do_stop()
        self._id = assignment_id
        self._store.marks_of(assignment_id).put(None)
        self.start(checks)

    def file(self, record: CheckRecord) -> None:
        """Another tab may have deleted the assignment meanwhile."""
        if self._id in self._store.all():
            saved = self._store.marks_of(self._id)
            marked = Marked(check_key(record.run), StepResult.of(record))
            saved.put({**(saved.value or {}), record.run.step: marked})


class _State(NamedTuple):
    step: str
    result: StepResult | None  # It is None unless the code, as it is now, has been checked.
    is_done: bool  # If there is no result, this goes by the course's own check.


class StepsScreen(Homework):
    def __init__(self, context: Context, address: Address, given: Assignment) -> None:
        super().__init__(context, address, given)
        self._progress, self._marker = context.kept(ProgressStore), context.kept(Marker)
        self._marks = self.assignments.marks_of(self._id)

    def do_run(self) -> None:
        self._marker.mark(self._id, [self._check_of(step) for step in self._assignment.steps])

    def do_stop(self) -> None:
        self._marker.do_stop()

    def do_edit(self) -> Go:
        """Leads to the first step that is still to do."""
        states = self._states()
        step = next((each for each in states if not each.is_done), states[0]).step
        return Go(Address(COURSE_ROUTE, step))

    def do_hand_in(self, name: str) -> Say:
        programs = [self._check_of(step).program for step in self._assignment.steps]
        files = {each.main: each.files[each.main] for each in programs}
        return self._hand_in(name, Bundle(programs[0].main, files), self._answers_seen())

    def show(self) -> Display:
        given, states = self._assignment, self._states()
        results = [each.result for each in states if each.result]
        is_running, is_checked = self._marker.is_marking(self._id), len(results) == len(states)
        points = Grade("", results).points(None, given.points) if is_checked else None
        report = words.steps_report(given, results, points, is_running=is_running)
        is_done = all(each.is_done for each in states)
        batch = BatchView(is_running, can_carry_on=False, done=len(results), total=len(states))
        view = self._view(batch)._replace(
            task=words.steps_task(given),
            is_edit_next=not (is_done or is_running),
            is_check_next=is_done and not is_checked,
            is_handing_in_next=is_done and is_checked,
            steps=[self._card(each) for each in states],
            handing_in=words.handing_in_steps(given, points, self._answers_seen()),
        )
        return Display(view, self._marker.status(report), given.title)

    def _check_of(self, name: str) -> StepCheck:
        step = STEPS[name]
        return StepCheck(step.program(self._progress.code(step)), name, self._assignment.seed)

    def _answers_seen(self) -> list[str]:
        return [step for step in self._assignment.steps if self._progress.of(step).saw_answer]

    def _states(self) -> list[_State]:
        marks, states = self._marks.value or {}, []
        for step in self._assignment.steps:
            marked = marks.get(step)
            if marked and marked.check_key == check_key(self._check_of(step)):
                states.append(_State(step, marked.result, marked.result.passes()))
            else:
                states.append(_State(step, None, self._progress.of(step).is_passed))
        return states

    def _card(self, state: _State) -> Item:
        step, result, _ = state
        card = Item("", cells=("", words.progress(self._progress.of(step))))
        if result:
            cells = run_words.percentage(result.share()), run_words.checks_passed(result)
            if result.breakdown:
                cells = "–", run_words.UNDECIDED
            card = outcome(result)._replace(cells=cells, detail=result.fault)
        address = Address(COURSE_ROUTE, step)
        return card._replace(text=STEPS[step].title, value=address, picture=picture_of(step))
