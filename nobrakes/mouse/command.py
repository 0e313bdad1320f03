"""`nobrakes mouse` from its options to its exit status."""

import argparse
import contextlib
import itertools
import os
import secrets
import signal
import sys
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from engine.addresses import Address, Flag
from engine.errors import InputError
from engine.formats.foreign import SOURCE_SUFFIXES
from engine.formats.reading import Choices
from engine.formats.text import as_title
from engine.lab import lab_files
from engine.lab.grading.assignment import Assignment
from engine.lab.grading.course_systems import Student
from engine.lab.grading.grades import Cover, Grade
from engine.lab.programs import bundle
from engine.lab.programs.languages import is_code
from engine.lab.runs import recording_record
from engine.lab.runs.model import DRAWN_SEEDS, STEP_LIMITS, USUAL_SEED
from engine.lab.runs.options import DEFAULTS, RUN_OPTIONS, rules_from, values_of
from engine.lab.runs.recording_record import RecordedRun, RecordedRuns
from engine.lab.runs.results import FAULTS, RunResult
from engine.lab.timing.contests import Contest, Timing
from engine.lab.timing.profiles import KIT, Profile
from engine.maze import Maze
from engine.maze.formats import link
from nobrakes import console
from nobrakes.files import read_profile, write_whole
from nobrakes.mouse import (
    classes,
    coached,
    deno_machine,
    figures,
    mazes,
    native,
    printing,
    programs,
    sandboxed,
    steps,
)
from nobrakes.mouse.outcomes import RunOutcome, Terms
from nobrakes.mouse.programs import Launchable
from nobrakes.mouse.sheets import Sheets
from nobrakes.site import build, server


class _Entrant(NamedTuple):
    program: Launchable
    cover: Cover
    error: str = ""  # why there is nothing to run


class OneProgram(argparse.Action):
    """Left to itself, argparse would drop every program but the last."""

    def __call__(
        self, _: object, options: argparse.Namespace, value: object, _flag: str | None = None
    ) -> None:
        if getattr(options, self.dest) is not None:
            raise argparse.ArgumentError(self, "give it once; for several programs, use --class")
        setattr(options, self.dest, value)


def run(options: argparse.Namespace, choices: Choices) -> int:
    """Runs the command, and returns its exit status.

    That is 0 if every goal was reached with no fault, 1 if not, and 2 if a maze could not be read.
    """
    _check(options)
    profile = read_profile(options.profile)
    opened = mazes.open_all(options.mazes, choices)
    # Exiting by an exception lets the runs clear up after themselves.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    if (given := opened.assignment) and given.steps:
        return console.BAD_INPUT if opened.has_failed else steps.run(options, given, _cores())
    if not opened.mazes:
        return console.BAD_INPUT
    sheets = Sheets(options, opened.assignment)
    rows = _rows(options, opened.assignment)
    if options.sandbox is None:
        options.sandbox = _needs_sandbox(options, rows[0].program, opened.assignment)
    terms = _terms(options, profile, opened.assignment, is_compiled=rows[0].program.is_compiled)
    code = rows[0].program.code_to_share() if terms.is_recorded else None
    target, is_timed = sheets.target, terms.rules.timing is not None
    kind = printing.ClassPrinter if options.submissions else printing.Printer
    printer = kind(
        target, sheets.points, is_timed=is_timed, as_json=options.json, show_logs=options.log
    )
    runnable = [row.program for row in rows if not row.error]
    on = [maze for _, maze in opened.mazes]
    coming = _outcomes(options, terms, runnable, on)
    if options.count_undecided:
        coming = _as_they_stand(coming)
    # A class's table has no place for the losses, so only its JSON waits for them.
    if terms.rules.timing and (options.json or not options.submissions):
        coming = coached.outcomes(coming, on, terms.rules.timing.profile)
    with contextlib.closing(coming):
        grades, outcomes = _run_all(rows, coming, [name for name, _ in opened.mazes], printer)
    sheets.write([console.shortened(name) for name, _ in opened.mazes], grades, is_timed=is_timed)
    if options.worth and (timing := terms.rules.timing):
        on = [maze for _, maze in opened.mazes]
        figures.print_worth(on, outcomes, timing, as_json=options.json)
    if code:
        program = bundle.Program("", as_title(rows[0].program.name), code)
        _hand_over(options, _recorded(program, terms, opened.mazes, outcomes))
    if opened.has_failed:
        return console.BAD_INPUT
    results = [result for grade in grades for result in grade.runs]
    is_settled = all(grade.has_figures and not grade.cover.mains.is_in_doubt for grade in grades)
    passes = (r.passes(target) and r.ended not in FAULTS for r in results)
    return 0 if all(passes) and is_settled else console.FAILED


def _check(options: argparse.Namespace) -> None:
    """Refuses options that clash or would overwrite an input, before any run is made."""
    if options.sandbox and options.run is not None:
        raise InputError("--sandbox runs only Python, C and C++; give the source to --program")
    if options.main and not (options.program or options.submissions):
        raise InputError("--main goes with --program or --class")
    if options.other_assignment and not (options.program or options.submissions):
        raise InputError("--other-assignment goes with --program or --class")
    is_recorded = options.record or options.watch
    if options.submissions and (is_recorded or options.worth):
        flags = "--record and --watch are" if is_recorded else "--worth is"
        raise InputError(f"{flags} for one program, and not for --class")
    if is_recorded and (options.max_steps or 1) not in STEP_LIMITS:
        raise InputError(f"a recording holds {STEP_LIMITS[-1]:,} steps at most")
    for path in filter(None, (options.record, options.csv)):
        if path.is_dir():
            raise InputError(f"{path}: it is a folder; name a file to write")
        if path.exists() and (is_code(path.name) or path.suffix.lower() in SOURCE_SUFFIXES):
            raise InputError(f"{path}: it is a program; name another file to write")
        is_input = (os.path.exists(name) and path.samefile(name) for name in _inputs(options))  # noqa: PTH110
        if path.exists() and any(is_input):
            raise InputError(f"{path}: it is one of the files to read; name another to write")
    if options.seed is not None and options.run:
        console.note(
            "--seed cannot fix the randomness of --run; for Python, C or C++, use --program"
        )


def _inputs(options: argparse.Namespace) -> list[str]:
    given = (
        *options.mazes,
        options.program,
        options.profile,
        options.grade_book,
        *(options.submissions or ()),
    )
    return [str(name) for name in given if name]


def _rows(options: argparse.Namespace, assignment: Assignment | None) -> list[_Entrant]:
    mains = options.main or []
    strays = classes.Strays(options.other_assignment) if options.other_assignment else None
    if options.submissions:
        entrants = classes.entrants(options.submissions, mains, assignment, strays)
        return [
            _Entrant(Launchable(each.name, each.bundle), each.cover, each.error)
            for each in entrants
        ]
    if options.builtin is not None:
        program = programs.built_in_named(options.builtin)
    elif options.program is not None:
        program = programs.at(Path(options.program), mains)
        if program.is_compiled and options.sandbox is False:
            raise InputError(
                "--program runs C and C++ only in the sandbox; "
                "to run it outside, build it yourself and give its command to --run"
            )
        if assignment:
            classes.check_program(program.name, Path(options.program), assignment, strays)
    else:
        program = programs.shell(options.run)
    return [_Entrant(program, Cover(Student(program.name)))]


def _needs_sandbox(
    options: argparse.Namespace, program: Launchable, assignment: Assignment | None
) -> bool:
    """Settles what no flag has. Only one's own program runs with one's own permissions."""
    if options.submissions:
        return True
    if options.program is None or program.is_compiled:
        return False
    if is_handed_in := classes.is_handed_in(Path(options.program), assignment):
        console.note("this looks like a submission, so it runs in the sandbox; see --no-sandbox")
    return is_handed_in


def _terms(
    options: argparse.Namespace,
    profile: Profile | None,
    assignment: Assignment | None,
    *,
    is_compiled: bool,
) -> Terms:
    """Settles the rules and the seed. An option that was given overrules the assignment's."""
    values = dict(values_of(assignment.rules) if assignment else DEFAULTS)
    for option in RUN_OPTIONS:
        if (given := getattr(options, option.name)) is not None:
            values[option.name] = given
    timing = assignment.rules.timing if assignment else None
    is_recorded = bool(options.record or options.watch)
    seeds = (
        options.seed,
        assignment.seed if assignment else None,
        USUAL_SEED if options.submissions or options.sandbox or is_compiled else None,
        # A recorded run needs a seed, so that it can be run again.
        secrets.randbelow(DRAWN_SEEDS) if is_recorded else None,
    )
    seed = next((seed for seed in seeds if seed is not None), None)
    if profile or options.contest or options.worth:
        timing = timing or Timing(KIT, Contest.PRACTICE)
        timing = Timing(profile or timing.profile, options.contest or timing.contest)
    return Terms(rules_from(values, timing), seed, is_recorded)


def _outcomes(
    options: argparse.Namespace, terms: Terms, runnable: Sequence[Launchable], on: Sequence[Maze]
) -> Generator[RunOutcome, None, None]:
    """Starts the runs. C and C++ always run in the sandbox."""
    inside = [program for program in runnable if options.sandbox or program.is_compiled]
    if not inside:
        return native.outcomes(_cores(), terms, runnable, on)
    coming = sandboxed.outcomes(deno_machine.DenoMachine(_cores()), terms, inside, on)
    return coming if len(inside) == len(runnable) else _with_native(coming, terms, runnable, on)


def _with_native(
    compiled: Iterator[RunOutcome], terms: Terms, runnable: Sequence[Launchable], on: Sequence[Maze]
) -> Generator[RunOutcome, None, None]:
    """The compiled runs are all made first, since the others have their limits in real seconds."""
    made = iter(list(compiled))
    in_python = [program for program in runnable if not program.is_compiled]
    with contextlib.closing(native.outcomes(_cores(), terms, in_python, on)) as others:
        for program in runnable:
            yield from itertools.islice(made if program.is_compiled else others, len(on))


def _as_they_stand(coming: Generator[RunOutcome, None, None]) -> Generator[RunOutcome, None, None]:
    with contextlib.closing(coming):
        for outcome in coming:
            yield outcome._replace(result=outcome.result.as_it_stands())


def _cores() -> int:
    """Counts the cores that this process may use, which in a container or batch job are not all."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def _run_all(
    rows: Sequence[_Entrant],
    coming: Iterator[RunOutcome],
    maze_names: Sequence[str],
    printer: printing.Printer,
) -> tuple[list[Grade], list[RunOutcome]]:
    grades, made = [], list[RunOutcome]()
    printer.begin()
    for program, cover, error in rows:
        for name in maze_names:
            made.append(RunOutcome(RunResult.refused(error), [], []) if error else next(coming))
            printer.run(name, made[-1])
            printer.progress(len(made), len(rows) * len(maze_names))
        outcomes = made[-len(maze_names) :]
        if hindrance := next(filter(None, (outcome.hindrance for outcome in outcomes)), ""):
            grades.append(Grade.withheld(program.name, cover, hindrance))
        else:
            grades.append(Grade(program.name, [outcome.result for outcome in outcomes], cover))
        printer.grade(grades[-1], maze_names, outcomes)
    printer.end(grades)
    return grades, made


def _recorded(
    program: bundle.Program,
    terms: Terms,
    named_mazes: Sequence[tuple[str, Maze]],
    outcomes: Sequence[RunOutcome],
) -> RecordedRuns:
    runs = []
    for (name, maze), outcome in zip(named_mazes, outcomes, strict=True):
        title = maze.title or as_title("" if link.is_in(name) else Path(name).name)
        if outcome.report is None:
            raise InputError(f"nothing was recorded: {outcome.result.fault}")
        code = link.PUZZLE_CODEC.write(replace(maze, title=title))
        runs.append(RecordedRun(title, code, outcome.report))
    return RecordedRuns(program, terms.rules, terms.seed or 0, runs)


def _hand_over(options: argparse.Namespace, runs: RecordedRuns) -> None:
    content = recording_record.write(runs)
    if len(content) > recording_record.MAX_BYTES:
        content = recording_record.write(runs.with_moves_only())
        if len(content) > recording_record.MAX_BYTES:
            raise InputError("the recording is too large for the page; record fewer mazes or steps")
        console.note("the recording was too large for the page, so it keeps only the moves")
    if options.record:
        write_whole(options.record, content)
        if console.is_live():
            console.tell(f"Wrote {options.record}. Drop it on the page to step through it.")
            if options.program:
                console.tell("It holds the program's code. A recording made with --run has none.")
    if options.watch:
        site = build.cached_site() | {lab_files.SERVED_RECORDING: content}
        address = Address("lab", runs.runs[0].maze).flagged(Flag.RECORDED)
        server.serve(site, options.port, open_browser=not options.no_open, screen=str(address))
