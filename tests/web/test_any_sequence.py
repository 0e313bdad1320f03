"""Two tabs, used at random through the controls that their HTML offers.

A tab is not shown again after the other has acted, so it is as stale as a tab can be.
"""

import json
import random
import re
from dataclasses import replace
from functools import lru_cache
from itertools import count, pairwise

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from engine import Game
from engine.home import game_list
from engine.lab.runs.options import RUN_OPTIONS, Unit
from engine.maze import contest_maze, write_maze
from engine.picture import NO_SCENE, Point, centre_of
from engine.ricochet.building import gallery
from engine.ricochet.formats import link, party_link
from engine.ricochet.puzzles.library import Library
from engine.ricochet.worker import jobs
from engine.saves.formats import OF_CLASSES, Section
from nobrakes.files import resource
from tests.coursework_files import UNSURE
from tests.lab_cases import CLASS, DASH, ELBOW_CODE, ONCE, TWICE
from tests.step_cases import STEP_CLASS, WEEK_5
from tests.support import CLASSIC, CLASSIC_ROUTE, MAZE_ROUTE, SAMPLES, TINY_BOARD, TINY_MAZE, played
from tests.web import markup
from tests.web.stand_in import DAY, HOME, NOON, Storage, Tab, TabStorage
from tests.web.truths import classes, lab, mazes
from tests.web.truths.ricochet import Watch
from web.lab.teach.grades.handing_in_words import HANDED_IN_BEFORE
from web.shell.actions import Action
from web.shell.modes import MODES
from web.shell.saves import Saves

WITH_MOVES = link.write(played(CLASSIC, CLASSIC_ROUTE))
DAILY_CODE = link.write(Game.begin(Library(resource).at("daily", str(Tab().today())).puzzle))
FRIENDS_AND_PROGRESS = (SAMPLES / "addresses-3.txt").read_text().split()
CHALLENGE = next(address for address in FRIENDS_AND_PROGRESS if "friend/c" in address)
MATCH = next(address for address in FRIENDS_AND_PROGRESS if re.search(r"friend/v[^/]+$", address))
ASSIGNMENT = (SAMPLES / "assignment-link-1.txt").read_text().strip()
ADDRESSES = [
    *(f"#/{mode.route}" for mode in MODES),
    *(SAMPLES / "addresses-1.txt").read_text().split(),
    *FRIENDS_AND_PROGRESS,
    *(f"#/ricochet/{code}" for code in (WITH_MOVES, DAILY_CODE, "r1-bad", f"build/{DAILY_CODE}")),
    "#/ricochet/daily/2031-01-01",
    "#/nowhere",
]
TEXTS = [TINY_BOARD, TINY_MAZE, write_maze(contest_maze(8, 1), "link"), "import API", "nonsense"]
TYPED = ["", "1", "5", "8", "17", "2 u", "uurr", "h", "2026-12-24", "A, B", "b.py", *TEXTS[:2]]
KEYS = [*"12345udlrzyshwp,./\\", "enter", "escape", "arrowup", "arrowright", "shift+arrowleft"]
REFEREE = [
    ("tap", {"point": gallery.tile_box(3).middle}),
    ("end_placing", ""),
    ("turn_up_chip", "49"),
    ("hint", ""),
]
SHOW_A_WIN = [("restart", ""), *(("command", move) for move in CLASSIC_ROUTE.split())]
WIN_IN_NINE = [("command", move) for move in CLASSIC_ROUTE.replace("2U", "2U 1D", 1).split()]
SEND = [("next", ""), ("dismiss", "")]
ON_THE_TARGET = ("tap", {"point": centre_of(CLASSIC.board.grid, 49)})
TILES = "#/ricochet/referee/tiles-c5e"
TWO_MICE = ("open_files", [("once.py", ONCE), ("twice.py", TWICE)])
RENAME = [("ask_for_name", "starter.py"), ("rename_file", {"path": "b.py"})]
TWO_GRIDS = ("open_text", UNSURE["reassigned"].text)
A_TABLE = [("add_players", {"names": "A, B"}), ("choose_computer", "2"), ("start_table", "")]
END_A_RUSH = [("start", ""), *[("skip", ""), "wait_a_moment"] * 3]
TEACH = "#/lab/teach"
GRADE_A_CLASS = [("open_text", ASSIGNMENT), ("open_files", [*CLASS.items()]), ("run", "")]
NEXT_WEEK = "4.json", (SAMPLES / "assignment-1.json").read_text().replace("Week 3", "Week 4")
UNSURE_MAZE = ("open_text", (SAMPLES / "maze-rim-gaps.txt").read_text())


def party_that_began(seconds_ago):
    party = party_link.read((SAMPLES / "friend-party-2.txt").read_text())
    schedule = party.schedule._replace(start=int(NOON) - seconds_ago)
    return str(party_link.InParty(replace(party, schedule=schedule)).address)


# Ways into states that chance would seldom reach: the view that each leads to, an address, and
# then controls with their values, or the names of rules.
OPENINGS = [
    ["HomeView", "#/home"],
    ["SectionView", "#/home/code"],
    ["ClassicView", "#/ricochet", *SHOW_A_WIN],
    ["ClassicView", f"#/ricochet/{WITH_MOVES}", ("restart", ""), ("command", "2L")],
    ["ClassicView", "#/ricochet", ("watch_best", ""), *["let_workers_answer"] * 3, *SHOW_A_WIN],
    ["LearnView", "#/ricochet/learn/block", ("watch_best", "")],
    ["WarmUpView", "#/ricochet/start", ("press_direction", "right"), ("next", "")],
    ["DailyView", "#/ricochet/daily", ("hint", "")],
    ["DailyView", "#/ricochet/daily/mini", ("ask_fewest", "")],
    ["EndlessView", "#/ricochet/endless", ("hint", "")],
    ["EndlessView", "#/ricochet/endless", ("choose_dealing", "2"), "go_back"],
    ["EndlessView", "#/ricochet/endless", ("next", ""), "make_a_move", "go_back", ("next", "")],
    ["ProgressView", "#/ricochet/endless/progress"],
    ["RushLobbyView", "#/ricochet/rush"],
    ["RushView", "#/ricochet/rush", ("start", "")],
    ["RushResultsView", "#/ricochet/rush", *END_A_RUSH],
    ["RushReviewView", "#/ricochet/rush", *END_A_RUSH, ("review", "1")],
    ["PartySetUpView", "#/ricochet/friend"],
    ["LobbyView", "#/ricochet/party", ("new_party", "")],
    ["LobbyView", "#/ricochet/party", ("choose_round_length", "0"), ("new_party", "")],
    ["TimedRoundView", party_that_began(10), "make_a_move"],
    ["ReviewView", party_that_began(65)],
    ["ReviewView", f"{party_that_began(1000)}/2"],
    ["StandingsView", party_that_began(1000)],
    ["StandingsView", MATCH],
    ["AgainstFriendView", f"{MATCH}/2"],
    ["AgainstFriendView", CHALLENGE],
    ["AgainstFriendView", CHALLENGE, *WIN_IN_NINE, *SEND, *SHOW_A_WIN, *SEND],
    ["TableSetUpView", "#/ricochet/table", *A_TABLE, ("open_set_up", "")],
    ["TableSetUpView", "#/ricochet/table", ("show_house_rules", "")],
    ["TableView", "#/ricochet/table", *A_TABLE, ("choose_bidder", "1")],
    ["TableView", "#/ricochet/table", ("start_table", ""), ("bid", "2")],
    ["TableResultView", "#/ricochet/table", *A_TABLE, ("end_game", ""), ("confirm", "")],
    ["BoardEditorView", "#/ricochet/build", ("use_tool", "targets")],
    ["BoardEditorView", "#/ricochet/build", ("use_tool", "barriers")],
    *(["RefereeView", TILES, *REFEREE[:count]] for count in (1, 2, 4)),
    ["RefereeView", TILES, *REFEREE[:3], ("command", "1D"), ("begin_placing", "")],
    [
        "RefereeView",
        TILES,
        REFEREE[0],
        ON_THE_TARGET,
        *REFEREE[1:3],
        ("begin_placing", ""),
        REFEREE[1],
    ],
    ["MazeView", "#/maze/fog", ("restart", ""), ("command", MAZE_ROUTE)],
    ["MazeEditorView", "#/maze/build"],
    ["PreviewView", "#/maze", UNSURE_MAZE],
    ["PreviewView", "#/lab/compare", UNSURE_MAZE],
    ["PreviewView", "#/maze", TWO_GRIDS],
    ["CompareView", f"#/lab/compare/{TEXTS[2]}", ("run", "")],
    ["GalleryView", f"#/lab/gallery/{TEXTS[2]}"],
    ["DebugView", "#/lab", ("run", ""), ("toggle_breakpoint", "20")],
    ["DebugView", "#/lab", ("toggle_breakpoint", "20"), *RENAME],
    ["CourseView", "#/lab/course"],
    ["LessonView", "#/lab/course/first-move", ("run", ""), "let_workers_answer", ("hint", "")],
    ["ContestView", f"#/lab/contest/{ELBOW_CODE}", TWO_MICE, ("toggle", "projector"), ("run", "")],
    ["ContestView", f"#/lab/contest/{TEXTS[2]}", ("run", "")],
    ["AssignmentsView", "#/lab/assignment"],
    ["AssignmentView", ASSIGNMENT, ("run", "")],
    ["AssignmentView", "#/lab/assignment", ("open_files", [WEEK_5]), ("run", "")],
    ["WelcomeView", TEACH],
    ["SettingView", "#/lab/teach/new"],
    ["SettingView", TEACH, ("open_text", ASSIGNMENT), ("correct", "")],
    ["SettingView", "#/lab/teach/new", ("choose_kind", "steps"), ("toggle_steps", "first-move")],
    ["ClassView", "#/lab/teach/none", ("open_files", [*CLASS.items()]), ("run", "")],
    ["ClassView", TEACH, *GRADE_A_CLASS, ("open_files", [("bo.py", DASH), ("eve.py", DASH)])],
    ["ClassView", TEACH, *GRADE_A_CLASS, ("open_files", [NEXT_WEEK, ("bo.py", DASH)])],
    ["ClassView", TEACH, ("open_files", [WEEK_5, *STEP_CLASS.items()]), ("run", "")],
]
# No other tab can take the tile picker away, so its buttons are used only while it is there.
PICKERS_OWN = ("take_back_tile", "cancel_tiles")
SHORT_RUNS = json.dumps({"version": 1, "entries": {"max_steps": "30"}})
UNTRUE = re.compile(r"(?<![\d–])1 (move|step|run|chip|day|second|game)s|You (bids|has|to)|None\b")

seeds = st.integers(0, 2**32).map(random.Random)


def work_in(storage):
    """What a new visit would find."""
    return Saves(TabStorage(storage.copy())).everything()


def line_of(record):
    """The moves played, and those with the undone ones."""
    count, _, text = record.partition(":")
    moves = text.split() if text[:1].isdigit() else list(text)
    return moves[: int(count)], moves


def check_games(before, after):
    for key, old in before.items():
        if key.endswith(" seen"):
            assert int(old, 16) & ~int(after[key], 16) == 0
        elif " " not in key:
            (played_before, all_before), (played_now, all_now) = line_of(old), line_of(after[key])
            assert all_now == all_before or played_now[: len(played_before)] == played_before


def check_drafts(before, after):
    for key, old in before.items():
        if key.endswith(("/build", "/referee")):
            steps = json.loads(after.get(f"{key} history", "{}"))
            assert old in (after[key], *steps.get("earlier", ()), *steps.get("later", ()))
        elif key == "ricochet/table":
            old, new = json.loads(old), json.loads(after[key])  # noqa: PLW2901
            assert old["seed"] == new["seed"] or old["phase"] == "over"
        elif key == "lab/compare" and (results := json.loads(old)["results"]):
            # An earlier version's results are carried into the next comparison, in new places.
            kept = json.loads(after[key])["results"]
            assert all(kept.count(result) >= results.count(result) for result in results)


def check_nothing_is_lost(before, after):
    def ids(programs):
        return {json.loads(text).get("id", name) for name, text in programs.items()}

    assert all(int(after[Section.BESTS][k]) <= int(v) for k, v in before[Section.BESTS].items())
    for section in (Section.DAILIES, Section.ATTEMPTS, Section.MAZES, Section.HELP):
        assert before[section].keys() <= after[section].keys()
    assert ids(before[Section.PROGRAMS]) <= ids(after[Section.PROGRAMS])
    classes.check_grades_are_kept(before, after)
    check_games(before[Section.GAMES], after[Section.GAMES])
    check_drafts(before[Section.DRAFTS], after[Section.DRAFTS])
    assert game_list.keys(after[Section.GAMES], with_address=False) == []


def check_both_tabs_see_each_change(tabs, before, after):
    for section in Section:
        for key, _ in before[section].items() ^ after[section].items():
            assert {tab.saves.get(section, key) for tab in tabs} == {after[section].get(key, "")}


@lru_cache(maxsize=4)  # Many steps change none of these.
def opened_afresh(address, time, local, records):
    return Tab(address, Storage(local, records), time=time)


def check_the_address_reopens(tab):
    stored = (
        tuple(each.items()) for each in (tab.storage.shared.local, tab.storage.shared.records)
    )
    again = opened_afresh(tab.history[-1], tab.time, *stored)
    assert (again.history, again.view.title) == (tab.history[-1:], tab.view.title)
    assert again.game == tab.game or tab.game is None  # the tiles are being picked
    assert all(a != b for a, b in pairwise(tab.history))


def is_replacing_work(tab, answer):
    return tab.view.dialog == "asking" and (tab.dialog.title, answer) == (HANDED_IN_BEFORE, "0")


def filled_in(tab, form, random):
    fields = {}
    if form.attributes["data-action"] == "set_options":  # Its fields are the rows of lists.
        fields = {
            o.name: random.choice(["", "20", "x"]) for o in RUN_OPTIONS if o.unit is not Unit.SWITCH
        }
    for field in (e for e in form.descendants if "name" in e.attributes):
        name, kind = field.attributes["name"], field.attributes.get("type")
        if field.tag == "select":
            fields[name] = random.choice(markup.values_of(tab, field) or [""])
        elif kind == "checkbox":
            fields |= random.choice([{}, {name: "on"}])
        else:
            given = markup.bound(tab, field, "value", field.attributes.get("value"))
            fields[name] = random.choice([markup.text_of(given), random.choice(TYPED)])
    return fields


class TwoTabs(RuleBasedStateMachine):
    @initialize(random=seeds)
    def open_tabs(self, random):
        self.open_at(random.sample(ADDRESSES, 2))
        self.begin_in_both_tabs(random)

    def open_at(self, addresses):
        self.storage = Storage({"nobrakes/settings": SHORT_RUNS})
        self.tab, self.other = (Tab(a, self.storage, seed=n) for n, a in enumerate(addresses))
        self.watch = Watch()
        self.export = (SAMPLES / "saves-export-1.json").read_bytes()

    def checked(self, step, *arguments, may_destroy=False):
        before, view = work_in(self.storage), type(self.tab.mode).__name__
        step(*arguments)
        after = work_in(self.storage)
        if may_destroy:
            self.watch.forget()
        else:
            check_nothing_is_lost(before, after)
        for check in (self.watch.check, lab.check, mazes.check):
            check(self.tab)
        check_both_tabs_see_each_change((self.tab, self.other), before, after)
        classes.check_the_sheet_is_its_own(self.tab, after)
        if self.tab.view.dialog != "imported":
            classes.check_nothing_spills(view, self.tab, before, after)
        check_the_address_reopens(self.tab)
        stats = " ".join(f"{stat.text} {stat.detail}" for stat in self.tab.screen.stats)
        assert not UNTRUE.search(f"{self.tab.status}, {self.tab.screen.subtitle}, {stats}")
        self.export = self.tab.files.get("nobrakes-saves.json", self.export)

    @rule(random=seeds, times=st.integers(1, 6))
    def use_controls(self, random, times):
        for _ in range(times):
            tab, uses = self.tab, [use for use in markup.uses(self.tab) if use[2]]
            own = [use for use in uses if use[0].view in (type(tab.mode), type(tab.inset))]
            element, action, values = random.choice(random.choice([uses, own or uses, own or uses]))
            value, kind = random.choice(values), element.attributes.get("type")
            if element.tag == "form":
                value = filled_in(tab, element, random)
            elif kind in ("file", "range"):
                value = [("saves.json", self.export)] if kind == "file" else "3"
            step = (tab.use, action, value) if action else (tab.follow, value)
            self.checked(*step, may_destroy=action == "confirm" or is_replacing_work(tab, value))

    @rule(random=seeds)
    def play(self, random):
        frame = self.tab.scene.frame
        is_covered = self.tab.view.dialog or self.tab.view.question
        for _ in range(0 if is_covered or self.tab.scene == NO_SCENE else 5):
            start, end = (
                Point(random.uniform(-1, frame.width), random.uniform(-1, frame.height))
                for _ in "ab"
            )
            steps = [(self.tab.keys, random.choice(KEYS))] * 2
            draws = self.tab.app.router.screen.sketch([start, end]) is not None
            drag = Action("stroke", [start, end]) if draws else Action("drag", start, end)
            self.checked(*random.choice([*steps, (self.tab.tap, start), (self.tab.act, drag)]))
            if self.tab.view.question:
                break

    @rule(random=seeds)
    def begin_in_both_tabs(self, random):
        self.begin(*random.choice(OPENINGS)[1:])
        self.wander(random)

    def begin(self, address, *steps):
        self.other.visit(address)
        self.visit(address)
        for step in steps if self.tab.view.dialog is None else ():
            if isinstance(step, str):  # It names one of the rules.
                getattr(self, step)()
                if step == "go_back" and not self.tab.history[-1].startswith(address):
                    break  # Back has left the screen that the remaining steps are for.
            else:
                self.checked(self.tab.use, *step, may_destroy=step[0] == "confirm")
        self.let_workers_answer()

    def wander(self, random):
        for _ in range(2):
            self.use_controls(random, 4)
            self.play(random)
            self.switch_tabs(follows=False)

    @rule(text=st.sampled_from([*TEXTS, *(HOME + address for address in ADDRESSES)]))
    def paste(self, text):
        self.checked(self.tab.open, text)

    @rule(random=seeds)
    def open_a_student(self, random):
        """Their buttons are in rows with a view of their own, which `use_controls` cannot reach."""
        is_covered = self.tab.view.dialog or self.tab.view.question
        if type(self.tab.mode).__name__ == "ClassView" and self.tab.mode.rows and not is_covered:
            self.checked(self.tab.use, "show_student", random.choice(self.tab.mode.rows).name)
            self.use_controls(random, 2)

    @rule()
    def export_plainly(self):
        exported = json.loads(self.tab.exported())["sections"]
        assert [name for name in OF_CLASSES if exported.get(name)] == []

    @rule(address=st.sampled_from(ADDRESSES))
    def visit(self, address):
        self.checked(self.tab.visit, address)

    @rule()
    def make_a_move(self):
        game, view = self.tab.game, self.tab.view
        is_covered = view.dialog or view.question
        if type(self.tab.mode).__name__ == "PuzzleView" and not (game.solved or is_covered):
            move, _ = next(iter(game.puzzle.options(game.position)))
            self.checked(self.tab.type, [move])

    @rule()
    def go_back(self):
        if len(self.tab.history) > 1:
            self.checked(self.back_past_anything_deleted)

    def back_past_anything_deleted(self):
        """A deleted assignment's entry leads to Teach, and the page cannot see the entry before."""
        was_at, history = self.tab.history[-2], self.tab.history
        self.tab.back()
        key = was_at.removeprefix(f"{TEACH}/").partition("/")[0]
        is_deleted = was_at.startswith(f"{TEACH}/") and key not in str(
            self.tab.saves.entries(Section.DRAFTS)
        )
        if is_deleted and history[-2:-1] == history[-1:]:
            history.pop()

    @rule()
    def reload(self):
        self.checked(lambda: setattr(self, "tab", self.tab.reloaded()))

    @rule(follows=st.booleans())
    def switch_tabs(self, follows):
        self.tab, self.other = self.other, self.tab
        if follows:
            self.tab.visit(self.other.history[-1])

    @rule(seconds=st.sampled_from([1, 70, DAY]))
    def let_time_pass(self, seconds):
        self.other.time += seconds
        self.checked(self.tab.wait, seconds)

    def wait_a_moment(self):
        self.let_time_pass(1)

    @rule()
    def let_workers_answer(self):
        """A search gets a fixed share of work. Dealing has no limit, so it is left waiting."""
        for worker in [worker for worker in self.tab.workers if worker.is_alive and worker.jobs]:
            if worker.for_mice or not isinstance(jobs.read_job(worker.jobs[0]), jobs.Deal):
                self.checked(self.answer, worker)

    def answer(self, worker):
        worker.do_one_job(clock=count(0, 3).__next__)
        self.tab.render()


TestTwoTabs = TwoTabs.TestCase
# Shrinking a failure would take many minutes.
TestTwoTabs.settings = settings(max_examples=30, stateful_step_count=15, phases=[Phase.generate])


def begun(address, *steps):
    tabs = TwoTabs()
    tabs.open_at(["", ""])
    tabs.begin(address, *steps)
    return tabs


def test_every_screen_has_an_opening():
    templates = {name for e, name in markup.having("data-view") if e.tag == "template"}
    rows = {view.__name__ for view in markup.ROW_VIEWS.values()}
    assert {view for view, *_ in OPENINGS} == templates - rows - {"BlankView", "PuzzleView"}


@pytest.mark.parametrize("number", range(len(OPENINGS)), ids=lambda n: f"{n}-{OPENINGS[n][0]}")
def test_each_opening_leads_to_its_screen_and_any_use_of_it_is_safe(number):
    """The machine above picks its openings by chance, and so may miss some."""
    view, *opening = OPENINGS[number]
    tabs = begun(*opening)
    assert type(tabs.tab.inset or tabs.tab.mode).__name__ == view
    tabs.wander(random.Random(number))


@pytest.mark.parametrize("view", sorted({view for view, *_ in OPENINGS}))
def test_each_screen_carries_out_all_of_its_buttons(view):
    """Whether or not they are in view, since chance may never bring them there."""
    opening = next(opening for name, *opening in OPENINGS if name == view)
    views = {type(begun(*opening).tab.mode), markup.VIEWS[view]}
    buttons = (pair for pair in markup.having("data-action") if "value" not in pair[0].attributes)
    for action in {name for e, name in buttons if e.view in views and e.tag == "button"}:
        if action not in PICKERS_OWN:
            tab = begun(*opening).tab
            assert tab.use(action) or tab.view.status.is_complaint or tab.view.question, action
