"""Running a program on one maze, or opening a recording, and debugging it."""

from collections.abc import Sequence

from engine.addresses import Address, Flag
from engine.errors import InputError
from engine.lab import lab_files
from engine.lab.opened import OpenedProgram, OpenedRecording
from engine.lab.programs.bundle import NO_CODE, Program, is_python
from engine.lab.programs.other_languages import Recipe
from engine.lab.runs import recording_record
from engine.lab.runs.model import END, Run, RunRules
from engine.lab.runs.recording import Recording
from engine.lab.runs.recording_record import RecordedRuns
from engine.lab.runs.results import FAULTS, RunResult
from engine.lab.runs.yardsticks import yardsticks
from engine.maze.formats import link
from engine.maze.library import YOUR_MAZE, shown_title
from engine.maze.mouse.simulator import Ending
from engine.messages import sentence, sentences
from web.lab import hidden_addresses
from web.lab import words as run_words
from web.lab.debug import program_words, words
from web.lab.debug.coach import RunCoach
from web.lab.debug.mouse_debugger import MouseDebugger
from web.lab.debug.program_editor import ProgramEditor
from web.lab.debug.view import DebugView, RecipeView
from web.lab.runs.runner import MouseRunner
from web.lab.screen import OneMazeScreen
from web.lab.stores.classes import ClassStore
from web.lab.workbench import words as bench_words
from web.lab.workbench.bench import Bench
from web.lab.workbench.debugger import KEYS
from web.lab.workbench.error_marks import ErrorMarks
from web.lab.workbench.layout import FOLD_PANES, Layout, Pane, Side
from web.lab.workbench.view import LayoutView
from web.shell.actions import Copy, Dialog, FollowUp, Go
from web.shell.context import Context
from web.shell.screen import Display, Item, Screen, Squares, Status, earliest, options, stats
from web.shell.settings import switch

HEAT_MAP, IDEAL_RUN = switch("heat_map"), switch("ideal_run")


class RecipeDialog(Dialog):
    def __init__(self, recipe: Recipe, maze_code: str) -> None:
        self._commands = recipe.commands(maze_code)
        text = program_words.other_language(recipe.name)
        super().__init__("recipe", RecipeView(text, self._commands))

    def do_copy(self) -> Copy:
        return Copy(self._commands, program_words.COMMANDS_COPIED)


class DebugScreen(OneMazeScreen):
    switches = (HEAT_MAP, IDEAL_RUN, FOLD_PANES)
    has_open_button = True
    keys = KEYS

    def __init__(self, context: Context) -> None:
        super().__init__(context, Address("lab"))
        self._layout, self._errors = Layout(context, words.SIDES), ErrorMarks()
        self._editor = ProgramEditor(context, self._layout, self._on_other_program)
        self._runner = MouseRunner(context, wants_yardsticks=True)
        # A run from a table or a recording brings its own rules and seed.
        self._borrowed: tuple[RunRules, int] | None = None
        self._expected: RunResult | None = None  # the result that a table has for this run
        # A recorded run keeps its file, and its place among that file's runs.
        self._played: tuple[RecordedRuns, int] | None = None
        self._is_served = False  # whether that file is the one that `--watch` serves
        self._hidden_at: Address | None = None  # set while the maze is kept from a class
        self._notice: Status | None = None
        self._coach = RunCoach()
        debugger = MouseDebugger(context, self._editor, self._unrun(), MouseRunner(context))
        self._bench = Bench(self._runner, self._layout, debugger, self._on_over)

    @property
    def address(self) -> Address:
        if self._hidden_at:
            return self._hidden_at
        return self._address.flagged(Flag.RECORDED) if self._is_served else self._address

    @property
    def parts(self) -> Sequence[object]:
        return self._bench, self._debugger, self._editor, self._layout

    @property
    def squares(self) -> Squares:
        return self._debugger.squares

    def move_to(self, code: str) -> None:
        before = self.maze
        super().move_to(code)
        self._hidden_at = None
        if (self.maze, self.maze.title) != (before, before.title):
            self._clear()

    def arrive_at(self, address: Address) -> None:
        if Flag.HIDDEN in address.flags:
            self.move_to(hidden_addresses.code_at(address, self.context.kept(ClassStore)))
            self._hidden_at = address
        else:
            self.move_to(address.argument)
        if Flag.RECORDED in address.flags and not self._is_served:
            self._notice = Status(words.FETCHING_RECORDING)
            self.context.host.fetch_served(lab_files.SERVED_RECORDING, self._on_served)
        self._is_served = Flag.RECORDED in address.flags
        self._runner.warm_up()

    def do_run(self) -> None:
        self.do_run_again(None)

    def do_run_again(self, expected: RunResult | None) -> None:
        """`expected` is how the run came out in a table. The status says if it now differs."""
        if (bundle := self._editor.program.bundle) == NO_CODE:
            raise InputError(program_words.NO_CODE)
        rules, seed = self._borrowed or (self.options.rules, self.options.seed())
        self._clear()
        self._expected, code = expected, link.PUZZLE_CODEC.write(self.maze)
        self._bench.start(Run(bundle, code, rules, seed, is_detailed=True, typed=()))
        if not self._editor.breakpoints:
            self._layout.side = Side.MAZE

    def do_visit_program(
        self, program: Program, rules: RunRules, seed: int, then: FollowUp, name: str = ""
    ) -> FollowUp:
        self._editor.visit(program, name or program_words.as_compared(program))
        self._borrowed = rules, seed
        return then

    def do_show_mazes(self) -> Dialog:
        self._layout.side = Side.MAZE
        return super().do_show_mazes()

    def do_share(self) -> Dialog | None:
        self._ask_if_hidden()
        return super().do_share()

    def do_edit_maze(self) -> Go | None:
        self._ask_if_hidden()
        return super().do_edit_maze()

    def do_preview_maze(self) -> Go | None:
        self._ask_if_hidden()
        return super().do_preview_maze()

    def do_show_options(self) -> Dialog:
        return self.options.dialog(*self._borrowed or (self.options.rules, None))

    def do_set_options(self, contest: str, robot: str, **fields: str) -> None:
        """A change to an assignment's or a table's limits does not become the player's own."""
        if self._borrowed:
            self._borrowed = self.options.from_form(self._borrowed[0], contest, robot, fields)
        else:
            self.options.do_set_options(contest, robot, **fields)

    def do_open_program(self, opened: OpenedProgram) -> FollowUp:
        if isinstance(opened.program, Recipe):
            follow_up: FollowUp = RecipeDialog(opened.program, link.PUZZLE_CODEC.write(self.maze))
        else:
            follow_up = self._editor.open(opened)
        for each in opened.assignments:
            self.assignments.keep(each)
        return follow_up

    def do_open_recording(self, opened: OpenedRecording) -> None:
        self._play(opened.runs, 0)

    def do_choose_recorded_run(self, index: int) -> None:
        if self._played and index < len(self._played[0].runs):
            self._play(self._played[0], index)

    def tick(self, now: float) -> float | None:
        due = self._bench.tick(now)
        due = earliest(due, self._coach.tick(self._debugger.recording, self.context.host.now))
        return earliest(due, self._errors.tick(now, self._editor.program.bundle, self._editor.file))

    def show(self) -> Display:
        settings, debugger, program = self.context.settings, self._debugger, self._editor.program
        recording, playback = debugger.recording, debugger.playback
        ideal = recording.ideal if settings[IDEAL_RUN] else None
        scene = playback.scene(heat_map=settings[HEAT_MAP], ideal=ideal)
        lit, ran = debugger.lit_line(program.bundle.files), recording.run.program
        errors, at, wall = self._errors.by_file, debugger.step(), recording.wrong_wall
        title = shown_title(self.maze.title) or YOUR_MAZE
        view = DebugView(
            self._editor.view(program, errors),
            self._layout_view(output_so_far=at.log),
            is_running=self._bench.is_running,
            recorded_runs=self._recorded_runs(),
            timeline=debugger.timeline(),
            at=at,
            has_variables=is_python(program.bundle.main),
            variables=debugger.variables(),
            console=self._bench.console(),
            statistics=debugger.statistics(),
            wrong_wall=words.wrong_wall(wall.moment.step) if wall else "",
        )
        return Display(
            view,
            self._notice or self._status(program.name, is_current=ran == program.bundle),
            words.hidden(title) if self._hidden_at else title,
            "" if ran == NO_CODE else run_words.seed(recording.run.seed),
            scene._replace(glides=debugger.glides),
            stats=stats(words.figures(recording)),
            keys=bench_words.KEYS,
            source=self._editor.source(program, lit, errors, scrolls=not debugger.is_playing),
            dividers=self._layout.dividers("code-width", "code-height", "output-width"),
        )

    @property
    def _debugger(self) -> MouseDebugger:
        return self._bench.debugger

    def _layout_view(self, *, output_so_far: str) -> LayoutView:
        """The output is left out if there is none. It is the usual pane once it has begun."""
        recording = self._debugger.recording
        panes = [Pane.COMMANDS, Pane.STATISTICS]
        if recording.log or recording.ended is Ending.WAITING:
            panes.insert(0, Pane.OUTPUT)
        has_run = recording.run.program != NO_CODE or recording.is_over
        usual = Pane.OUTPUT if output_so_far else Pane.COMMANDS
        return self._layout.view(panes, usual, has_run=has_run)

    def _ask_if_hidden(self) -> None:
        if self._hidden_at:
            self.context.confirm(words.LET_HIDDEN_OUT)

    def _status(self, name: str, *, is_current: bool) -> Status:
        recording, expected = self._debugger.recording, self._expected
        has_failed = bool(recording.breakdown) or recording.ended in FAULTS
        if is_current and not recording.is_compiling and (remark := self._debugger.remark):
            return Status(remark, is_complaint=has_failed and self._debugger.playback.moment == END)
        if not (recording.is_over or self._runner.is_busy):
            return Status(words.ready(recording))
        report = [words.report(recording, name)]
        has_ended = recording.ended not in (None, Ending.STOPPED)
        if has_ended and expected and expected.ended and expected.stats != recording.stats:
            report.append(words.differs(expected, recording.result))
            has_failed = True
        if advice := self._coach.advice(recording):
            report.append(advice)
        if not is_current:
            report.append(bench_words.CODE_HAS_CHANGED)
        return Status(sentences(*report), is_complaint=has_failed)

    def _play(self, runs: RecordedRuns, index: int) -> None:
        (program, rules, seed, _), recording = runs, runs.recording(index)
        self.move_to(runs.runs[index].maze)
        self._editor.visit(program, program_words.as_recorded(program))
        self._played, self._borrowed = (runs, index), (rules, seed)
        recording.ideal, recording.line_to_beat = yardsticks(recording.maze, rules)
        self._show_recording(recording, plays=not self._editor.breakpoints)
        self._debugger.inspector.may_run = False  # Its program runs only when the player asks.
        self._layout.side = Side.MAZE

    def _recorded_runs(self) -> list[Item]:
        if self._played is None or len(runs := self._played[0].runs) < 2:
            return []
        titles = {index: shown_title(run.title) or YOUR_MAZE for index, run in enumerate(runs)}
        return options(titles, self._played[1])

    def _on_served(self, content: bytes | None) -> None:
        if not self._is_served:  # The player has gone on to something else.
            return
        try:
            if content is None:
                raise InputError(words.NO_RECORDING)
            runs = recording_record.read(content)
            mazes, code = [run.maze for run in runs.runs], self._address.argument
            self._play(runs, mazes.index(code) if code in mazes else 0)
        except InputError as error:
            self._notice = Status(sentence(str(error)), is_complaint=True)
        self._is_served = True

    def _unrun(self) -> Recording:
        code = link.PUZZLE_CODEC.write(self.maze)
        return Recording(Run(NO_CODE, code, self.options.rules, 0, is_detailed=True))

    def _clear(self) -> None:
        self._expected = self._played = self._notice = None
        self._is_served = False
        self._show_recording(self._unrun(), plays=False)

    def _show_recording(self, recording: Recording, *, plays: bool) -> None:
        self._debugger.inspector.stop()
        self._bench.show_recording(recording, plays=plays)
        self._runner.stop()
        self._errors.note_run(recording)

    def _on_other_program(self) -> None:
        self._borrowed, self._errors = None, ErrorMarks()
        self._clear()

    def _on_over(self) -> None:
        """Unless a breakpoint has stopped it, a debugger stops at a fault."""
        debugger, recording = self._debugger, self._debugger.recording
        self._errors.note_run(recording)
        if recording.ended in (None, Ending.STOPPED) or not debugger.is_current:
            return
        if recording.ended in (*FAULTS, Ending.TIME_LIMIT) and debugger.is_playing:
            debugger.seek(debugger.playback.length)
            if recording.ended is Ending.ERROR and self._errors.by_file:
                self._layout.side = Side.CODE


def open_screen(context: Context, address: Address) -> Screen:
    screen = context.kept(DebugScreen)
    screen.arrive_at(address)
    return screen
