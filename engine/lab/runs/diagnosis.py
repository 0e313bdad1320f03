"""Why a mouse failed or was cut off, as a clause, from its moves and from how its run ended."""

from collections import Counter
from typing import NamedTuple, TypeAlias

from engine.errors import at_line
from engine.formats.text import as_title, decode
from engine.lab.programs import c_source, explanations, slips
from engine.lab.programs.bundle import Bundle
from engine.lab.programs.file_text import source_of
from engine.lab.programs.languages import is_c_or_header, is_compiled
from engine.lab.runs.model import End, SourceLine
from engine.maze.mouse import track
from engine.maze.mouse.lattice import NORTH, Heading, Lattice
from engine.maze.mouse.simulator import LIMITS, Ending, Simulator
from engine.messages import msg, plural
from engine.retouched import without_full_stop

LONGEST_CAUSE = 200

# Whatever keeps the time for a run may give one of these as the cause of a time limit.
COMPUTING = msg("it was computing")
IN_A_BUILT_IN = msg("it was computing inside a built-in function")
NOT_FLUSHED = msg("it was waiting, so it probably never flushed its output")
SILENT = msg("it sent nothing: it was computing, or it never flushed its output")
WAITING = msg("it was waiting for a reply, but none was due")

NO_CATCH = msg("Exceptions cannot be caught here, so that ends the run.")

# Translators: The mouse has reached the goal, and goes on making runs.
LAPPING = msg("it is lapping")

# A mouse that has made no step for this share of its time is held up, and not merely slow.
SHARE_WITHOUT_A_STEP = 0.25

# A mouse is stuck at a wall if crashes are more than this share of the later half of its track.
_SHARE_OF_CRASHES = 0.1
# It takes this many half-steps and eighths of a turn with no new cell to count as circling.
_SHORTEST_CIRCLING = 40

_Cell: TypeAlias = tuple[int, int]


class _CellPose(NamedTuple):
    cell: _Cell
    heading: Heading
    has_crashed: bool


def reason(end: End, simulator: Simulator) -> str:
    """Returns why the run went wrong, as a clause.

    It is empty if nothing did, or if there is no more to say than that the mouse missed the goal.
    """
    if end.cause:
        return _given_cause(end, simulator)
    if end.ending in LIMITS:
        return _why_it_went_on(end, simulator)
    if end.ending is Ending.STOPPED and end.place:
        return msg("it was at {place}", place=line_at(end.place))
    if simulator.crashes and not simulator.reached:
        return _worst_wall(_poses(simulator.lattice, simulator.track))
    return ""


def why_no_verdict(program: Bundle, end: End) -> str:
    """Returns a clause if the ending may be our doing and not the program's, and otherwise ""."""
    if end.cause == IN_A_BUILT_IN:  # The clock ended it, and not the count of work.
        return msg("a slow computer can also cause that")
    is_throw = NO_CATCH in end.cause or end.cause == "MouseCrashedError"
    if is_throw and is_compiled(program.main):
        sources = (decode(data) for name, data in program.files.items() if is_c_or_header(name))
        if any(map(c_source.has_try, sources)):
            return msg("its own try may be meant to catch that")
    return ""


def placed_cause(end: End) -> str:
    """Returns the cause with its place, as a clause."""
    return _placed(in_one_line(end.cause), end)


def has_gone_wrong(end: End, simulator: Simulator) -> bool:
    return not (simulator.reached and end.ending in (Ending.FINISHED, Ending.GOAL))


def slip_in(program: Bundle, end: End, simulator: Simulator) -> str:
    """Names a function that the program forgot to call, as a clause, if its run went wrong."""
    if not has_gone_wrong(end, simulator):
        return ""
    for file in dict.fromkeys([program.main, *sorted(program.files)]):
        if slip := slips.missing_brackets(source_of(program, file)):
            where = line_at((file, slip.line))
            return msg("{place} has {name} where it needs {name}()", place=where, name=slip.name)
    has_done_nothing = end.ending is Ending.FINISHED and not simulator.steps
    if has_done_nothing and (unused := slips.never_called(source_of(program, program.main))):
        last = unused[-1]  # A program's main function usually comes after its helpers.
        where = line_at((program.main, last.lineno))
        return msg("{place} defines {name}, but nothing calls it", place=where, name=last.name)
    return ""


def in_plain_words(program: Bundle, end: End) -> str:
    """Returns an error's cause, followed by what it means if it is a common one."""
    file, line = end.place or ("", 0)
    return explanations.with_explanation(end.cause, source_of(program, file), line)


def explained(cause: str, simulator: Simulator) -> str:
    """The exception for a crash has no message, so this says where the crash was."""
    if cause.endswith("MouseCrashedError") and simulator.crashes:
        crashes = [pose for pose in _poses(simulator.lattice, simulator.track) if pose.has_crashed]
        cell = crashes[-1].cell
        return msg("{error}: it drove into the wall at cell {cell}", error=cause, cell=cell)
    return cause


def in_one_line(cause: str) -> str:
    """A program's own error may be of any length. A message of ours is kept as it is."""
    line = as_title(cause, LONGEST_CAUSE)
    return cause if line == cause else line


def _given_cause(end: End, simulator: Simulator) -> str:
    return _placed(explained(in_one_line(end.cause), simulator), end)


def _placed(cause: str, end: End) -> str:
    if end.place is None:
        return cause
    if cause == COMPUTING:
        return _computing_at(end.place)
    if cause == IN_A_BUILT_IN:
        where = line_at(end.place)
        return msg("it was computing inside a built-in function, after {place}", place=where)
    return at_line(without_full_stop(cause), *end.place)


def _computing_at(place: SourceLine) -> str:
    return msg("it was computing at {place}", place=line_at(place))


def _why_it_went_on(end: End, simulator: Simulator) -> str:
    poses = _poses(simulator.lattice, simulator.track)
    halfway = len(poses) // 2
    earlier, later = poses[:halfway], poses[halfway:]
    if sum(pose.has_crashed for pose in later) > _SHARE_OF_CRASHES * len(later):
        return _worst_wall(poses)
    cells = {pose.cell for pose in later}
    is_circling = len(later) >= _SHORTEST_CIRCLING and cells <= {pose.cell for pose in earlier}
    if is_circling and len(cells) == 1:
        return msg("it went round and round in the same cell, {cell}", cell=cells.pop())
    if simulator.reached:
        return LAPPING
    if is_circling:
        return msg("it went round the same cells, {number} of them", number=len(cells))
    if end.ending is Ending.TIME_LIMIT and end.place:
        return _computing_at(end.place)
    return ""


def _worst_wall(poses: list[_CellPose]) -> str:
    ((pose, count),) = Counter(pose for pose in poses if pose.has_crashed).most_common(1)
    return plural(
        "it drove into the wall at cell {cell} {count} time",
        "it drove into the wall at cell {cell} {count} times",
        count,
        cell=pose.cell,
    )


def _poses(lattice: Lattice, letters: str) -> list[_CellPose]:
    """Returns the mouse's pose after each letter of its track."""
    spot, heading, poses = lattice.start, NORTH, []
    for letter in letters:
        if letter == track.HALF_STEP:
            spot += lattice.strides[heading]
        elif letter == track.RESET:
            spot, heading = lattice.start, NORTH
        else:
            heading = track.turned(heading, letter)
        x, y = lattice.point(spot)
        poses.append(_CellPose((x // 2, y // 2), heading, letter == track.CRASH))
    return poses


def line_at(place: SourceLine | None) -> str:
    file, line = place or ("", 0)
    return msg("line {line} of {file}", line=line, file=file.rpartition("/")[2])
