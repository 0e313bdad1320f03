"""Running a program on one maze, or opening a recording, and debugging it."""

from functools import partial
from types import MappingProxyType
from typing import Self

from engine.addresses import Address, Flag, Mode
from engine.errors import InputError
from engine.game import Game
from engine.lab import lab_files
from engine.lab.programs.bundle import NO_CODE
from engine.lab.runs import recording_record
from engine.lab.runs.model import DRAWN_SEEDS, END, Run, RunRules
from engine.lab.runs.recording import Recording
from engine.lab.runs.results import FAULTS, RunResult
from engine.lab.runs.run_queue import RunQueue
from engine.lab.runs.yardsticks import yardsticks
from engine.maze.formats import link
from engine.maze.library import FIRST_CONTEST
from engine.maze.mouse.simulator import Ending
from engine.maze.styles import as_walls
from web.app.core import actions
from web.app.core.actions import Action, DataAction, Dialog, FollowUp, Go, Press, Seek
from web.app.core.context import Context
from web.app.core.controls import Keys
from web.app.core.settings import Switch
from web.app.core.view import Display, Item, Squares, Status, options
from web.app.modes.debug.debugger import Debugger
from web.app.modes.debug.program_editor import ProgramEditor
from web.app.modes.debug.view import DebugView, RecipeView
from web.app.parts.lab.actions import DebugOn, PlayRecording, ShowRecipe
from web.app.parts.lab.run_options import SetRules, chosen_rules, chosen_seed, ranking_view, seed_or
from web.words import page as page_words
from web.words.lab import debug as words
from web.words.lab import programs as program_words
from web.words.lab import runs as run_words


class ChooseRecordedRun(DataAction):
    index: int


class DebugScreen:
    keys: Keys = MappingProxyType(
        {
            "arrowright": Press.STEP_ON,
            "arrowleft": Press.STEP_BACK,
            "arrowup": Press.STEP_ON,
            "arrowdown": Press.STEP_BACK,
            "p": Press.PLAY_OR_PAUSE,
            "s": Seek(0),
            "[": Press.BREAK_BACK,
            "]": Press.BREAK_ON,
        }
    )

    def __init__(self, context: Context) -> None:
        self._context, self._editor = context, ProgramEditor(context, self._on_other_program)
        host, api = context.host, self._editor.store.api
        self._queue = RunQueue(host, api, self._on_over, wants_yardsticks=True)
        self._reruns = RunQueue(host, api, self._on_rerun)
        self._maze = self._first_maze = FIRST_CONTEST.read(context.host.resource)
        self._code = ""  # of the maze, as the address has it
        self._borrowed: tuple[RunRules, int] | None = (
            None  # a table's or a recording's, with its seed
        )
        self._expected: RunResult | None = None  # as a table has this run
        self._played: PlayRecording | None = None  # if the run in view is from a file
        self._is_served = False  # that file is the one beside the page
        self._notice: Status | None = None
        self._recipe: RecipeView | None = None
        self._debugger = Debugger(context, self._editor, self._unrun(), self._reruns)

    @property
    def address(self) -> Address:
        return Address(Mode.LAB, self._code, frozenset({Flag.RECORDED} if self._is_served else ()))

    def at(self, address: Address) -> Self:
        maze = as_walls(link.PUZZLE_CODEC.read(code)) if (code := address.argument) else None
        self._code = link.PUZZLE_CODEC.write(maze) if maze else ""
        if ((maze := maze or self._first_maze), maze.title) != (self._maze, self._maze.title):
            self._maze = maze
            self._clear()
        if Flag.RECORDED in address.flags and not self._is_served:
            self._notice = Status(words.FETCHING_RECORDING)
            self._context.host.fetch_served(lab_files.SERVED_RECORDING, self._on_served)
        self._is_served = Flag.RECORDED in address.flags
        self._queue.warm_up()
        return self

    def act(self, action: Action) -> FollowUp:
        match action:
            case Press.RUN:
                self._run()
            case DebugOn(program, rules, seed, runs_now, expected):
                self._editor.visit(program, program_words.as_compared(program))
                self._borrowed = rules, seed
                if runs_now:
                    self._run(expected)
            case Press.STOP:
                self._stop()
            case actions.ToggleBreakpoint():
                self._toggle_breakpoint(action)
            case SetRules():
                action.apply(self._context)
                self._borrowed = None
            case _:
                return actions.offer(action, self._open, self._debugger.act, self._editor.act)
        return None

    def tick_runs(self, now: float) -> list[float | None]:
        return [queue.tick(now) for queue in (self._queue, self._reruns)]

    def tick(self, now: float) -> float | None:
        self._follow(self._queue.current)
        return self._debugger.tick(now)

    def show(self) -> Display:
        settings, debugger, program = self._context.settings, self._debugger, self._editor.program
        recording, playback = debugger.recording, debugger.playback
        ideal = recording.ideal if settings.is_on(Switch.IDEAL_RUN) else None
        scene = playback.scene(heat_map=settings.is_on(Switch.HEAT_MAP), ideal=ideal)
        rules, seed = self._borrowed or (chosen_rules(self._context), chosen_seed(settings))
        lit, ran = debugger.lit_line(program.bundle.files), recording.run.program
        view = DebugView(
            self._editor.view(program),
            rules,
            seed,
            ranking_view(self._context, rules),
            is_running=self._queue.is_busy or debugger.inspector.is_searching,
            recorded_runs=self._recorded_runs(),
            timeline=debugger.timeline(),
            at=debugger.step(),
            variables=debugger.variables(),
            recipe=self._recipe,
        )
        return Display(
            view,
            scene._replace(glides=debugger.glides),
            self._notice or self._status(program.name, is_current=ran == program.bundle),
            self._maze.title or words.YOUR_MAZE,
            subtitle="" if ran == NO_CODE else run_words.seed(recording.run.seed),
            stats=[Item(figure, detail=label) for figure, label in words.figures(recording)],
            keys=words.KEYS,
            squares=Squares(self._maze.grid, playback.square, partial(words.cell, playback)),
            shared=Game.begin(self._maze),
            source=self._editor.source(program, lit, scrolls=not debugger.is_playing),
        )

    def _status(self, name: str, *, is_current: bool) -> Status:
        recording, expected = self._debugger.recording, self._expected
        has_failed = bool(recording.breakdown) or recording.ended in FAULTS
        if is_current and (remark := self._debugger.remark):
            return Status(remark, is_complaint=has_failed and self._debugger.playback.moment == END)
        if not (recording.is_over or self._queue.is_busy):
            return Status(words.ready(recording))
        sentences = [words.report(recording, name)]
        is_compared = expected and expected.ended and recording.ended not in (None, Ending.STOPPED)
        differs = bool(is_compared and expected and expected.stats != recording.stats)
        sentences += [words.differs(expected, recording.result)] if expected and differs else []
        sentences += [] if is_current else [words.CODE_HAS_CHANGED]
        return Status(" ".join(sentences), is_complaint=has_failed or differs)

    def _run(self, expected: RunResult | None = None) -> None:
        context, bundle = self._context, self._editor.program.bundle
        if bundle == NO_CODE:
            raise InputError(program_words.NO_CODE)
        drawn = context.random.below(DRAWN_SEEDS)
        own = chosen_rules(context), seed_or(context.settings, drawn)
        self._clear()
        self._expected, code = expected, link.PUZZLE_CODEC.write(self._maze)
        self._queue.start([Run(bundle, code, *(self._borrowed or own), is_detailed=True)])
        self._follow(self._queue.current)

    def _stop(self) -> None:
        """A run that is stopped shows the line that it had reached."""
        was_running = self._queue.is_busy
        self._queue.stop()
        self._queue.warm_up()
        debugger, playback = self._debugger, self._debugger.playback
        debugger.inspector.stop()
        if not playback.stop:
            debugger.seek(playback.length if was_running else playback.step)

    def _toggle_breakpoint(self, action: actions.ToggleBreakpoint) -> None:
        """One that is set during a run stops it, unless it has been paused."""
        before, debugger = self._editor.breakpoints, self._debugger
        self._editor.act(action)
        self._reruns.warm_up()
        is_new = len(self._editor.breakpoints) > len(before)
        is_going = debugger.is_playing or debugger.inspector.is_searching
        if is_new and is_going and self._queue.is_busy and debugger.is_current:
            debugger.inspector.stop()
            debugger.act(Press.BREAK_ON)

    def _open(self, action: Action) -> FollowUp:
        match action:
            case PlayRecording(runs, index):
                self._play(action, runs.recording(index))
            case ChooseRecordedRun(index):
                return self._choose_recorded(index)
            case ShowRecipe(recipe):
                commands = recipe.commands(link.PUZZLE_CODEC.write(self._maze))
                self._recipe = RecipeView(program_words.other_language(recipe.name), commands)
                return actions.ShowDialog(Dialog.RECIPE)
            case Press.COPY:
                commands = self._recipe.commands if self._recipe else ""
                return actions.Copy(commands, program_words.COMMANDS_COPIED)
            case _:
                return action
        return None

    def _play(self, played: PlayRecording, recording: Recording) -> None:
        program, rules, seed, _ = played.runs
        self._editor.visit(program, program_words.as_recorded(program))
        self._played, self._borrowed = played, (rules, seed)
        recording.ideal, recording.line_to_beat = yardsticks(recording.maze, rules)
        self._follow(recording)
        self._debugger.inspector.may_run = False  # until the player asks

    def _choose_recorded(self, index: int) -> FollowUp:
        if self._played is None or index >= len(self._played.runs.runs):
            return None
        runs = self._played.runs
        return Go(Address(Mode.LAB, runs.runs[index].maze), PlayRecording(runs, index))

    def _recorded_runs(self) -> list[Item]:
        if self._played is None or len(runs := self._played.runs.runs) < 2:
            return []
        titles = {index: run.title or words.YOUR_MAZE for index, run in enumerate(runs)}
        return options(titles, self._played.index)

    def _on_served(self, content: bytes | None) -> None:
        if not self._is_served:  # the player has gone on to something else
            return
        try:
            if content is None:
                raise InputError(words.NO_RECORDING)
            runs = recording_record.read(content)
            index = next((n for n, run in enumerate(runs.runs) if run.maze == self._code), 0)
            self.at(Address(Mode.LAB, runs.runs[index].maze))
            self.act(PlayRecording(runs, index))
        except InputError as error:
            self._notice = Status(page_words.sentence(str(error)), is_complaint=True)
        self._is_served = True

    def _unrun(self) -> Recording:
        code, rules = link.PUZZLE_CODEC.write(self._maze), chosen_rules(self._context)
        return Recording(Run(NO_CODE, code, rules, 0, is_detailed=True))

    def _follow(self, recording: Recording | None, *, plays: bool = True) -> None:
        """The variables that were open stay open."""
        if recording and recording is not (old := self._debugger).recording:
            old.inspector.stop()
            self._debugger = Debugger(self._context, self._editor, recording, self._reruns)
            self._debugger.inspector.opened = old.inspector.opened
            if plays and not self._editor.breakpoints:
                self._debugger.act(Press.PLAY_OR_PAUSE)
            elif plays and not recording.is_over and self._debugger.is_current:
                self._debugger.act(Press.BREAK_ON)  # beside the run, which may never end

    def _clear(self) -> None:
        self._queue.stop()
        self._expected = self._played = self._notice = None
        self._is_served = False
        self._follow(self._unrun(), plays=False)

    def _on_other_program(self) -> None:
        self._borrowed = None
        self._clear()

    def _on_rerun(self, rerun: Recording) -> None:
        self._debugger.inspector.on_over(rerun)

    def _on_over(self, recording: Recording) -> None:
        """Unless a breakpoint has stopped it, a debugger stops at a fault."""
        self._follow(recording, plays=not recording.breakdown)
        debugger = self._debugger
        if recording.ended in (None, Ending.STOPPED) or not debugger.is_current:
            return
        if recording.ended in (*FAULTS, Ending.TIME_LIMIT) and debugger.is_playing:
            debugger.seek(debugger.playback.length)
