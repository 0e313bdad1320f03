"""A stand-in browser: storage in a dictionary, a clock to wind, and workers run on demand."""

import time
import traceback
from datetime import UTC, datetime
from email.utils import formatdate
from types import MappingProxyType

from engine.addresses import Address
from engine.lab.worker import running
from engine.ricochet import solve
from engine.ricochet.worker import solving as solver_worker
from engine.wire import WorkerKind, encode
from nobrakes.files import resource
from nobrakes.site.assets import zip_for
from tests import stand_in_compiler
from tests.languages.locales import locale_of
from tests.stand_in_sandbox import StandInSandbox
from web.shell.actions import Action, Go
from web.shell.app import App
from web.shell.router import Arrival

HOME = "https://example.org/game/"
NOON = datetime(2026, 12, 25, 12, tzinfo=UTC).timestamp()
DAY = 24 * 60 * 60


def refuse_while_showing():
    """Every test holds the page to this: describing a screen neither saves nor starts work.

    The one exception is that a damaged entry is put aside by whatever reads it first.
    """
    callers = {frame.f_code.co_qualname for frame, _ in traceback.walk_stack(None)}
    is_showing = "App.refresh" in callers and any(n.endswith((".show", ".view")) for n in callers)
    assert not is_showing or "Saves._refuse" in callers


class Storage:
    """What a browser stores for the site, which all of its tabs share.

    It may begin with the localStorage of an earlier release.
    """

    expires = False
    is_tied_to_path = False
    room = None  # A write of more characters than this fails.
    times_asked_to_persist = characters_moved = 0

    def __init__(self, local=None, records=None):
        self.local, self.records, self.tabs = dict(local or {}), dict(records or {}), []

    def copy(self):
        return Storage(self.local, self.records)

    def set_local(self, key, text):
        """As an open tab of an earlier release would."""
        self.local[key] = text
        for tab in self.tabs:
            tab.released.listener(key.removeprefix("nobrakes/"))


class Released:
    def __init__(self, local):
        self._local, self.listener = local, lambda _: None

    def names(self):
        return [key.removeprefix("nobrakes/") for key in self._local]

    def get(self, name):
        return self._local.get(f"nobrakes/{name}", "")

    def remove(self, name):
        del self._local[f"nobrakes/{name}"]

    def listen(self, listener):
        self.listener = listener


class TabStorage:
    """One tab's way to the storage."""

    def __init__(self, shared):
        self.shared, self.released, self.unstored = shared, Released(shared.local), {}
        self.listener = lambda _: None
        shared.tabs.append(self)

    @property
    def expires(self):
        return self.shared.expires

    @property
    def is_tied_to_path(self):
        return self.shared.is_tied_to_path

    @property
    def is_failing(self):
        return bool(self.unstored)

    def persist(self):
        self.shared.times_asked_to_persist += 1

    def get(self, name):
        text = self.unstored.get(name, self.shared.records.get(name))
        self.shared.characters_moved += len(text or "")
        return text

    def all(self, prefix):
        names = (name for name in self.shared.records | self.unstored if name.startswith(prefix))
        return {name: text for name in names if (text := self.get(name)) is not None}

    def write(self, records):
        refuse_while_showing()
        shared, size = self.shared, sum(len(text or "") for text in records.values())
        shared.characters_moved += size
        if shared.room is not None and size > shared.room:
            self.unstored |= records
            return
        for name, text in records.items():
            self.unstored.pop(name, None)
            shared.records.pop(name, None)
            if text is not None:
                shared.records[name] = text
        for other in shared.tabs:
            if other is not self:
                other.listener(list(records))

    def listen(self, listener):
        self.listener = listener


class Worker:
    is_responsive = True

    def __init__(self, listener, kind):
        self.listener, self.kind, self.jobs, self.is_alive = listener, kind, [], True
        self.for_mice = kind is WorkerKind.MOUSE

    def send(self, job):
        refuse_while_showing()
        self.jobs.append(job)

    def terminate(self):
        self.is_alive = False

    def say(self, *replies):
        for reply in replies:
            self.listener(encode(reply))

    def do_one_job(self, clock=time.monotonic):
        replies = []
        if self.kind is WorkerKind.SOLVER:
            solver_worker.handle(self.jobs.pop(0), replies.append, clock)
        elif self.kind is WorkerKind.COMPILER:
            stand_in_compiler.handle(self.jobs.pop(0), replies.append)
        else:
            running.handle(self.jobs.pop(0), replies.append, StandInSandbox(), time.monotonic)
        for reply in replies:
            if self.is_alive:
                self.listener(reply)


class Languages:
    """The real catalogues, with English numbers, dates and lists."""

    names = MappingProxyType({"en": "English", "de": "Deutsch", "ja": "日本語"})
    of_the_browser = "en"

    def __init__(self, browser):
        self._browser, self.arrived = browser, {"en"}

    def chosen_by(self, setting):
        return setting if setting in self.names else self.of_the_browser

    def locale(self, code):
        return locale_of(code) if code in self.arrived else None

    def fetch(self, code, on_done):
        def finish():
            if self._browser.is_online:
                self.arrived.add(code)
            on_done(self._browser.is_online)

        self._browser.later.append(finish)


class Browser:
    """The app's host."""

    missing_wings = frozenset()
    may_copy, is_outdated = True, False
    has_share_sheet, may_share, shared = False, True, ""
    cores = 1
    seconds_fast = 0  # The device's clock is this far ahead of the host's.
    is_online, dates_fetched = True, 0

    def __init__(self, history, storage, home, time, seed):
        self.history, self.home, self.time, self._seed = history, home, time, seed
        self.storage, self.languages = TabStorage(storage), Languages(self)
        self.workers, self.files, self.clipboard = [], {}, ""
        self.later, self.awaiting_wings, self.served = [], [], {}

    def resource(self, path):
        assert zip_for(path).removesuffix(".zip") not in self.missing_wings
        return resource(path)

    def has_wing(self, name):
        return name not in self.missing_wings

    def fetch_wings(self, _names, on_done):
        self.awaiting_wings.append(on_done)

    def fetch_served(self, name, on_done):
        self.later.append(lambda: on_done(self.served.get(name)))

    def fetch_date(self, on_done):
        refuse_while_showing()
        assert self.home
        self.dates_fetched += 1
        date = formatdate(self.time - self.seconds_fast, usegmt=True) if self.is_online else ""
        self.later.append(lambda: on_done(date, ""))

    def seed(self):
        return self._seed

    def now(self):
        return self.time

    def uptime(self):
        return self.time - self.seconds_fast

    def today(self):
        return self.local_time().date()

    zone = UTC  # A test may give one tab another.

    def local_time(self, moment=None):
        moment = self.time if moment is None else moment
        return datetime.fromtimestamp(moment, self.zone).replace(tzinfo=None)

    def moment_of(self, local_time):
        return local_time.replace(tzinfo=self.zone).timestamp()

    def set_address(self, address, *, replace):
        self.history[len(self.history) - replace :] = [address]

    def go_back(self):
        self.later.append(self.back)

    def ask_before_leaving(self, *, is_asking):
        self.asks_before_leaving = is_asking

    def copy(self, text, on_done):
        self.clipboard = text if self.may_copy else self.clipboard
        self.later.append(lambda: on_done(self.may_copy))

    def share(self, text, on_done):
        self.shared = text if self.may_share else self.shared
        self.later.append(lambda: on_done(self.may_share))

    def download(self, name, content):
        self.files[name] = content

    def start_worker(self, listener, kind):
        self.workers.append(Worker(listener, kind))
        return self.workers[-1]


class Tab(Browser):
    """The browser's user. `view` is what the page showed last."""

    def __init__(
        self, address="#/ricochet", storage=None, home=HOME, time=NOON, seed=1, earlier=()
    ):
        """`storage` is a `Storage`, or that of another tab."""
        shared = getattr(storage, "shared", storage) or Storage()
        super().__init__([*earlier, address], shared, home, time, seed)
        self.app = App(self, address)
        self.render()

    @property
    def status(self):
        status = self.view.status
        return " ".join(filter(None, (status.headline, status.text, status.stars)))

    @property
    def game(self):
        return self.app.router.screen.game

    @property
    def saves(self):
        return self.app.context.saves

    def stat(self, name):
        stats = (s for s in self.screen.stats if (*s.cells, s.detail)[0].startswith(name))
        return next((stat.text for stat in stats), None)

    def use(self, name, given=""):
        """A control, by the name and the value or fields that the HTML gives it."""
        accepted = self.app.use(name, given)
        self.render()
        return accepted

    def act(self, action):
        accepted = self.app.act(action)
        self.render()
        return accepted

    def keys(self, *keys):
        for key in keys:
            self.app.key(key)
            self.render()

    def tap(self, point):
        self.act(Action("tap", point))

    def type(self, lines):
        for line in lines.split() if isinstance(lines, str) else lines:
            self.use("command", {"line": str(line)})

    def win(self, *, wasted=0):
        """From where the game stands, after moving some robot that many times to no purpose."""
        for _ in range(wasted):
            puzzle, position = self.game.puzzle, self.game.position
            left = solve(puzzle, position).at_least
            options = puzzle.options(position)
            self.type([next(m for m, after in options if solve(puzzle, after).at_least >= left)])
        self.type(solve(self.game.puzzle, self.game.position).moves)
        assert self.status.startswith("Solved in")

    def hint(self, times=1):
        for _ in range(times):
            self.use("hint")
            self.let_workers_finish()

    def exported(self, **fields):
        self.use("export_saves", fields)
        return self.files["nobrakes-saves.json"].decode()

    def open(self, text):
        return self.use("open_text", {"text": text})

    def edit(self, text):
        return self.act(Action("edit_source", self.screen.source.text, text))

    def run_options(self):
        """The numbers in the lab's form, by name."""
        self.use("show_options")
        numbers = {field.option.name: field.number for field in self.dialog.numbers}
        self.use("dismiss")
        return numbers

    def run(self):
        """The lab's program, and go to the end of its run."""
        self.use("run")
        self.let_workers_finish()
        self.use("seek", str(self.mode.timeline.steps))

    def follow(self, address):
        """A link on the page."""
        self.act(Go(Address.read(str(address))))

    def visit(self, address):
        """By the browser's address bar."""
        if address != self.history[-1]:
            self.history.append(address)
            self.app.navigate(address, Arrival.NEW_ENTRY)
        self.render()

    def back(self):
        self.history.pop()
        self.app.navigate(self.history[-1], Arrival.REVISIT)
        self.render()

    def reloaded(self, later=0):
        *earlier, address = self.history
        tab = Tab(address, self.storage, self.home, self.time + later, self._seed + 1000, earlier)
        if self.seconds_fast:
            tab.set_host_clock(tab.time - self.seconds_fast)
        return tab

    def set_host_clock(self, moment):
        """The device's own clock stays as it is."""
        self.seconds_fast = self.time - moment
        self.render()

    def change_clock(self, seconds):
        """As the device's owner would. No time passes."""
        self.seconds_fast += seconds
        self.wait(seconds)

    def wait(self, seconds):
        self.time += seconds
        self.render()

    def stay_awake(self, seconds):
        """Unlike `wait`, which a run's clock takes for the device sleeping."""
        for _ in range(seconds):
            self.wait(1)

    def let_wings_arrive(self, *, arrives=True):
        if arrives:
            self.missing_wings = frozenset()
        while self.awaiting_wings:
            self.awaiting_wings.pop()(arrives)
        self.render()

    def let_workers_finish(self):
        while busy := [worker for worker in self.workers if worker.is_alive and worker.jobs]:
            busy[0].do_one_job()
            self.render()

    def render(self):
        self.view, _ = self.app.refresh()
        self.screen, self.mode = self.view.screen, self.view.screen.view
        self.inset = self.screen.inset
        self.dialog, self.scene = self.view.dialog_view, self.view.scene
        if self.later:
            self.later.pop(0)()
            self.render()
