"""A club's files, opened together on the Contest tab: mice, and perhaps a maze and a robot."""

from collections.abc import Sequence
from pathlib import PurePosixPath

from engine.addresses import Address, Mode
from engine.errors import InputError, located
from engine.formats import archives
from engine.formats.text import File, as_title, decode
from engine.lab import lab_files
from engine.lab.grading import whose
from engine.lab.grading.submissions import Roster
from engine.lab.programs import bundle
from engine.lab.programs.unpacking import Unpacked
from engine.lab.runs.recording_record import RecordedRuns
from engine.maze import Maze
from engine.maze.formats import link
from engine.maze.library import maze_from
from engine.maze.styles import as_walls
from web.app.core.actions import Action, Go
from web.app.core.context import Context
from web.app.dialogs.lab import files as kinds
from web.app.parts.lab.actions import EnterMice
from web.app.parts.lab.given_mazes import kept_mazes
from web.words import files as file_words
from web.words.lab import contest as words


def act(context: Context, address: Address, in_view: Maze, given: Sequence[File]) -> Action | None:
    """None if they hold no mouse that could race."""
    name, content = given[0]
    if not name and bundle.is_mouse(decode(content)) and not _is_recording(given[0]):
        given = [(kinds.PASTED_PROGRAM, content)]
    files = [inner for file in archives.without_folders(given) for inner in _unpacked(file)]
    recorded = [file for file in files if _is_recording(file)]
    if not recorded and not any(
        bundle.is_python(n) for n, _ in archives.expanded_where_sound(files)
    ):
        return None
    others = [file for file in files if file not in recorded]
    robots = [f for f in others if not bundle.is_python(f[0]) and lab_files.is_profile("", f[1])]
    maze_files = [file for file in others if kinds.is_mazes(file)]
    with located(file_words.did_not_open(name)):
        roster = whose.club([f for f in others if f not in robots and f not in maze_files])
    programs, refused, said = _programs(roster)
    recordings = _named(recorded)
    said += [kinds.keep_robot(context, *file) for file in robots[:1]]
    choices = [*kept_mazes(context, maze_files)[:1], *_mazes_of(recordings, in_view), in_view]
    if (maze := as_walls(choices[0])) != in_view:
        address = Address(Mode.CONTEST, link.PUZZLE_CODEC.write(maze))
        said.append(words.moved_to(maze))
    found = [(name, runs, _run_on(maze, runs)) for name, runs in recordings]
    entering = [(name, runs.recording(n)) for name, runs, n in found if n is not None]
    left_out = (*refused, *((name, words.ELSEWHERE) for name, _, n in found if n is None))
    left_out += tuple((name, words.NO_MOUSE) for name in (*roster.left_out, *dict(robots[1:])))
    report = words.entered(programs, [name for name, _ in entering], left_out)
    return Go(address, EnterMice(programs, entering, " ".join([report, *said]), bool(left_out)))


def _programs(roster: Roster) -> tuple[list[bundle.Program], list[tuple[str, str]], list[str]]:
    """Those that can be saved, the names and errors of the rest, and what to say of any."""
    programs, refused, said = [], [], []
    for name, code, cover, error in roster.entrants():
        if error:
            refused.append((name, error))
            continue
        try:
            kept = Unpacked(code, cover.left_out, cover.mains).small_enough_to_save()
        except InputError as refusal:
            refused.append((name, str(refusal)))
            continue
        programs.append(bundle.Program("", name, kept.bundle))
        said += words.unsettled(name, kept)
    return programs, refused, said


def _is_recording(file: File) -> bool:
    return lab_files.is_a(lab_files.RECORDING, file[1])


def _unpacked(file: File) -> list[File]:
    """A zip stays whole, as somebody's program, unless it holds recordings."""
    inside = archives.expanded_where_sound([file])
    return inside if any(map(_is_recording, inside)) else [file]


def _named(files: Sequence[File]) -> list[tuple[str, RecordedRuns]]:
    """By their files, or by their folders if those clash. Many a program is called `main`."""
    paths = [PurePosixPath(name) for name, _ in files]
    has_clash = len({path.stem for path in paths}) < len(paths)
    names = (as_title((has_clash and path.parent.name) or path.stem) for path in paths)
    recordings = (kinds.read_recording(*file) for file in files)
    return [(name or runs.program.name, runs) for name, runs in zip(names, recordings, strict=True)]


def _mazes_of(recordings: Sequence[tuple[str, RecordedRuns]], in_view: Maze) -> list[Maze]:
    """Their first ones, unless any of them ran on the maze in view."""
    is_here = any(_run_on(in_view, runs) is not None for _, runs in recordings)
    return [] if is_here else [maze_from(runs.runs[0].maze) for _, runs in recordings]


def _run_on(maze: Maze, runs: RecordedRuns) -> int | None:
    mazes = (as_walls(maze_from(run.maze)) for run in runs.runs)
    return next((index for index, each in enumerate(mazes) if each == maze), None)
