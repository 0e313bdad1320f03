"""Mice racing as ghosts on one maze, timed for a robot under a contest's rules."""

import math
from functools import lru_cache
from types import MappingProxyType
from typing import Self

from engine.addresses import Address, Mode
from engine.game import Game
from engine.lab.runs.race import Race
from engine.lab.timing import profiles
from engine.lab.timing.contests import EVENTS, Contest, Timing
from engine.lab.timing.line import LineKind
from engine.maze.formats import link
from engine.maze.library import FIRST_CONTEST
from engine.maze.mouse.lattice import Lattice
from engine.maze.styles import as_walls
from engine.saves.places import Place
from web.app.core import actions
from web.app.core.actions import Action, DataAction, Drag, FollowUp, Press, Say, Seek, Tap
from web.app.core.context import Context
from web.app.core.controls import Keys
from web.app.core.settings import Switch
from web.app.core.view import Display, Status, options
from web.app.modes.contest import robot_form
from web.app.modes.contest.clock import RATES, Clock
from web.app.modes.contest.entrants import Entrants
from web.app.modes.contest.lines import Lines
from web.app.modes.contest.replay import TICKS_A_SECOND, Replay, Showing
from web.app.modes.contest.view import ContestView
from web.app.parts.lab.actions import EnterMice, ToggleEntrant
from web.app.parts.lab.robot_store import RobotStore
from web.app.parts.lab.run_options import SetRules, chosen_rules, chosen_seed
from web.words.lab import contest as words
from web.words.lab import robots as robot_words
from web.words.lab.debug import YOUR_MAZE

FRAME_SECONDS = 1 / 60
NUDGE_SECONDS = 0.1  # at the usual rate
KEYS: Keys = MappingProxyType(
    {
        "arrowright": Press.STEP_ON,
        "arrowleft": Press.STEP_BACK,
        "p": Press.PLAY_OR_PAUSE,
        "s": Seek(0),
    }
)


class ChooseContest(DataAction):
    contest: Contest


class ChooseShowing(DataAction):
    showing: Showing


class ChooseRate(DataAction):
    index: int


class Follow(DataAction):
    key: str  # of a mouse or a line


class ContestScreen:
    def __init__(self, context: Context) -> None:
        self._context, self._robots = context, RobotStore(context)
        self._maze = self._first_maze = FIRST_CONTEST.read(context.host.resource)
        self.address = Address(Mode.CONTEST)
        self._clock, self._showing, self._followed = Clock(), Showing.BEST_RUNS, ""
        self._entrants = Entrants(context, self._maze, self._play_from_start)
        self._lines = Lines(Lattice(self._maze), self._robots.chosen)

    @property
    def keys(self) -> Keys:
        return {**KEYS, "escape": actions.Toggle(Switch.PROJECTOR)} if self._is_projected else KEYS

    def at(self, address: Address) -> Self:
        given = as_walls(link.PUZZLE_CODEC.read(code)) if (code := address.argument) else None
        self.address = Address(Mode.CONTEST, link.PUZZLE_CODEC.write(given) if given else "")
        if (maze := given or self._first_maze) != self._maze:
            self._entrants.move_to(maze)
            self._clock.seek(math.inf)
        self._maze = maze
        return self

    def act(self, action: Action) -> FollowUp:
        match action:
            case Press.RUN:
                self._clock.seek(math.inf)
                self._entrants.run()
            case Press.STOP:
                self._entrants.stop()
            case ToggleEntrant(key):
                self._entrants.toggle(key)
                return actions.ShowDialog(actions.Dialog.MICE)
            case EnterMice(programs, recordings, report, is_complaint):
                self._entrants.add(programs, recordings)
                return Say(report, is_complaint)
            case ChooseContest(contest):
                self._context.settings.remember(Place.CONTEST_RULES, contest)
            case SetRules():
                action.apply(self._context)
            case _:
                return actions.offer(action, self._watch, self._edit_robot)
        return None

    def tick_runs(self, now: float) -> list[float | None]:
        return [self._entrants.queue.tick(now)]

    def tick(self, now: float) -> float | None:
        robot, lines = self._robots.chosen, self._lines
        if (self._maze, robot) != (lines.lattice.maze, lines.profile):
            self._lines = Lines(Lattice(self._maze), robot)
        self._lines.work(self._context.host.now)
        self._clock.advance(now, self._replay.seconds)
        if not self._lines.is_done:
            return now
        return now + FRAME_SECONDS if self._clock.is_playing else None

    def show(self) -> Display:
        context, replay, timing = self._context, self._replay, self._timing
        rules = chosen_rules(context).untimed
        view = ContestView(
            replay=replay.view(
                self._clock, self._entrants.unraced(), holds_back=self._is_projected
            ),
            is_running=bool(self._entrants.waiting),
            is_projected=self._is_projected,
            entrants=self._entrants.choices(),
            contests=options({each: robot_words.CONTESTS[each] for each in EVENTS}, timing.contest),
            robots=self._robots.choices(timing.profile),
            limits=words.limits(timing.contest, rules),
            robot=robot_form.filled_in(timing.profile),
            is_own_robot=timing.profile.name not in profiles.BUILT_IN,
            rules=rules,
            seed=chosen_seed(context.settings),
        )
        return Display(
            view,
            replay.scene(self._clock),
            Status(self._report(replay), is_complaint=bool(self._entrants.broken)),
            self._maze.title or YOUR_MAZE,
            subtitle=robot_words.briefly(timing),
            stats=replay.stats(self._clock),
            keys=words.KEYS,
            shared=Game.begin(self._maze),
        )

    @property
    def _is_projected(self) -> bool:
        return self._context.settings.is_on(Switch.PROJECTOR)

    @property
    def _timing(self) -> Timing:
        chosen = self._context.settings.last(Place.CONTEST_RULES)
        return Timing(self._lines.profile, Contest(chosen) if chosen in EVENTS else EVENTS[0])

    @property
    def _replay(self) -> Replay:
        is_secret = self._is_projected and self._showing is Showing.BEST_RUNS  # who wins
        followed = self._followed or (LineKind.FASTEST.name if is_secret else "")
        shown = self._entrants.race, self._timing, self._showing, followed
        return _replay(len(self._lines.found), self._lines, *shown)

    def _report(self, replay: Replay) -> str:
        if waiting := self._entrants.waiting:
            return words.running(waiting[0], len(waiting))
        if self._clock.is_playing:
            return words.PLAYING
        if broken := self._entrants.broken:
            return words.broken(broken)
        is_interim = self._is_projected or self._showing is Showing.WHOLE_CONTEST
        if is_interim and self._clock.seconds < math.inf:
            return words.PAUSED
        race, out_of_date = self._entrants.race, self._entrants.out_of_date()
        return words.report(self._maze, race, replay.final, out_of_date)

    def _watch(self, action: Action) -> FollowUp:
        clock = self._clock
        match action:
            case Press.PLAY_OR_PAUSE | Tap() | Drag():
                clock.play_or_pause(self._context.host.now())
            case Seek(tick):
                clock.seek(tick / TICKS_A_SECOND)
            case Press.STEP_ON | Press.STEP_BACK:
                nudge = NUDGE_SECONDS * clock.rate * (1 if action is Press.STEP_ON else -1)
                clock.seek(min(clock.seconds, self._replay.seconds) + nudge)
            case ChooseRate(index):
                clock.rate = RATES[index]
            case ChooseShowing(showing):
                self._showing = showing
                self._play_from_start()
            case Follow(key):
                self._followed = key
            case _:
                return action
        return None

    def _edit_robot(self, action: Action) -> FollowUp:
        return robot_form.act(self._context.host, self._robots, action)

    def _play_from_start(self) -> None:
        self._clock.seek(0)
        self._clock.play_or_pause(self._context.host.now())


@lru_cache(maxsize=1)
def _replay(
    _lines_found: int, lines: Lines, race: Race, timing: Timing, showing: Showing, followed: str
) -> Replay:
    return Replay(lines, race, timing, showing, followed)
