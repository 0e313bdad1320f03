"""Answering a program's commands, and writing down what it does, within limits."""

from collections import deque
from collections.abc import Callable
from itertools import starmap

from engine.lab.programs.bundle import is_python
from engine.lab.runs.model import Exchange, Moment, Report, SourceLine, Stop, Stretch
from engine.lab.runs.world import World
from engine.maze.mouse.simulator import UNKNOWN, asks_about_robot
from engine.messages import msg

# The debugger shows this much at once, so no more is kept of any one step.
LOG_SHOWN = 20_000
EXCHANGES_SHOWN = 40
# No more than this is kept of a whole run.
MOST_LOG = 3_000_000
MOST_EXCHANGES = 400_000
MOST_MARKS = 500_000

LONGEST_COMMAND = 60
ALIKE_KEPT = 3

HOW_TO_PRINT = msg(
    "What this program prints is sent to the maze. To print text, add `import API` and use "
    "our API.py, or else print with file=sys.stderr."
)
HOW_TO_PRINT_IN_C = msg(
    "What this program prints is sent to the maze. To print text, write it to standard error, as "
    "with fprintf(stderr, ...) or std::cerr."
)

_DRAWING = "text or colour"


class Transcriber:
    def __init__(
        self, world: World, locate: Callable[[], SourceLine | None], *, is_detailed: bool
    ) -> None:
        """`locate` gives the line that issued the command in hand."""
        self._world, self._locate, self._is_detailed = world, locate, is_detailed
        self._stretches: list[Stretch] = []
        self._exchanges: deque[tuple[str, str, int]] = deque(maxlen=EXCHANGES_SHOWN)
        self._log = ""
        # These keep the latest exchanges and log that have already gone into stretches.
        self._earlier_exchanges, self._earlier_log = self._exchanges.copy(), ""
        # These are the last command's kind, and how many in a row were of that kind.
        self._kind, self._alike = "", 0
        self._commands = self._problems = 0
        self._log_room, self._exchange_room, self._mark_room = MOST_LOG, MOST_EXCHANGES, MOST_MARKS
        self._cut_at: int | None = None
        self._wrong_wall: Stop | None = None
        self._has_asked_about_robot = False

    @property
    def moment(self) -> Moment:
        return Moment(self._world.steps, self._commands)

    def reply(self, line: str) -> str | None:
        world, steps, line = self._world, self._world.steps, line.strip()
        if not line:
            return None
        reply = world.reply(line)
        self._note(line[:LONGEST_COMMAND], reply)
        if world.steps != steps:
            self._commands = 0
            self._close(" ".join(line.split()))
            return reply
        self._commands += 1
        if reply is not None and asks_about_robot(line):
            self._has_asked_about_robot = True
        if len(world.problems) > self._problems:
            self._problems += 1
            self.log(f"{world.problems[-1]}\n")
            if self._problems == 1 and self._is_detailed and UNKNOWN in world.problems[-1]:
                file, _ = self._locate() or ("", 0)
                self.log(f"{HOW_TO_PRINT if is_python(file) else HOW_TO_PRINT_IN_C}\n")
        if world.overlay.has_wrong_wall and self._is_detailed and not self._wrong_wall:
            self._wrong_wall = self.stop(self.moment)
        return reply

    def log(self, text: str) -> None:
        self._log += text[-LOG_SHOWN:]
        if len(self._log) > 2 * LOG_SHOWN:
            self._log = self._log[-LOG_SHOWN:]

    def stop(self, moment: Moment) -> Stop:
        exchanges = [*self._earlier_exchanges, *self._exchanges][-EXCHANGES_SHOWN:]
        log = (self._earlier_log + self._log)[-LOG_SHOWN:]
        return Stop(moment, moment.line or self._locate(), [*starmap(Exchange, exchanges)], log)

    def report(self, *, is_last: bool = False) -> Report:
        if is_last:  # There is always room to say how the run ended.
            self._log_room, self._exchange_room = LOG_SHOWN, EXCHANGES_SHOWN
        if self._is_detailed and (self._log or self._exchanges):
            self._close("")
        elif is_last and self._log:
            self._stretches.append(Stretch("", None, [], self._log[-LOG_SHOWN:], []))
        stretches, self._stretches = self._stretches, []
        return Report(
            stretches,
            self._cut_at,
            self._wrong_wall,
            has_asked_about_robot=self._has_asked_about_robot,
        )

    def _note(self, command: str, reply: str | None) -> None:
        """Notes a command and its reply.

        Only the first few of many alike are kept, since a flood of text, of colours or of one
        question would bury the other commands.
        """
        name = command.partition(" ")[0]
        kind = _DRAWING if reply is None and not name.endswith("Wall") else f"{command} {reply}"
        self._kind, self._alike = kind, self._alike + 1 if kind == self._kind else 1
        if self._alike <= ALIKE_KEPT:
            self._exchanges.append((command, reply or "", 0))
        else:
            self._exchanges[-1] = (*self._exchanges[-1][:2], self._alike - ALIKE_KEPT)

    def _close(self, move: str) -> None:
        self._kind = ""
        if not self._is_detailed:
            self._stretches.append(Stretch(move, None, [], "", []))
            return
        exchanges = [*starmap(Exchange, self._exchanges)]
        log, marks = self._log[-LOG_SHOWN:], self._world.overlay.changes()
        self._earlier_exchanges += self._exchanges
        if log:
            self._earlier_log = (self._earlier_log + log)[-LOG_SHOWN:]
        self._exchanges.clear()
        self._log = ""
        self._log_room -= len(log)
        self._exchange_room -= len(exchanges)
        self._mark_room -= len(marks)
        if min(self._log_room, self._exchange_room, self._mark_room) < 0:
            if self._cut_at is None:
                steps = self._world.steps
                self._cut_at = steps - 1 if move else steps
            if self._log_room < 0:
                self._log, log = log, ""  # The end of the log is still wanted for the last report.
            exchanges = exchanges if self._exchange_room >= 0 else []
            marks = marks if self._mark_room >= 0 else []
        self._stretches.append(
            Stretch(move, self._locate() if move else None, exchanges, log, marks)
        )
