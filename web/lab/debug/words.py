"""A mouse's run in the lab."""

from types import MappingProxyType

from engine.formats.text import counted
from engine.grid import Square
from engine.lab.programs.project import shown_names
from engine.lab.runs.mouse_playback import MousePlayback
from engine.lab.runs.recording import Recording
from engine.lab.runs.results import RunResult
from engine.maze.model import cell_of
from engine.maze.mouse.scoring import UNSET
from engine.maze.mouse.simulator import Ending
from engine.maze.text_game import UNREACHABLE
from engine.messages import sentence
from web.lab import robot_words as robots
from web.lab.words import ENDINGS, figure, no_compiler, seconds
from web.lab.workbench.layout import Side
from web.lab.workbench.words import WAITING
from web.shell.words import Question

READY = "Press Run to send the mouse into the maze."
SIDES = MappingProxyType({Side.CODE: "Code", Side.MAZE: "Maze", Side.DETAILS: "Details"})
FIGURES = "score", "best run", "best possible run"
TIMED_FIGURES = "score", "fastest", "line to beat"
TALLIES = MappingProxyType({"current-run": "Current run", "best-run": "Best run", "total": "Total"})
FETCHING_RECORDING = "Opening the recording."
NO_RECORDING = "There is no recording here now. Run the command with --watch again."
SECOND_RUN_PAYS = (
    "The score counts the best run in full and the rest at a tenth, so a second, faster run "
    "is what pays."
)
LET_HIDDEN_OUT = Question(
    "This maze is hidden from your class",
    "Outside this page it is not marked as hidden, and whoever sees it can prepare for it.",
    "Go on anyway",
)


def report(recording: Recording, name: str) -> str:
    if recording.lacks_compiler:
        return no_compiler(recording.breakdown)
    if recording.breakdown:
        return f"The run broke down, and has no score: {recording.breakdown}."
    if not recording.end:
        return f"Compiling {name}." if recording.is_compiling else f"Running {name}."
    if recording.is_compiling:
        return f"Stopped before {name} was compiled. Press Run to start again."
    if recording.diagnostics:
        return _not_compiled(recording)
    if recording.ended is Ending.WAITING:
        return WAITING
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


def _not_compiled(recording: Recording) -> str:
    first, *others = dict.fromkeys(recording.diagnostics)
    place = f"{shown_names(recording.run.program).get(first.file, first.file)}, line {first.line}"
    if others:
        return f"It did not compile. The first of {len(others) + 1} errors is in {place}."
    return f"It did not compile. There is an error in {place}."


def ready(recording: Recording) -> str:
    return UNREACHABLE if recording.maze.fewest_steps is None else READY


def differs(expected: RunResult, result: RunResult) -> str:
    was = (
        f"scored {figure(expected.score)}" if expected.score != result.score else "moved otherwise"
    )
    why = "An earlier release may have made that run, or the program may depend on id()."
    return f"This run differs from the table’s, which {was}. {why}"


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


def visit(step: int | None) -> str:
    return "The mouse never enters it." if step is None else f"Entered at step {step}."


def at_wrong_wall(playback: MousePlayback) -> str:
    command = "".join(exchange.command for exchange in playback.exchanges[-1:])
    return f"At step {playback.step}, {command} drew a wall where the maze has none. It is in red."


def wrong_wall(step: int) -> str:
    return f"First wrong wall at step {step}"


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
