"""One step of the course: its task, the student's code, its checks, and a case on the board."""

from collections.abc import Sequence

from engine.lab.course.model import Case, Expected, Fault, Marking, Trial
from engine.lab.course.records import CheckRecord, TrialRecording
from engine.lab.course.step import CourseStep
from engine.lab.programs.bundle import NO_CODE, Bundle, is_python
from engine.lab.runs.model import END
from engine.messages import sentences
from engine.picture import Scene, centre_of
from engine.retouched import without_backticks
from web.lab import words as run_words
from web.lab.course import links, outcome, pairs, prose, words
from web.lab.course.checker import Checker, CourseRunner
from web.lab.course.step_editor import StepEditor
from web.lab.course.trial_debugger import TrialDebugger
from web.lab.course.view import HintView, LessonView, OutcomeView
from web.lab.stores.assignments import AssignmentStore
from web.lab.stores.progress import ProgressStore
from web.lab.workbench import words as bench_words
from web.lab.workbench.bench import Bench
from web.lab.workbench.debugger import KEYS
from web.lab.workbench.error_marks import ErrorMarks
from web.lab.workbench.layout import Layout, Pane, Side
from web.shell.actions import Dialog, FollowUp, Say
from web.shell.context import Context
from web.shell.screen import Display, Item, Screen, Squares, Status, earliest

PANES = Pane.OUTPUT, Pane.VARIABLES, Pane.COMMANDS
# A game's output needs the room that the board usually has, so the board becomes a pane.
GAME_PANES = Pane.OUTPUT, Pane.VARIABLES, Pane.BOARD


class LessonScreen(Screen):
    keys = KEYS

    def __init__(self, context: Context, step: CourseStep) -> None:
        super().__init__(context, links.address_of(step))
        self._step, self._progress = step, context.kept(ProgressStore)
        self._runner, self._editor = context.kept(CourseRunner), StepEditor(context, step)
        self._layout, self._errors = Layout(context, words.SIDES), ErrorMarks()
        self._checker = Checker(context, step)
        debugger = TrialDebugger(context, self._editor, _unrun(step.example), self._runner)
        self._bench = Bench(self._runner, self._layout, debugger, self._on_trial_over)
        self._is_game = debugger.recording.is_game
        self._has_new_hint = False
        self._played: CheckRecord | None = None  # the last check whose case has been played

    @property
    def parts(self) -> Sequence[object]:
        return self._bench, self._debugger, self._editor, self._layout

    @property
    def squares(self) -> Squares:
        return self._debugger.squares

    def arrive(self) -> None:
        self._has_new_hint = False
        self._runner.warm_up()

    def do_run(self) -> None:
        self._show_unrun(self._debugger.recording.run.case)
        self._errors.note(NO_CODE, None, "")
        self._checker.start(self._editor.bundle)
        self._turn_to_the_run()

    def do_show_check(self, place: int) -> FollowUp:
        marking = self._checker.marking
        if marking is None or place not in range(len(marking.checks)):
            return None if self._checker.is_busy else Say(words.RUN_FIRST)
        self._show_check(place)
        self._turn_to_the_run()
        return self.do_compare_screens()

    def do_compare_screens(self) -> Dialog | None:
        result = self._checker.chosen_result
        if result is None and (marking := self._checker.marking):
            result = marking.first_failure
        if result and result.fault and result.fault.screens:
            message, screens = result.fault.message, result.fault.screens
            return pairs.screens_dialog(self.context, result, message, screens)
        return None

    def do_play_game(self) -> None:
        if not self._checker.is_busy:
            self._play_game(self._editor.bundle)
            self._turn_to_the_run()

    def do_hint(self) -> None:
        progress = self._progress.of(self._step.name)
        if progress.hints_shown < len(self._step.hints):
            shown = progress.hints_shown + 1
            self._progress.save(self._step.name, progress._replace(hints_shown=shown))
            self._has_new_hint = True

    def do_show_answer(self) -> Dialog:
        progress = self._progress.of(self._step.name)
        if not progress.saw_answer:
            self.context.confirm(words.SHOW_ANSWER)
            self._progress.save(self._step.name, progress._replace(saw_answer=True))
        return pairs.AnswerDialog(self.context, self._step.answer, self._editor.code)

    def tick(self, now: float) -> float | None:
        record = self._checker.record
        # Playing a case would take the worker from a check that another step has left running.
        if (
            record
            and record.marking
            and record is not self._played
            and not self._runner.is_checking
        ):
            self._played = record
            self._play_a_case(record.run.program, record.marking)
        due = self._bench.tick(now)
        return earliest(due, self._errors.tick(now, self._editor.bundle, self._editor.bundle.main))

    def show(self) -> Display:
        step, debugger, checker = self._step, self._debugger, self._checker
        progress, bundle = self._progress.of(step.name), self._editor.bundle
        locale = self.context.locale
        verdict = outcome.of(
            checker,
            locale,
            is_stale=checker.record is not None and checker.record.run.program != bundle,
            was_passed=progress.is_passed,
            has_points=self._is_game,
        )
        hints = step.hints[: progress.hints_shown]
        seed = run_words.seed(checker.seed) if checker.has_run else ""
        view = LessonView(
            title=step.title,
            links=links.of(step, self.context.kept(AssignmentStore)),
            text=prose.blocks(step.text, locale),
            hints=[
                HintView(
                    prose.blocks(hint, locale), is_new=self._has_new_hint and number == len(hints)
                )
                for number, hint in enumerate(hints, 1)
            ],
            seed=seed,
            hint_button=words.hint_button(len(hints), len(step.hints)),
            checks=outcome.checks(step, checker, has_points=self._is_game),
            outcome=verdict,
            file_name=bundle.main,
            has_other_code=bool(progress.other_codes),
            is_game=self._is_game,
            can_play=self._is_game and not checker.is_busy,
            colour_key=self._colour_key(),
            layout=self._layout.view(
                self._panes(bundle.main),
                Pane.OUTPUT,
                has_run=debugger.recording.run.program != NO_CODE,
            ),
            is_running=checker.is_busy or self._bench.is_running,
            timeline=debugger.timeline(),
            at=debugger.step(),
            variables=debugger.variables(),
            console=self._bench.console(),
        )
        lit, errors = debugger.lit_line(bundle.files), self._errors.by_file.get(bundle.main, ())
        return Display(
            view,
            self._status(verdict),
            step.title,
            seed,
            self._scene(has_passed=verdict.is_passed),
            keys=bench_words.KEYS,
            source=self._editor.source(lit, errors, scrolls=not debugger.is_playing),
            dividers=self._layout.dividers("lesson-width", "code-height"),
        )

    @property
    def _debugger(self) -> TrialDebugger:
        return self._bench.debugger

    @property
    def _fault(self) -> Fault | None:
        """The fault of the case that is on the board."""
        result = self._checker.chosen_result
        return result.fault if result else None

    @property
    def _expected(self) -> Expected:
        return self._fault.expected if self._fault else Expected()

    def _scene(self, *, has_passed: bool) -> Scene:
        debugger, playback = self._debugger, self._debugger.playback
        scene = playback.scene(self._expected)
        scene = scene._replace(glides=scene.glides and debugger.glides)
        if has_passed and playback.moment == END:
            return scene._replace(celebration=centre_of(debugger.recording.grid, playback.square))
        return scene

    def _panes(self, main: str) -> list[Pane]:
        panes = GAME_PANES if self._is_game else PANES
        return [pane for pane in panes if pane is not Pane.VARIABLES or is_python(main)]

    def _colour_key(self) -> list[Item]:
        tones = self._debugger.recording.search_tones
        key = [Item(words.COLOURS[tone], tone=tone) for tone in tones]
        if any(self._expected._replace(numbers=())):
            key.append(Item(words.EXPECTED))
        if self._expected.numbers:
            key.append(Item(words.RIGHT_NUMBER, tone="disc"))
        return key

    def _status(self, verdict: OutcomeView) -> Status:
        """The card shows the verdict, so the status need only speak it."""
        debugger, spoken = self._debugger, outcome.spoken(verdict)
        if debugger.remark and debugger.is_current:
            return Status(debugger.remark)
        if debugger.recording.breakdown:
            return Status(words.breakdown(debugger.recording), is_complaint=True)
        if self._bench.is_asking:
            return Status(sentences(spoken, bench_words.WAITING), seen="")
        return Status(spoken, seen="")

    def _play_a_case(self, program: Bundle, marking: Marking) -> None:
        if self._is_game:
            self._play_game(program)
        elif marking.first_failure:
            self._show_check(marking.checks.index(marking.first_failure))
        else:  # The last check has the largest case, which is the best to watch.
            places = (place for place, result in enumerate(marking.checks) if result.case)
            self._show_check(max(places, default=0))

    def _play_game(self, program: Bundle) -> None:
        """The game is played from the step's example, with nothing typed."""
        self._checker.chosen, case = None, self._step.example._replace(typed=())
        self._show_unrun(case)
        self._bench.start(Trial(program, case, self._checker.seed))

    def _show_check(self, place: int) -> None:
        """Plays a check's case, with the code that was checked."""
        checker = self._checker
        checker.chosen = place
        assert checker.record
        assert checker.chosen_result
        program, case = checker.record.run.program, checker.chosen_result.case
        self._show_unrun(case or self._step.example)
        self._mark_error()
        if case:
            self._bench.start(Trial(program, case, checker.seed))

    def _turn_to_the_run(self) -> None:
        if not self._editor.breakpoints:
            self._layout.side = Side.DETAILS if self._is_game else Side.MAZE

    def _show_unrun(self, case: Case) -> None:
        self._bench.show_recording(_unrun(case), plays=False)

    def _on_trial_over(self) -> None:
        self._mark_error()
        debugger = self._debugger
        if self._errors.by_file and debugger.is_current and not debugger.recording.moves:
            self._layout.side = Side.CODE  # Nothing has happened on the board.

    def _mark_error(self) -> None:
        fault, record = self._fault, self._checker.record
        if fault and fault.place and record:
            self._errors.note(record.run.program, fault.place, without_backticks(fault.message))
        else:
            self._errors.note_run(self._debugger.recording)


def _unrun(case: Case) -> TrialRecording:
    return TrialRecording(Trial(NO_CODE, case, 0))
