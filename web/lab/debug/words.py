"""Watching and debugging a run."""

from collections.abc import Iterable
from types import MappingProxyType

from engine.formats.text import counted
from engine.grid import Square
from engine.lab.programs.project import shown_names
from engine.lab.runs.diagnosis import line_at
from engine.lab.runs.model import END, Exchange, Variable
from engine.lab.runs.mouse_playback import MousePlayback
from engine.lab.runs.recording import Recording
from engine.lab.runs.results import RunResult
from engine.lab.runs.transcript import Incident
from engine.maze.model import cell_of
from engine.maze.mouse.scoring import UNSET
from engine.maze.mouse.simulator import Ending
from engine.maze.text_game import UNREACHABLE
from web.lab import robot_words as robots
from web.lab.words import ENDINGS, figure, seconds
from web.shell.words import Question, sentence

READY = "Press Run to send the mouse into the maze."
KEYS = "Ctrl+Enter runs. The arrows step, P plays, and [ and ] go to breakpoints."
CODE, MAZE, DETAILS = "Code", "Maze", "Details"
PANES = MappingProxyType({"output": "Output", "commands": "Commands", "statistics": "Statistics"})
FIGURES = "score", "best run", "best possible run"
TIMED_FIGURES = "score", "fastest", "line to beat"
TALLIES = MappingProxyType({"current-run": "Current run", "best-run": "Best run", "total": "Total"})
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
FETCHING_RECORDING = "Opening the recording."
NO_RECORDING = "There is no recording here now. Run the command with --watch again."
SECOND_RUN_PAYS = (
    "The score counts the best run in full and the rest at a tenth, so going back to the start "
    "for a second, faster run is what pays."
)
LET_HIDDEN_OUT = Question(
    "This maze is hidden from your class",
    "Outside this page it is not marked as hidden, and whoever sees it can prepare for it.",
    "Go on anyway",
)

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


def report(recording: Recording, name: str) -> str:
    if recording.breakdown:
        return f"The run broke down, and has no score: {recording.breakdown}."
    if not recording.end:
        return f"Running {name}."
    result, (ending, _, place) = recording.result, recording.end
    score = f"Reached the goal, scoring {figure(result.untimed.score)}"
    if timing := recording.run.rules.timing:
        time = f"{seconds(result.score)} s" if result.reached else "nothing"
        score += f", and {time} when timed ({robots.briefly(timing)})"
    outcome = score if result.untimed.reached else "Did not reach the goal"
    file = place and shown_names(recording.run.program).get(place[0], place[0])
    where = f" in {file}, line {place[1]}" if place and ending is Ending.ERROR else ""
    is_told_by_its_line = bool(where) or ending is Ending.UNKNOWN_COMMAND
    sentences = [f"{outcome}.", f"End of run: {ENDINGS[ending]}{where}."]
    if result.error and not is_told_by_its_line:
        sentences.append(sentence(result.error))
    elif recording.slip:
        sentences.append(sentence(recording.slip))
    if recording.would_gain_by_running_again:
        sentences.append(SECOND_RUN_PAYS)
    if result.cut and result.untimed.reached:
        sentences.append("It scores as it stood at the end of its best run.")
    return " ".join(sentences)


def ready(recording: Recording) -> str:
    return UNREACHABLE if recording.maze.fewest_steps is None else READY


def differs(expected: RunResult, result: RunResult) -> str:
    was = (
        f"scored {figure(expected.score)}" if expected.score != result.score else "moved otherwise"
    )
    why = "An earlier release may have made that run, or the program may depend on id()."
    return f"This run differs from the table’s, which {was}. {why}"


def no_breakpoint(*, is_forward: bool) -> str:
    return f"No breakpoint is reached {'after' if is_forward else 'before'} this."


def position(playback: MousePlayback) -> str:
    steps = len(playback.recording.moves)
    if playback.moment == END:
        return f"End, after {counted(steps, 'step')}"
    return f"{'After step' if playback.stop else 'Step'} {playback.step} of {steps}"


def cell(playback: MousePlayback, square: Square) -> str:
    maze = playback.recording.maze
    facts = [f"Cell {cell_of(maze.grid, square)}", counted(playback.visits[square], "visit")]
    if square == playback.square:
        facts.append("the mouse")
    if square in maze.goals:
        facts.append("a goal")
    if text := playback.text_on(square):
        facts.append(f"marked {text}")
    return f"{', '.join(facts)}. {maze.grid.walls_in_words(square)}"


def visit(playback: MousePlayback, square: Square, step: int | None) -> str:
    when = "The mouse never enters it." if step is None else f"Entered at step {step}."
    return f"{cell(playback, square)} {when}"


def step(playback: MousePlayback) -> str:
    line = f" {sentence(line_at(playback.place))}" if playback.place else ""
    return f"Step {playback.step}. {cell(playback, playback.square)}{line}"


def at_breakpoint(playback: MousePlayback) -> str:
    return (
        f"At the breakpoint, after step {playback.step}: {line_at(playback.place)} is about to run."
    )


def at_wrong_wall(playback: MousePlayback) -> str:
    command = "".join(exchange.command for exchange in playback.exchanges[-1:])
    return f"At step {playback.step}, {command} drew a wall where the maze has none. It is in red."


def wrong_wall(step: int) -> str:
    return f"First wrong wall at step {step}"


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


def figures(recording: Recording) -> list[tuple[str, str]]:
    """Each figure comes with its label."""
    if recording.run.rules.timing:
        times = recording.sheet and recording.sheet.fastest, recording.line_to_beat
        return list(
            zip((figure(recording.score), *map(seconds, times)), TIMED_FIGURES, strict=True)
        )
    ideal = recording.ideal.cost if recording.ideal else None
    numbers = recording.score, recording.best_run, ideal
    return list(zip(map(figure, numbers), FIGURES, strict=True))


def tallies(playback: MousePlayback) -> list[tuple[str, tuple[str, ...]]]:
    return [
        (name, tuple(figure(None if number == UNSET else number) for number in playback.tally(run)))
        for run, name in TALLIES.items()
    ]


def hidden(title: str) -> str:
    return f"Hidden: {title}"
