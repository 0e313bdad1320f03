"""Answering the debugger's query as a program runs: its variables, or where a breakpoint is hit."""

from collections import Counter

from engine.lab.runs.model import (
    END,
    START,
    BreakpointSearch,
    Moment,
    SourceLine,
    Stop,
    Variable,
    Watch,
)
from engine.lab.runs.transcriber import Transcriber
from engine.lab.worker.sandbox import Sandbox, variables_in


class Probe:
    def __init__(
        self, query: Watch | BreakpointSearch, sandbox: Sandbox, transcriber: Transcriber
    ) -> None:
        self._sandbox, self._transcriber = sandbox, transcriber
        self._search = query if isinstance(query, BreakpointSearch) else None
        self._wanted = set(query.moments if isinstance(query, Watch) else [query.origin])
        self._visits = Counter[SourceLine]()
        self._is_past_origin = bool(self._search and self._search.origin == START)
        self.opened = query.opened if isinstance(query, Watch) else ()
        self.lines = {
            moment.line for moment in self._wanted if moment.line
        }  # The sandbox reports these.
        self.lines.update(self._search.lines if self._search else ())
        self.follows_commands = bool(self._wanted - {END})
        self.is_answered = False
        self.variables: list[tuple[Moment, list[Variable]]] = []
        self.found: Stop | None = None

    def reach_line(self, line: SourceLine) -> None:
        self._visits[line] += 1
        self.reach(self._transcriber.moment._replace(line=line, visit=self._visits[line]))

    def reach(self, moment: Moment) -> None:
        if search := self._search:
            if moment == search.origin:
                self._is_past_origin, self.is_answered = True, not search.is_forward
            elif moment.line in search.lines and self._is_past_origin == search.is_forward:
                self.found, self.is_answered = self._transcriber.stop(moment), search.is_forward
        elif moment in self._wanted:
            self._read(moment)
            self.is_answered = not self._wanted

    def end(self) -> None:
        if END in self._wanted and not self._search:
            self._read(END)

    def _read(self, moment: Moment) -> None:
        self._wanted.remove(moment)
        self.variables.append((moment, variables_in(self._sandbox)))
