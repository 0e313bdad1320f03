"""The lab's code editor and run options, as the panel shows them."""

import re
from collections import defaultdict
from itertools import count

from engine.archives import zipped
from engine.errors import InputError, located, quoted
from engine.maze.mouse import programs
from engine.maze.mouse.bundle import Bundle
from engine.text import as_title, whole_number
from web.app.lab import trials
from web.app.lab.bench import Bench
from web.app.program_store import LONGEST_NAME, ProgramStore
from web.app.screen import Screen
from web.app.shell import Shell
from web.app.view import Form, Item, Panel

_FILE_NAME = re.compile(r"(?:\w+/){0,3}\w+\.py", re.ASCII)


class LabScreen(Screen):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.store = ProgramStore(shell)
        self.bench = Bench(shell.host, self.store.shipped(programs.API))

    def tick_unseen(self, now: float) -> float | None:
        return self.bench.tick(now)  # a run keeps to its limits unwatched

    def do_set_rules(self, form: Form) -> None:
        limits = {"max_steps": trials.STEP_LIMITS, "seconds": trials.TIME_LIMITS}
        for name, allowed in (limits | {"reset_at": range(trials.STEP_LIMITS.stop)}).items():
            with located("The options were not changed"):
                if whole_number(form[name] or "0", "a number") not in allowed:
                    raise InputError(f"{form[name]} is not from {allowed[0]} to {allowed[-1]:,}")
        for name in (*limits, "reset_at"):
            self.shell.choose(name, form[name])
        for name in ("count_cells", "stop_at_goal"):
            self.shell.turn(name, on=name in form)
        self.shell.dialog = ""

    def panel(self) -> Panel:
        options, seconds = trials.Rules.chosen(self.shell)
        return {
            "max_steps": str(options.max_steps),
            "reset_at": str(options.reset_at or ""),
            "seconds": str(seconds),
        }


class CodingScreen(LabScreen):
    _file = ""
    _line = 0  # for the editor to show

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        # A program keeps its number, and so its undo history, when it is renamed or copied.
        self._numbers: dict[str, int] = defaultdict(count().__next__)

    @property
    def program(self) -> Bundle:
        return self.store.get(self.store.chosen)

    def point_at(self, file: str, line: int) -> None:
        if file in self.program.files:
            self._file, self._line = file, line

    def do_choose_program(self, name: str) -> None:
        self.store.choose(name)
        self._file, self._line = "", 0

    def do_choose_file(self, file: str) -> None:
        self.point_at(file, 0)

    def do_edit_source(self, text: str) -> None:
        program, self._line = self.program, 0
        files = program.files | {self._shown(program): text}
        if files != program.files:
            self._keep(self.store.chosen, program._replace(files=files))

    def do_change_program(self, form: Form) -> None:
        old, name = self.store.chosen, as_title(form["name"], LONGEST_NAME)
        if not name or (name != old and name in self.store.names()):
            raise InputError("Choose a name that no other program has.")
        files, added = self.program.files, form["file"].strip()
        if added and not _FILE_NAME.fullmatch(added):
            raise InputError(f"{quoted(added)} is not a file name such as helpers.py.")
        if added:
            files, self._file = {added: ""} | files, added
        if self._keep(name, Bundle(form["main"], files)) != old:
            self.store.remove(old)
        self.shell.dialog = ""

    def do_delete_program(self) -> None:
        self._numbers.pop(self.store.chosen, None)
        self.store.remove(self.store.chosen)
        self.do_choose_program(self.store.chosen)
        self.shell.dialog = ""

    def do_download_program(self) -> None:
        files = {programs.API: self.store.shipped(programs.API)} | self.program.files
        if any(name.endswith(f"/{programs.API}") for name in files):
            files = self.program.files
        self.shell.host.download(
            "program.zip", zipped({n: t.encode(errors="replace") for n, t in files.items()})
        )

    def panel(self) -> Panel:
        chosen, program = self.store.chosen, self.program
        shown, files = self._shown(program), sorted(program.files)
        return super().panel() | {
            "programs": [Item(name, name, current=name == chosen) for name in self.store.names()],
            "program_name": chosen,
            "is_own_program": chosen not in programs.BUILT_IN,
            "files": [Item(file, file, current=file == shown) for file in files],
            "main_files": [Item(file, file, current=file == program.main) for file in files],
            "source_id": f"{self._numbers[chosen]}/{shown}",
            "source": program.files[shown],
            "source_line": str(self._line or ""),
        }

    def _keep(self, name: str, program: Bundle) -> str:
        """Save the chosen program under this name, or under the one that is returned."""
        old = self.store.chosen
        number, name = self._numbers[old], self.store.keep(name, program)
        del self._numbers[old]
        self._numbers[name] = number
        return name

    def _shown(self, program: Bundle) -> str:
        return self._file if self._file in program.files else program.main
