"""The Mouse lab."""

from types import MappingProxyType

from engine.grid import Square
from engine.maze.model import Maze, cell_of
from engine.maze.mouse.bundle import Program
from engine.maze.mouse.comparison import Column, Comparison, Order, Row, Summary
from engine.maze.mouse.courses import MazeSet
from engine.maze.mouse.playback import Playback
from engine.maze.mouse.runs import Recording, has_reached
from engine.maze.mouse.scoring import UNSET
from engine.maze.mouse.simulator import Ending
from engine.maze.text_game import UNREACHABLE
from engine.text import counted, listed
from web.words.page import Question
from web.words.playing import figure

READY = "Press Run to send the program into the maze."
KEYS = "Arrows step through the run · P plays · Esc, Tab leaves the code"
YOUR_MAZE, UNNAMED = "Your maze", "program"
FIGURES = "score", "best run", "best possible run"
TALLIES = MappingProxyType({"current-run": "Current run", "best-run": "Best run", "total": "Total"})
NAME_IS_TAKEN = "Give it a name, and one that no other program has."
CHANGED_ELSEWHERE = "Another tab has changed this file, so that edit was not made."
COMPARE_HEADING = "Compare programs"
CHOOSE_ENTRANTS = "Choose programs and a set of mazes. A lower score is better."
NO_ENTRANTS = "Choose at least one program."
NO_OWN_MAZES = "You have no mazes of your own yet. Open some files or a zip."
COLUMNS = MappingProxyType(
    {
        Column.MAZE: "Maze",
        Column.PROGRAM: "Program",
        Column.SCORE: "Score",
        Column.IDEAL: "All-knowing",
        Column.ENDING: "End",
    }
)
ENDINGS: MappingProxyType[Ending | None, str] = MappingProxyType(
    {
        Ending.FINISHED: "the program ended",
        Ending.GOAL: "stopped at the goal",
        Ending.STEP_LIMIT: "step limit",
        Ending.TIME_LIMIT: "time limit",
        Ending.UNKNOWN_COMMAND: "unknown command",
        Ending.ERROR: "error",
        Ending.STOPPED: "stopped",
        None: "broke down",
    }
)


def copy_of(name: str) -> str:
    return f"my {name}"


def as_compared(program: Program) -> str:
    return f"{program.name} (as compared)"


def opened(program: Program) -> str:
    return f"Opened {program.name}. {program.bundle.main} runs only when you press Run."


def delete(program: Program) -> Question:
    text = "Its files cannot be brought back. Save it as a zip first if you may want them."
    return Question(f"Delete {program.name}?", text, "Delete for good")


def out_of_range(number: int, allowed: range) -> str:
    return f"The options were not changed: {number} is not from {allowed[0]} to {allowed[-1]:,}."


def run_report(maze: Maze, recording: Recording | None, name: str) -> str:
    if recording is None:
        return UNREACHABLE if maze.fewest_steps is None else READY
    if recording.breakdown:
        return f"The run broke down, and has no score: {recording.breakdown}."
    if not recording.ended:
        return f"Running {name}."
    score = f"Reached the goal, scoring {recording.stats['score']:g}"
    outcome = score if has_reached(recording.stats) else "Did not reach the goal"
    file, line = recording.fault or ("", 0)
    place = f" in {file}, line {line}" if line else ""
    return f"{outcome}. End of run: {ENDINGS[recording.ended]}{place}."


def cell(maze: Maze, playback: Playback, square: Square) -> str:
    facts = [f"Cell {cell_of(maze.grid, square)}", counted(playback.visits[square], "visit")]
    facts += ["the mouse"] if square == playback.square else []
    facts += ["a goal"] if square in maze.goals else []
    facts += [f"marked {text}"] if (text := playback.text_on(square)) else []
    return f"{', '.join(facts)}. {maze.grid.walls_in_words(square)}"


def step(maze: Maze, playback: Playback) -> str:
    return f"Step {playback.step}. {cell(maze, playback, playback.square)}"


def speed(steps_a_second: int) -> str:
    return f"{steps_a_second}/s"


def figures(recording: Recording | None) -> list[tuple[str, str]]:
    """Each with its label."""
    numbers: tuple[float | None, ...] = (None,) * len(FIGURES)
    if recording:
        numbers = (
            recording.score,
            recording.best_run,
            recording.ideal.cost if recording.ideal else None,
        )
    return list(zip(map(figure, numbers), FIGURES, strict=True))


def tallies(playback: Playback) -> list[tuple[str, tuple[str, ...]]]:
    return [
        (name, tuple("–" if number == UNSET else f"{number:g}" for number in playback.tally(run)))
        for run, name in TALLIES.items()
    ]


def maze_set(which: MazeSet, size: int) -> str:
    names = {MazeSet.GRADED: "Graded set", MazeSet.OWN: "Your mazes"}
    return f"{names[which]} ({size})" if which in names else f"{size} contest mazes"


def column(which: Column, order: Order) -> str:
    return COLUMNS[which] + (" ↓" if order.is_descending else " ↑") * (which is order.column)


def cells(row: Row) -> tuple[str, ...]:
    scores = (row.result.score, row.result.ideal_score)
    figures = ("–" if score is None else f"{score:.1f}" for score in scores)
    return row.program.name, *figures, ENDINGS[row.result.ended]


def watch(row: Row) -> str:
    return f"Watch {row.program.name} on {row.course.name}"


def summary(summary: Summary) -> tuple[str, str]:
    return f"{summary.reached} of {summary.runs}", f"{summary.mean_score:.1f}"


def more_rows(count: int) -> str:
    return f"The CSV has {counted(count, 'more row')}." if count > 0 else ""


def comparison_report(comparison: Comparison | None, *, is_running: bool) -> str:
    if comparison is None:
        return CHOOSE_ENTRANTS
    done, total = len(comparison.results), counted(comparison.run_count, "run")
    if done < comparison.run_count:
        return f"Working through {total}." if is_running else f"Stopped after {done} of {total}."
    causes = [result.breakdown for result in comparison.results if result.breakdown]
    finished = f"Finished {counted(done - len(causes), 'run')}."
    if causes:
        return f"{finished} {counted(len(causes), 'run')} broke down, with no score: {causes[0]}."
    return f"{finished} Choose one to watch it."


def with_changes(report: str, changed: list[Program]) -> str:
    names = listed([program.name for program in changed])
    return f"{report} These results are from before your changes to {names}." if names else report


def discard_results(comparison: Comparison) -> Question:
    text = (
        f"It has {counted(len(comparison.results), 'result')}. Save the CSV first to keep a copy."
    )
    return Question("Discard this comparison?", text, "Discard")
