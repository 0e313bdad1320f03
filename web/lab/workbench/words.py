"""Watching and debugging a run."""

from collections.abc import Iterable
from types import MappingProxyType
from typing import Any

from engine.lab.runs.diagnosis import line_at
from engine.lab.runs.model import END, Exchange, Variable
from engine.lab.runs.playback import Playback
from engine.lab.runs.transcriber import HOW_TO_PRINT, HOW_TO_PRINT_IN_C
from engine.lab.runs.transcript import Incident, Transcript
from engine.messages import Joined, joined, msg, msg_in, phrases, plural, sentence, sentences

KEYS = msg("Ctrl+Enter runs. The arrows step, P plays, and [ and ] go to breakpoints.")
WAITING = msg("The program is waiting for a line. Type it under the output, and press Enter.")
CHANGED_ELSEWHERE = msg("Another tab has changed this file, so that edit was not made.")
PANES = MappingProxyType(
    {
        "output": msg("Output"),
        "variables": msg("Variables"),
        "commands": msg("Commands"),
        "statistics": msg("Statistics"),
        "board": msg("Board"),
    }
)
GO_TO, THE_START, THE_END = msg("Go to…"), msg("The start"), msg("The end")
CODE_HAS_CHANGED = msg("The code has changed since this run.")
RUN_AGAIN = sentences(CODE_HAS_CHANGED, msg("Press Run to use its breakpoints."))
SET_A_BREAKPOINT = msg("Click a line’s number to set a breakpoint first.")
NONE_REACHED = msg("No breakpoint was reached.")
SEEKING = msg("Running to the breakpoint.")

# These are shown in place of the variables.
NOT_RUN = msg("They appear here as you step through a run.")
PAUSE_TO_SEE = msg("Pause to see them.")
FETCHING = msg("Fetching them…")
NO_VARIABLES = msg("There are none.")
NO_CODE = msg("A recording has variables only if it was made with --program.")
NEEDS_RUNNING = msg("To fetch them, the page runs this recording’s program again.")
WAS_CUT_SHORT = msg("The run was cut short. Step back to see them.")
NEVER_MOVED = msg("The run was cut short before its first step. Set a breakpoint to see them.")
NOT_REACHED = msg("They could not be fetched: run again, the program did not get this far.")
RAN_DIFFERENTLY = msg(
    "Run again with the same seed, the program moved differently, so it cannot be inspected here. "
    "Does it depend on the clock, or on id()?"
)


def no_breakpoint(*, is_forward: bool) -> str:
    if is_forward:
        return msg("No breakpoint is reached after this.")
    return msg("No breakpoint is reached before this.")


def position(playback: Playback) -> str:
    steps = len(playback.recording.moves)
    if playback.moment == END:
        return plural("End, after {count} step", "End, after {count} steps", steps)
    if playback.stop:
        return msg("After step {step} of {steps}", step=playback.step, steps=steps)
    return msg_in("debugger", "Step {step} of {steps}", step=playback.step, steps=steps)


def step(playback: Playback, square_in_words: str) -> str:
    line = sentence(line_at(playback.place)) if playback.place else ""
    return sentences(msg_in("debugger", "Step {step}.", step=playback.step), square_in_words, line)


def at_breakpoint(playback: Playback) -> str:
    return msg(
        "At the breakpoint, after step {step}: {place} is about to run.",
        step=playback.step,
        place=line_at(playback.place),
    )


def incident(step: int, kind: Incident) -> str:
    if kind is Incident.CRASH:
        return msg("Crash at step {step}", step=step)
    if kind is Incident.ARRIVAL:
        return msg("Arrival at step {step}", step=step)
    if kind is Incident.RESET:
        return msg("Reset at step {step}", step=step)
    return msg("First wrong wall at step {step}", step=step)


def exchanges(exchanges: Iterable[Exchange]) -> str:
    lines = []
    for command, reply, more in exchanges:
        lines.append(f"{command} → {reply}" if reply else command)
        if more:
            lines.append(msg("… and {more:,} more like it", more=more))
    return joined("\n", lines)


def log(lines: Iterable[str], recording: Transcript[Any]) -> str:
    """The log is plain text, so our own lines among the program's become messages again."""
    cause = recording.end.cause if recording.end else ""
    ours = {line: line for line in (HOW_TO_PRINT, HOW_TO_PRINT_IN_C, cause, *recording.problems)}
    return Joined("\n", *(ours.get(line, line) for line in lines))  # `joined` drops blank lines.


def cut(step: int) -> str:
    return msg(
        "The run was too long to keep whole. After step {step}, some of its detail is missing.",
        step=step,
    )


def variable(row: Variable, *, is_open: bool) -> str:
    """Describes a variable for a screen reader."""
    facts = [f"{row.name} {row.text}".strip()]
    if row.has_changed:
        facts.append(msg_in("of a variable", "changed"))
    if row.has_parts and is_open:
        facts.append(msg_in("of a variable", "open"))
    elif row.has_parts:
        facts.append(msg_in("of a variable", "closed"))
    return phrases(facts)


def value(row: Variable) -> str:
    return f"{row.name} = {row.text}"


def speed(steps_a_second: int) -> str:
    return msg("{steps}/s", steps=steps_a_second)
