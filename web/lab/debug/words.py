"""A mouse's run in the lab."""

from types import MappingProxyType

from engine.grid import Square
from engine.lab.programs.project import shown_names
from engine.lab.runs.model import End
from engine.lab.runs.mouse_playback import MousePlayback
from engine.lab.runs.recording import Recording
from engine.lab.runs.results import RunResult
from engine.lab.runs.transcript import Incident
from engine.maze.model import cell_of
from engine.maze.mouse.scoring import UNSET
from engine.maze.mouse.simulator import Ending
from engine.maze.text_game import UNREACHABLE
from engine.messages import msg, msg_in, phrases, plural, sentence, sentences
from web.lab import robot_words as robots
from web.lab.words import ENDINGS, figure, no_compiler, seconds
from web.lab.workbench.layout import Side
from web.lab.workbench.words import WAITING, incident
from web.shell.words import Question

READY = msg("Press Run to send the mouse into the maze.")
SIDES = MappingProxyType(
    {Side.CODE: msg("Code"), Side.MAZE: msg("Maze"), Side.DETAILS: msg("Details")}
)
FIGURES = (
    msg_in("of a mouse", "score"),
    msg_in("of a mouse", "best run"),
    msg_in("of a mouse", "best possible run"),
)
TIMED_FIGURES = (
    msg_in("of a mouse", "score"),
    msg_in("of a mouse", "fastest"),
    msg_in("of a mouse", "line to beat"),
)
TALLIES = MappingProxyType(
    {
        "current-run": msg("Current run"),
        "best-run": msg_in("of a mouse", "Best run"),
        "total": msg_in("of a mouse", "Total"),
    }
)
FETCHING_RECORDING = msg("Opening the recording.")
NO_RECORDING = msg("There is no recording here now. Run the command with --watch again.")
SECOND_RUN_PAYS = msg(
    "The score counts the best run in full and the rest at a tenth, so a second, faster run "
    "is what pays."
)
LET_HIDDEN_OUT = Question(
    msg("This maze is hidden from your class"),
    msg("Outside this page it is not marked as hidden, and whoever sees it can prepare for it."),
    msg("Go on anyway"),
)


def report(recording: Recording, name: str) -> str:
    if recording.lacks_compiler:
        return no_compiler(recording.breakdown)
    if recording.breakdown:
        return msg("The run broke down, and has no score: {cause}.", cause=recording.breakdown)
    if not recording.end:
        if recording.is_compiling:
            return msg("Compiling {name}.", name=name)
        return msg("Running {name}.", name=name)
    if recording.is_compiling:
        return msg("Stopped before {name} was compiled. Press Run to start again.", name=name)
    if recording.diagnostics:
        return _not_compiled(recording)
    if recording.ended is Ending.WAITING:
        return WAITING
    return _how_it_went(recording, recording.end)


def _how_it_went(recording: Recording, end: End) -> str:
    result, facts = recording.result, [_outcome(recording)]
    place = end.place if end.ending is Ending.ERROR else None
    if place:
        file = _shown_name(recording, place[0])
        facts.append(msg("End of run: error in {file}, line {line}.", file=file, line=place[1]))
    else:
        facts.append(msg("End of run: {ending}.", ending=ENDINGS[end.ending]))
    is_told_by_its_line = bool(place) or end.ending is Ending.UNKNOWN_COMMAND
    if result.error and not is_told_by_its_line:
        facts.append(sentence(result.error))
    elif recording.slip:
        facts.append(sentence(recording.slip))
    if recording.would_gain_by_running_again:
        facts.append(SECOND_RUN_PAYS)
    if result.cut and result.untimed.reached:
        facts.append(msg("It scores as it stood at the end of its best run."))
    return sentences(*facts)


def _outcome(recording: Recording) -> str:
    result, timing = recording.result, recording.run.rules.timing
    if not result.untimed.reached:
        return msg("Did not reach the goal.")
    score = figure(result.untimed.score)
    if not timing:
        return msg("Reached the goal, scoring {score}.", score=score)
    if not result.reached:
        return msg(
            "Reached the goal, scoring {score}, and nothing when timed ({timing}).",
            score=score,
            timing=robots.briefly(timing),
        )
    return msg(
        "Reached the goal, scoring {score}, and {seconds} s when timed ({timing}).",
        score=score,
        seconds=seconds(result.score),
        timing=robots.briefly(timing),
    )


def _not_compiled(recording: Recording) -> str:
    first, *others = dict.fromkeys(recording.diagnostics)
    return plural(
        "It did not compile. There is an error in {file}, line {line}.",
        "It did not compile. The first of {count} errors is in {file}, line {line}.",
        len(others) + 1,
        file=_shown_name(recording, first.file),
        line=first.line,
    )


def _shown_name(recording: Recording, file: str) -> str:
    return shown_names(recording.run.program).get(file, file)


def ready(recording: Recording) -> str:
    return UNREACHABLE if recording.maze.fewest_steps is None else READY


def differs(expected: RunResult, result: RunResult) -> str:
    if expected.score == result.score:
        how = msg("This run differs from the table’s, which moved otherwise.")
    else:
        score = figure(expected.score)
        how = msg("This run differs from the table’s, which scored {score}.", score=score)
    why = msg("An earlier release may have made that run, or the program may depend on id().")
    return sentences(how, why)


def cell(playback: MousePlayback, square: Square) -> str:
    maze = playback.recording.maze
    facts = [
        msg("Cell {cell}", cell=cell_of(maze.grid, square)),
        plural("{count} visit", "{count} visits", playback.visits[square]),
    ]
    if square == playback.square:
        facts.append(msg_in("what is in a cell", "the mouse"))
    if square in maze.goals:
        facts.append(msg_in("what is in a cell", "a goal"))
    if text := playback.text_on(square):
        facts.append(msg("marked {text}", text=text))
    return sentences(sentence(phrases(facts)), maze.grid.walls_in_words(square))


def visit(step: int | None) -> str:
    if step is None:
        return msg("The mouse never enters it.")
    return msg("Entered at step {step}.", step=step)


def at_wrong_wall(playback: MousePlayback) -> str:
    command = "".join(exchange.command for exchange in playback.exchanges[-1:])
    return msg(
        "At step {step}, {command} drew a wall where the maze has none. It is in red.",
        step=playback.step,
        command=command,
    )


def wrong_wall(step: int) -> str:
    return incident(step, Incident.WRONG_WALL)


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
    return msg("Hidden: {title}", title=title)
