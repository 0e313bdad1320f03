"""Mice racing as ghosts on one maze, timed for a robot under a contest's rules."""

import math
from collections.abc import Sequence
from functools import lru_cache

from engine.addresses import Address
from engine.lab.opened import OpenedClub
from engine.lab.programs.bundle import Program
from engine.lab.runs.race import Race
from engine.lab.timing.clock import RATES, Clock
from engine.lab.timing.contests import EVENTS, Contest, Timing
from engine.lab.timing.line_search import LineSearch
from engine.maze.formats import link
from engine.maze.library import YOUR_MAZE, shown_title
from engine.maze.mouse.lattice import Lattice
from engine.messages import sentences
from engine.picture import Point, centre_of
from web.lab import robot_words
from web.lab.contest import words
from web.lab.contest.coach import CoachCard
from web.lab.contest.entrants import Entrants
from web.lab.contest.line_up import LineUp
from web.lab.contest.replay import TICKS_A_SECOND, Replay, Showing
from web.lab.contest.robot_form import RobotForm
from web.lab.contest.view import ContestView, WinnerView
from web.lab.screen import OneMazeScreen
from web.maze.kept_mazes import keep_mazes
from web.shell import settings
from web.shell.actions import Action, Dialog, Say
from web.shell.context import Context
from web.shell.keys import Keys, key_map
from web.shell.screen import Display, Screen, Status, options

FRAME_SECONDS = 1 / 60
NUDGE_SECONDS = 0.1  # A faster replay is nudged further.
RULES = settings.one_of("last contest rules", EVENTS, EVENTS[0])
PROJECTOR = settings.switch("projector")
KEYS = key_map(
    {"arrowright": Action("nudge", 1), "arrowleft": Action("nudge", -1)},
    {"p": "play_or_pause", "s": Action("seek", 0)},
)
PROJECTOR_KEYS = key_map(KEYS, {"escape": Action("toggle", PROJECTOR.key)})

_replay_of = lru_cache(maxsize=1)(Replay)  # One replay is shown in every frame as it plays.


class ContestScreen(OneMazeScreen):
    switches = (PROJECTOR,)

    def __init__(self, context: Context) -> None:
        super().__init__(context, Address("lab/contest"))
        self._clock, self._showing, self._followed = Clock(), Showing.BEST_RUNS, ""
        self._entrants = Entrants(context, self.maze, self._play_from_start)
        self._search = LineSearch(Lattice(self.maze), self.robots.chosen)
        self._coach = CoachCard(lambda: self._clock.seek(math.inf))
        self._on_projector: object = None  # the race that the projector's clock is for

    @property
    def parts(self) -> Sequence[object]:
        return self.options, self._entrants, self._coach, RobotForm(self.context.host, self.robots)

    @property
    def keys(self) -> Keys:
        return PROJECTOR_KEYS if self._is_projected else KEYS

    def move_to(self, code: str) -> None:
        before = self.maze
        super().move_to(code)
        if self.maze != before:
            self._entrants.move_to(self.maze)
            self._clock.seek(math.inf)
        self._entrants.warm_up()

    def do_open_club(self, club: OpenedClub) -> Say:
        """Every refusal and question comes before anything is saved."""
        maze = club.maze_to_race_on(self.maze)
        recordings, elsewhere = club.recordings_on(maze)
        programs = [Program("", name, program.bundle) for name, program in club.programs]
        self._entrants.confirm_adding(maze, programs, len(recordings))
        if club.robot:
            self.robots.confirm_keeping(club.robot)
        keep_mazes(self.context.saves, club.mazes)
        left_out = words.left_out(club, elsewhere)
        said = [words.entered(programs, [name for name, _ in recordings], left_out)]
        said += [remark for each in club.programs for remark in words.unsettled(*each)]
        if len(club.mazes) > 1:
            said.append(words.other_mazes(club.mazes[1:]))
        if club.robot:
            said.append(robot_words.chosen(self.robots.keep_unasked(club.robot)))
        if maze != self.maze:
            self.move_to(link.PUZZLE_CODEC.write(maze))
            said.append(words.moved_to(maze))
        before = self._entrants.line_up
        if programs or recordings:
            self._entrants.add(programs, recordings)
        entered = self._entrants.line_up.entered
        if withdrawn := [each.name for each in before.to_run if each.id not in entered]:
            said.append(words.made_way(withdrawn))
        return Say(sentences(*said), is_complaint=bool(left_out))

    def do_run(self) -> None:
        self._clock.seek(math.inf)
        self._on_projector = None
        timing = Timing(self.robots.chosen, self.context.settings[RULES])
        self._entrants.run(self.options.rules._replace(timing=timing), self.options.seed())

    def do_choose_contest(self, contest: Contest) -> None:
        self.context.settings[RULES] = contest

    def do_show_options(self) -> Dialog:
        return self.options.dialog(self.options.rules, ranks=False)

    def do_play_or_pause(self) -> None:
        self._clock.play_or_pause(self.context.host.now())

    def do_tap(self, *_: Point) -> None:
        self.do_play_or_pause()

    do_drag = do_tap

    def do_seek(self, tick: int) -> None:
        self._clock.seek(tick / TICKS_A_SECOND)

    def do_nudge(self, sign: int) -> None:
        now = min(self._clock.seconds, self._replay(self._entrants.line_up.race).seconds)
        self._clock.seek(now + sign * NUDGE_SECONDS * self._clock.rate)

    def do_choose_rate(self, index: int) -> None:
        self._clock.rate = RATES[index]

    def do_choose_showing(self, showing: Showing) -> None:
        self._showing = showing
        self._play_from_start()

    def do_follow(self, key: str) -> None:
        """`key` names a mouse or a line."""
        self._followed = key

    def tick(self, now: float) -> float | None:
        robot, race = self.robots.chosen, self._entrants.line_up.race
        if (self.maze, robot) != (self._search.lines.lattice.maze, self._search.profile):
            self._search = LineSearch(Lattice(self.maze), robot)
        self._search.work(self.context.host.now)
        self._clock.advance(now, self._replay(race).seconds)
        self._rewind_if_unseen(race)
        is_coaching = self._coach.work(self._replay(race).pupil, self.context.host.now)
        if is_coaching or not self._search.lines.is_done:
            return now
        return now + FRAME_SECONDS if self._clock.is_playing else None

    def show(self) -> Display:
        line_up, timing = self._entrants.line_up, self._timing
        replay, highlight = self._replay(line_up.race), self._coach.highlight
        title = shown_title(self.maze.title) or YOUR_MAZE
        terms = words.terms(timing, line_up.seeds)
        winner = self._winner(line_up, replay)
        goal = centre_of(self.maze.grid, min(self.maze.goals))
        view = ContestView(
            title=title,
            terms=terms,
            winner=winner,
            replay=replay.view(self._clock, line_up.unraced, highlight),
            coach=self._coach.view(),
            is_running=bool(self._entrants.waiting),
            is_projected=self._is_projected,
            entrants=line_up.choices,
            entered=words.places_taken(len(line_up.entered)),
            contests=options({each: robot_words.CONTESTS[each] for each in EVENTS}, timing.contest),
            robots=self.robots.choices(timing.profile),
            limits=words.limits(timing.contest, self.options.rules.untimed),
        )
        return Display(
            view,
            Status(self._report(line_up, replay), is_complaint=bool(self._entrants.broken)),
            title,
            terms,
            replay.scene(self._clock, highlight)._replace(celebration=goal if winner else None),
            keys=words.KEYS,
        )

    @property
    def _is_projected(self) -> bool:
        return self.context.settings[PROJECTOR]

    @property
    def _timing(self) -> Timing:
        return Timing(self._search.profile, self.context.settings[RULES])

    def _replay(self, race: Race) -> Replay:
        lines = self._search.lines
        return _replay_of(
            lines, race, self._timing, self._showing, self._followed, holds_back=self._is_projected
        )

    def _rewind_if_unseen(self, race: Race) -> None:
        """On a projector, results that the audience has not watched begin at the start."""
        shown = (self.maze, race, self._timing) if race and self._is_projected else None
        if shown and shown != self._on_projector:
            self._clock.rewind()
        self._on_projector = shown

    def _winner(self, line_up: LineUp, replay: Replay) -> WinnerView | None:
        """Nobody has won until every mouse has run and the clock has reached the end."""
        if self._entrants.waiting or line_up.unraced or self._clock.seconds < math.inf:
            return None
        names = words.winners(line_up.race, replay.final)
        return WinnerView(*words.victory(names, replay.final[0].sheet)) if names else None

    def _report(self, line_up: LineUp, replay: Replay) -> str:
        if waiting := self._entrants.waiting:
            return words.running(waiting[0], len(waiting), is_compiling=self._entrants.is_compiling)
        if self._clock.is_playing:
            return words.RACING if self._is_projected else words.PLAYING
        if broken := self._entrants.broken:
            return words.broken(broken)
        is_interim = self._is_projected or self._showing is Showing.WHOLE_CONTEST
        if is_interim and self._clock.seconds < math.inf:
            return words.PAUSED if self._clock.seconds else words.AT_THE_START
        return words.report(self.maze, line_up, replay.final)

    def _play_from_start(self) -> None:
        self._clock.seek(0)
        self.do_play_or_pause()


def open_screen(context: Context, address: Address) -> Screen:
    screen = context.kept(ContestScreen)
    screen.move_to(address.argument)
    return screen
