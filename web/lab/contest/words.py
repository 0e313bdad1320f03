"""A race against the clock."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from engine.formats.text import as_title, listed_briefly
from engine.lab.grading.comparison import Refused
from engine.lab.opened import OpenedClub
from engine.lab.programs.bundle import Program
from engine.lab.programs.unpacking import Unpacked
from engine.lab.runs.model import RunRules
from engine.lab.runs.race import LONGEST_TRACK, MOST_ENTRIES, Race, RaceEntry
from engine.lab.timing.contests import Contest, TimeSheet, Timing, clock_face
from engine.lab.timing.line import LineKind, RacingLine, has_run_to_time
from engine.lab.timing.standings import Standing
from engine.maze.library import YOUR_MAZE, shown_title
from engine.maze.model import Maze
from engine.maze.mouse.simulator import Options
from engine.maze.text_game import UNREACHABLE
from engine.messages import joined, msg, msg_in, numeral, plural, recalled, sentences
from web.lab import robot_words as robots
from web.lab import words as runs
from web.lab.contest.line_up import LineUp
from web.shell.words import Question

KEYS = msg("P plays · Arrows move the clock · S goes to the start")
SHOWINGS = msg("Best runs"), msg("Whole contest")
READY = msg("Press Race to send the mice in.")
RACING = msg("Racing.")
PLAYING = msg("Racing. Choose a mouse or a line to see its speeds.")
PAUSED = msg("Paused. The leader board stands as it did at this time.")
AT_THE_START = msg("At the start. Press Play to run the ghosts.")
NOT_RUN = msg("not run yet")
FAILED = msg_in("a mouse's score", "failed")
NO_CELLS = "–", "?", "", "", "–"
NO_ENTRANTS = msg("Enter at least one mouse first.")
TOO_MANY = msg("A race has {most} mice at most.", most=MOST_ENTRIES)
FULL = msg("the race is full")
NO_LINE = msg("The goal is at the start or beside it, so there is no run to time.")
_LINES = MappingProxyType(
    {
        LineKind.FASTEST: msg("Line to beat"),
        LineKind.WITHOUT_DIAGONALS: msg("No diagonals"),
        LineKind.SHORTEST: msg("Shortest"),
    }
)
_LINES_AFTER_A_COLON = MappingProxyType(
    {
        LineKind.FASTEST: msg("line to beat"),
        LineKind.WITHOUT_DIAGONALS: msg("no diagonals"),
        LineKind.SHORTEST: msg("shortest"),
    }
)


def limits(contest: Contest, rules: RunRules) -> str:
    """The lab's options are told only if they have been changed."""
    return sentences(
        robots.rules(contest), "" if rules.options == Options() else runs.limits(rules)
    )


def terms(timing: Timing, seeds: Sequence[int]) -> str:
    return joined(" · ", [robots.briefly(timing), *map(runs.seed, seeds)])


def none_entered(count: int) -> str:
    return msg(
        "None was entered: that would make {total}, and a race has {most} mice at most.",
        total=count,
        most=MOST_ENTRIES,
    )


def too_many(entered: int) -> str:
    return msg(
        "A race has {most} mice at most, and {entered} are entered. Withdraw {excess}.",
        most=MOST_ENTRIES,
        entered=entered,
        excess=entered - MOST_ENTRIES,
    )


def running(program: Program, left: int, *, is_compiling: bool) -> str:
    name, more = program.name, left - 1
    if is_compiling and more:
        return msg("Compiling {name}, with {more} more to come.", name=name, more=more)
    if is_compiling:
        return msg("Compiling {name}.", name=name)
    if more:
        return msg("Running {name}, with {more} more to come.", name=name, more=more)
    return msg("Running {name}.", name=name)


def broken(causes: Mapping[str, str]) -> str:
    names, cause = listed_briefly([*causes]), next(iter(causes.values()))
    return msg("{names} could not be run: {cause}.", names=names, cause=cause)


def no_run_to_time(maze: Maze) -> str:
    return UNREACHABLE if maze.fewest_steps is None else NO_LINE


def places_taken(count: int) -> str:
    return msg("{taken} of {most} places taken", taken=count, most=MOST_ENTRIES)


def winners(race: Race, final: Sequence[Standing]) -> list[str]:
    return [race[number].name for rank, number, _ in final if rank == 1]


def victory(names: Sequence[str], sheet: TimeSheet) -> tuple[str, str]:
    """Returns a title, and the winning score."""
    if len(names) == 1:
        return msg("{name} wins", name=names[0]), runs.seconds(sheet.score)
    return msg("{names} tie", names=listed_briefly(names)), runs.seconds(sheet.score)


def report(maze: Maze, line_up: LineUp, final: Sequence[Standing]) -> str:
    if not has_run_to_time(maze):
        return no_run_to_time(maze)
    if not line_up.race:
        return READY
    said = [_verdict(line_up, final)]
    if others := [each.name for each in line_up.race if each.planned_for_another(line_up.robot)]:
        said.append(msg("{names} planned for another robot.", names=listed_briefly(others)))
    if stale := [program.name for program in line_up.out_of_date]:
        said.append(msg("Press Race to bring {names} up to date.", names=listed_briefly(stale)))
    return sentences(*said)


def _verdict(line_up: LineUp, final: Sequence[Standing]) -> str:
    if not (first := winners(line_up.race, final)):
        return msg("No mouse finished a run.")
    names, seconds = listed_briefly(first), runs.seconds(final[0].sheet.score)
    if len(first) > 1:
        return msg("{names} tie with {seconds} s.", names=names, seconds=seconds)
    if line_up.unraced:
        return msg("{name} leads with {seconds} s.", name=names, seconds=seconds)
    return msg("{name} wins with {seconds} s.", name=names, seconds=seconds)


def cells(sheet: TimeSheet, *, is_over: bool) -> tuple[str, str, str]:
    score = FAILED if is_over and not sheet.runs else runs.seconds(sheet.score)
    return str(len(sheet.runs)), runs.seconds(sheet.fastest), score


def remarks(entry: RaceEntry, so_far: TimeSheet, whole: TimeSheet) -> str:
    said = []
    if touches := len(so_far.touched_at):
        said.append(plural("{count} touch", "{count} touches", touches))
    if so_far.maze_time == whole.maze_time:
        if whole.is_cut_short:
            said.append(msg("out of runs or time"))
        elif len(entry.track) == LONGEST_TRACK:
            said.append(msg("only its first moves were timed"))
        if entry.fault:
            said.append(recalled(entry.fault))
        if not (said or whole.runs):
            said.append(msg("it never reached the goal"))
    return joined(" · ", said)


def line_name(kind: LineKind) -> str:
    return _LINES[kind]


def line_time(kind: LineKind, line: RacingLine | None) -> str:
    if line is None:
        return msg("searching…")
    seconds = clock_face(line.seconds)
    if kind is not LineKind.FASTEST:
        return msg("{seconds} s", seconds=seconds)
    if line.is_proved:
        return msg("{seconds} s, optimum", seconds=seconds)
    return msg("{seconds} s, unproved", seconds=seconds)


def rate(times: float) -> str:
    return joined("", [numeral(times, "g"), "×"])


def clock(seconds: float, *, is_whole: bool) -> tuple[str, str]:
    """Returns the time and its label."""
    if not is_whole:
        return clock_face(seconds), msg("seconds")
    minutes, tenths = divmod(round(seconds * 10), 600)
    return joined(":", [minutes, numeral(tenths / 10, "04.1f")]), msg("maze time")


def time_of_line(unit: str, kind: LineKind) -> str:
    return msg("{unit}: {line}", unit=unit, line=_LINES_AFTER_A_COLON[kind])


def pace(millimetres: float) -> str:
    return joined(" ", [numeral(millimetres / 1000, ".2f"), "m/s"])


def plot_caption(name: str) -> str:
    return msg("{name}: speed against distance", name=name)


def speed(millimetres: float) -> str:
    return joined(" ", [numeral(millimetres / 1000, "g"), "m/s"])


def distance(millimetres: float) -> str:
    return joined(" ", [numeral(millimetres / 1000, ".1f"), "m"])


def left_out(club: OpenedClub, elsewhere: Sequence[str]) -> Refused:
    """Gives each file that cannot race its reason. `elsewhere` names recordings of other mazes."""
    recordings = ((name, msg("it did not run on this maze")) for name in elsewhere)
    return *club.refused, *recordings, *((name, msg("it is not a mouse")) for name in club.others)


def entered(programs: Sequence[Program], recorded: Sequence[str], left_out: Refused) -> str:
    names = listed_briefly([*(program.name for program in programs), *recorded])
    opened = msg("Opened {names}.", names=names) if names else ""
    if left_out:
        return sentences(opened, _refusals(left_out))
    return sentences(opened, msg("Nothing runs until you press Race.") if programs else "")


def _refusals(left_out: Refused) -> str:
    (first, cause), others = left_out[0], listed_briefly([name for name, _ in left_out[1:]])
    if not others:
        return msg("Left out {name}, as {cause}.", name=as_title(first), cause=cause)
    return msg(
        "Left out {name}, as {cause}; also {others}.",
        name=as_title(first),
        cause=cause,
        others=others,
    )


def made_way(names: Sequence[str]) -> str:
    return msg(
        "Withdrew {names}, which you can enter again under Mice.", names=listed_briefly(names)
    )


def unsettled(name: str, program: Unpacked) -> list[str]:
    said = []
    if len(program.mains.paths) > 1:
        said.append(
            msg(
                "{name} runs {file}; to run another file, open it in the Mouse lab.",
                name=name,
                file=program.bundle.main,
            )
        )
    if program.left_out:
        said.append(
            msg("{name} is without {files}.", name=name, files=listed_briefly(program.left_out))
        )
    return said


def moved_to(maze: Maze) -> str:
    if not maze.title:
        return msg("The maze is now the one that came with them.")
    return msg("The maze is now {title}.", title=shown_title(maze.title))


def other_mazes(mazes: Sequence[Maze]) -> str:
    names = listed_briefly([shown_title(maze.title) or YOUR_MAZE for maze in mazes])
    return msg("A race is on one maze, so your own mazes keep {names} for later.", names=names)


def replace(names: Sequence[str]) -> Question:
    text = msg(
        "The code that is saved under that name cannot be brought back. To keep both, rename one."
    )
    return Question(msg("Replace {name}?", name=listed_briefly(names)), text, msg("Replace"))


def withdraw(entry: RaceEntry) -> Question:
    text = msg("Its run on this maze is dropped. Only its own file could bring it back.")
    return Question(msg("Withdraw {name}?", name=entry.name), text, msg("Withdraw"))
