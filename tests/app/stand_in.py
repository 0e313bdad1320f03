"""A stand-in browser: storage in a dictionary, a clock to wind, and workers run on demand."""

import json
from datetime import UTC, datetime

from nobrakes.files import resource
from nobrakes.site.assets import LAB_ONLY
from web.app.app import App
from web.worker import jobs

HOME = "https://example.org/game/"
NOON = datetime(2026, 12, 25, 12, tzinfo=UTC).timestamp()
DAY = 24 * 60 * 60


class Storage(dict):
    is_full = expires = False
    times_asked_to_persist = 0

    def persist(self):
        self.times_asked_to_persist += 1

    def set(self, key, value):
        if self.is_full:
            raise OSError("full")
        self[key] = value

    def names(self):
        return list(self)


class Worker:
    is_responsive = True

    def __init__(self, listener, for_mice):
        self.listener, self.for_mice, self.jobs, self.is_alive = listener, for_mice, [], True

    def send(self, job):
        assert self.for_mice == (job["job"] == "mouse")
        self.jobs.append(json.dumps(job))

    def terminate(self):
        self.is_alive = False

    def do_one_job(self):
        messages = []
        jobs.handle(self.jobs.pop(0), messages.append, lambda _: None)
        for message in messages:
            if self.is_alive:
                self.listener(json.loads(message))


class Tab:
    """Both the app's host and its user."""

    lab = "here"

    def __init__(self, address="", storage=None, home=HOME, time=NOON, seed=1):
        self.storage = Storage() if storage is None else storage
        self.home, self.time, self._seed = home, time, seed
        self.history, self.workers, self.files, self.clipboard = [address], [], {}, ""
        self.app = App(self, address)
        self._render()

    def resource(self, path):
        assert self.lab == "here" or not path.startswith(LAB_ONLY)
        return resource(path)

    def load_lab(self):
        if self.lab == "failed":
            self.lab = "coming"
            raise OSError("offline")
        return self.lab == "here"

    def seed(self):
        return self._seed

    def now(self):
        return self.time

    def today(self):
        return datetime.fromtimestamp(self.time, UTC).date()

    def set_address(self, address, *, replace):
        self.history[len(self.history) - replace :] = [address]

    def copy(self, text):
        self.clipboard = text

    def download(self, name, content):
        self.files[name] = content

    def start_worker(self, listener, *, for_mice):
        self.workers.append(Worker(listener, for_mice))
        return self.workers[-1]

    @property
    def status(self):
        return self.panel["status"]

    @property
    def game(self):
        return self.app.screen.game

    def stat(self, name):
        return next((s.text for s in self.panel["stats"] if s.detail.startswith(name)), None)

    def act(self, action, *arguments):
        accepted = self.app.act(action, *arguments)
        self._render()
        return accepted

    def keys(self, *keys):
        for key in keys:
            self.app.key(key)
            self._render()

    def tap(self, point):
        self.app.tap(point)
        self._render()

    def type(self, lines):
        for line in lines.split() if isinstance(lines, str) else lines:
            self.act("command", {"line": str(line)})

    def open(self, text):
        return self.act("open_text", {"text": text})

    def visit(self, address):
        self.history.append(address)
        self.app.navigate(address)
        self._render()

    def back(self):
        self.history.pop()
        self.app.navigate(self.history[-1])
        self._render()

    def reloaded(self, later=0):
        return Tab(self.history[-1], self.storage, self.home, self.time + later, self._seed + 1)

    def wait(self, seconds):
        self.time += seconds
        self._render()

    def let_workers_finish(self):
        while busy := [worker for worker in self.workers if worker.is_alive and worker.jobs]:
            busy[0].do_one_job()
            self._render()

    def _render(self):
        self.app.settle()
        self.panel, self.scene = self.app.panel(), self.app.scene()
