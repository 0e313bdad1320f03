"""Watching and debugging a run."""

from collections.abc import Iterable
from types import MappingProxyType

from engine.formats.text import counted
from engine.lab.runs.diagnosis import line_at
from engine.lab.runs.model import END, Exchange, Variable
from engine.lab.runs.playback import Playback
from engine.lab.runs.transcript import Incident
from engine.messages import sentence

KEYS = "Ctrl+Enter runs. The arrows step, P plays, and [ and ] go to breakpoints."
WAITING = "The program is waiting for a line. Type it under the output, and press Enter."
CHANGED_ELSEWHERE = "Another tab has changed this file, so that edit was not made."
PANES = MappingProxyType(
    {
        "output": "Output",
        "variables": "Variables",
        "commands": "Commands",
        "statistics": "Statistics",
        "board": "Board",
    }
)
INCIDENTS = MappingProxyType(
    {
        Incident.CRASH: "Crash",
        Incident.ARRIVAL: "Arrival",
        Incident.RESET: "Reset",
        Incident.WRONG_WALL: "First wrong wall",
    }
)
GO_TO, THE_START, THE_END = "Go to…", "The start", "The end"
CODE_HAS_CHANGED = "The code has changed since this run."
RUN_AGAIN = f"{CODE_HAS_CHANGED} Press Run to use its breakpoints."
SET_A_BREAKPOINT = "Click a line’s number to set a breakpoint first."
NONE_REACHED = "No breakpoint was reached."
SEEKING = "Running to the breakpoint."

# These are shown in place of the variables.
NOT_RUN = "They appear here as you step through a run."
PAUSE_TO_SEE = "Pause to see them."
FETCHING = "Fetching them…"
NO_VARIABLES = "There are none."
NO_CODE = "A recording has variables only if it was made with --program."
NEEDS_RUNNING = "To fetch them, the page runs this recording’s program again."
WAS_CUT_SHORT = "The run was cut short. Step back to see them."
NEVER_MOVED = "The run was cut short before its first step. Set a breakpoint to see them."
NOT_REACHED = "They could not be fetched: run again, the program did not get this far."
RAN_DIFFERENTLY = (
    "Run again with the same seed, the program moved differently, so it cannot be inspected here. "
    "Does it depend on the clock, or on id()?"
)


def no_breakpoint(*, is_forward: bool) -> str:
    return f"No breakpoint is reached {'after' if is_forward else 'before'} this."


def position(playback: Playback) -> str:
    steps = len(playback.recording.moves)
    if playback.moment == END:
        return f"End, after {counted(steps, 'step')}"
    return f"{'After step' if playback.stop else 'Step'} {playback.step} of {steps}"


def step(playback: Playback, square_in_words: str) -> str:
    line = f" {sentence(line_at(playback.place))}" if playback.place else ""
    return f"Step {playback.step}. {square_in_words}{line}"


def at_breakpoint(playback: Playback) -> str:
    return (
        f"At the breakpoint, after step {playback.step}: {line_at(playback.place)} is about to run."
    )


def incident(step: int, kind: Incident) -> str:
    return f"{INCIDENTS[kind]} at step {step}"


def exchanges(exchanges: Iterable[Exchange]) -> str:
    return "\n".join(
        command + (reply and f" → {reply}") + (f"\n… and {more:,} more like it" if more else "")
        for command, reply, more in exchanges
    )


def cut(step: int) -> str:
    return f"The run was too long to keep whole. After step {step}, some of its detail is missing."


def variable(row: Variable, *, is_open: bool) -> str:
    """Describes a variable for a screen reader."""
    said = [f"{row.name} {row.text}".strip()]
    if row.has_changed:
        said.append("changed")
    if row.has_parts:
        said.append("open" if is_open else "closed")
    return ", ".join(said)


def value(row: Variable) -> str:
    return f"{row.name} = {row.text}"


def speed(steps_a_second: int) -> str:
    return f"{steps_a_second}/s"
