"""Running a program on one maze, and watching the run."""

from functools import partial
from types import MappingProxyType
from typing import Self

from engine.addresses import Address, Mode
from engine.game import Game
from engine.maze import text_game
from engine.maze.formats import link
from engine.maze.library import FIRST_CONTEST
from engine.maze.mouse.playback import Playback
from engine.maze.mouse.runs import STAT_NAMES, Recording, Run, has_reached
from engine.maze.mouse.scoring import run_cost
from engine.maze.styles import as_walls
from engine.picture import square_at
from web.app.core.actions import (
    Action,
    AddProgram,
    DataAction,
    Drag,
    FollowUp,
    Press,
    Say,
    Seek,
    Tap,
)
from web.app.core.context import Context
from web.app.core.controls import Keys
from web.app.core.settings import Choice, Switch
from web.app.core.view import Display, Item, Squares, Status, options
from web.app.modes.watch.program_editor import ChooseProgram, ProgramEditor
from web.app.modes.watch.view import WatchView
from web.app.parts import run_options
from web.app.parts.run_queue import RunQueue, WatchRun
from web.words import lab as words
from web.words.playing import figure

SPEEDS = (3, 10, 30, 100, 1000)  # steps a second
SHORTEST_TICK = 1 / 20
TALLIED = ("distance", "turns", "effective-distance")


class ChooseSpeed(DataAction):
    index: int


class WatchScreen:
    keys: Keys = MappingProxyType(
        {
            "arrowright": Press.STEP_ON,
            "arrowleft": Press.STEP_BACK,
            "p": Press.PLAY_OR_PAUSE,
            "s": Seek(0),
            "arrowup": Press.STEP_ON,
            "arrowdown": Press.STEP_BACK,
        }
    )

    def __init__(self, context: Context) -> None:
        self._context, self._editor = context, ProgramEditor(context)
        self.queue = RunQueue(context.host, self._editor.store.api, self._on_over)
        self.address = Address(Mode.LAB)
        self._maze = self._first_maze = FIRST_CONTEST.read(context.host.resource)
        self._recording: Recording | None = None
        self._playback = Playback(self._maze, [])
        self._played_at: float | None = None  # while playing, when the current step was reached

    def at(self, address: Address) -> Self:
        maze = (
            as_walls(link.read_code(address.argument).puzzle)
            if address.argument
            else self._first_maze
        )
        if (maze, maze.title) != (self._maze, self._maze.title):
            self._maze = maze
            self._start(None)
        self.address = Address(Mode.LAB, address.argument and link.write(Game.begin(maze)))
        self.queue.warm_up()
        return self

    def act(self, action: Action) -> FollowUp:
        context, editor = self._context, self._editor
        match action:
            case Press.RUN:
                rules = run_options.chosen_rules(context.settings)
                self._start(
                    Run(
                        editor.program.bundle,
                        link.write(Game.begin(self._maze)),
                        rules,
                        context.random.seed(),
                    )
                )
            case WatchRun(program, run):
                editor.visit(program)
                self._start(run)
            case Press.STOP:
                self.queue.stop()
                self._played_at = None
            case run_options.SetRules():
                run_options.set_rules(context.settings, action)
            case ChooseSpeed(index):
                context.settings.choose(Choice.SPEED, index)
            case Tap(point):
                square = square_at(self._maze.grid, point)
                return (
                    None if square is None else Say(words.cell(self._maze, self._playback, square))
                )
            case Seek() | Drag() | Press.STEP_ON | Press.STEP_BACK | Press.PLAY_OR_PAUSE:
                return self._wind(action)
            case _:
                follow_up = editor.act(action)
                if isinstance(action, ChooseProgram | AddProgram) or action is Press.FORGET:
                    self._start(None)
                return follow_up
        return None

    def tick(self, now: float) -> float | None:
        self._recording = self.queue.current or self._recording
        if self._recording and not self._playback.shows(self._recording.frames):
            self._playback = Playback(self._maze, self._recording.frames)
        if self._played_at is None:
            return None
        playback, speed = self._playback, SPEEDS[self._speed]
        steps = int((now - self._played_at) * speed)
        playback.seek(playback.step + steps)
        self._played_at += steps / speed
        if playback.step == playback.length:
            self._played_at = now if self.queue.is_busy else None
        return now + max(1 / speed, SHORTEST_TICK)

    def show(self) -> Display:
        is_on, recording, playback = self._context.settings.is_on, self._recording, self._playback
        ideal = recording.ideal if recording else None
        scene = playback.scene(
            heat_map=is_on(Switch.HEAT_MAP), ideal=ideal if is_on(Switch.IDEAL_RUN) else None
        )
        reached = recording.stats if recording and has_reached(recording.stats) else None
        figures = {
            words.SCORE: recording.stats["score"]
            if recording and (recording.ended or reached)
            else None,
            words.BEST_RUN: run_cost(reached, "best-run") if reached else None,
            words.IDEAL_RUN: ideal and ideal.cost,
        }
        return Display(
            self._view(),
            scene._replace(
                glides=self._played_at is None or SPEEDS[self._speed] * SHORTEST_TICK <= 1
            ),
            self._status(),
            self._maze.title or words.YOUR_MAZE,
            stats=[Item(figure(number), detail=name) for name, number in figures.items()],
            keys=words.KEYS,
            squares=Squares(
                self._maze.grid, playback.square, partial(words.cell, self._maze, playback)
            ),
            shared=Game.begin(self._maze),
            source=self._editor.source(),
        )

    @property
    def _speed(self) -> int:
        return self._context.settings.number(Choice.SPEED, range(len(SPEEDS)), 2)

    def _start(self, run: Run | None) -> None:
        self.queue.start([run._replace(keeps_frames=True)] if run else [])
        self._recording, self._playback = None, Playback(self._maze, [])
        self._played_at = self._context.host.now() if run else None

    def _on_over(self, recording: Recording) -> None:
        self._recording = recording
        self._editor.point_at(*recording.fault or ("", 0))

    def _wind(self, action: Action) -> FollowUp:
        playback, was_playing = self._playback, self._played_at is not None
        if action is Press.PLAY_OR_PAUSE:
            playback.seek(playback.step if was_playing or playback.step < playback.length else 0)
            self._played_at = None if was_playing else self._context.host.now()
            return None
        is_onward = action is Press.STEP_ON or (
            isinstance(action, Drag) and action.end.x > action.start.x
        )
        playback.seek(
            action.count if isinstance(action, Seek) else playback.step + (1 if is_onward else -1)
        )
        self._played_at = None
        return Say(words.step(self._maze, playback))

    def _status(self) -> Status:
        if (recording := self._recording) is None:
            return Status(text_game.UNREACHABLE if self._maze.fewest_steps is None else words.READY)
        report = words.run_report(recording, self._editor.program.name)
        return Status(report, is_complaint=bool(recording.fault or recording.breakdown))

    def _view(self) -> WatchView:
        recording, playback = self._recording, self._playback
        stats = dict(zip(STAT_NAMES, playback.frame.stats, strict=True))
        return WatchView(
            self._editor.view(),
            run_options.chosen_rules(self._context.settings),
            is_running=self.queue.is_busy,
            is_playing=self._played_at is not None,
            step=playback.step,
            steps=playback.length,
            speeds=options({n: words.speed(speed) for n, speed in enumerate(SPEEDS)}, self._speed),
            tallies=[
                Item(name, cells=tuple(words.tally(stats[f"{run}-{what}"]) for what in TALLIED))
                for run, name in words.TALLIES.items()
            ],
            crashes=playback.frame.crashes,
            log="\n".join([*recording.problems, recording.log]).strip() if recording else "",
        )
