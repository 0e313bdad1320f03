"""`nobrakes mouse` from its options to its exit status."""

import argparse
import contextlib
import math
import os
import secrets
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from engine.addresses import Address, Flag, Mode
from engine.errors import InputError
from engine.foreign import SOURCE_SUFFIXES
from engine.maze import Maze
from engine.maze.formats import link
from engine.maze.mouse import bundle, lab_files, recording_record
from engine.maze.mouse.assignment import Assignment
from engine.maze.mouse.recording_record import RecordedRun, RecordedRuns
from engine.maze.mouse.results import FAULTS, Grade, grade_sheet
from engine.maze.mouse.runs import DRAWN_SEEDS, STEP_LIMITS, TIME_LIMITS, USUAL_SEED, Rules
from engine.maze.mouse.simulator import DEFAULT_SECONDS, Options
from engine.maze.mouse.timing.contests import Contest, Timing
from engine.maze.mouse.timing.profiles import KIT, Profile
from engine.reading import Choices
from engine.text import as_title
from nobrakes import console
from nobrakes.files import read_profile, write_whole
from nobrakes.mouse import batch, classes, mazes, printing, programs
from nobrakes.mouse.classes import Refused
from nobrakes.mouse.process import Outcome, Terms
from nobrakes.mouse.programs import Program
from nobrakes.site import build, server


def run(options: argparse.Namespace, choices: Choices) -> int:
    """0 if every goal was reached with no fault, 1 if not, 2 if a maze could not be read."""
    _check(options)
    profile = read_profile(options.profile)
    with programs.scratch_folder() as scratch:
        entrants = _entrants(options, scratch)
        opened = mazes.open_all(options.mazes, choices)
        if not opened.mazes:
            return console.BAD_INPUT
        terms = _terms(options, profile, opened.assignment)
        target = opened.assignment.pass_mark if opened.assignment else None
        kind = printing.ClassPrinter if options.submissions else printing.Printer
        is_timed = terms.timing is not None
        printer = kind(target, is_timed=is_timed, as_json=options.json, show_logs=options.log)
        code = (
            entrants[0].code() if terms.is_recorded and isinstance(entrants[0], Program) else None
        )
        grades, outcomes = _run_all(terms, entrants, opened.mazes, printer)
    if options.csv:
        names = [console.shortened(name) for name, _ in opened.mazes]
        write_whole(options.csv, grade_sheet(names, grades, target, is_timed=is_timed))
    if code:
        program = bundle.Program("", as_title(entrants[0].name), code)
        _hand_over(options, _recorded(program, terms, opened.mazes, outcomes))
    if opened.has_failed:
        return console.BAD_INPUT
    results = [result for grade in grades for result in grade.results]
    passes = (r.passes(target) and r.ended not in FAULTS for r in results)
    return 0 if all(passes) else console.FAILED


def _check(options: argparse.Namespace) -> None:
    """Before any run is made."""
    if options.record or options.watch:
        if options.submissions:
            raise InputError("--record and --watch are for one program, and not for --class")
        if (options.max_steps or 1) not in STEP_LIMITS:
            raise InputError(f"a recording holds {STEP_LIMITS[-1]:,} steps at most")
    for path in filter(None, (options.record, options.csv)):
        if path.is_dir():
            raise InputError(f"{path}: it is a folder; name a file to write")
        if path.exists() and path.suffix.lower() in (".py", *SOURCE_SUFFIXES):
            raise InputError(f"{path}: it is a program; name another file to write")
        is_input = (os.path.exists(name) and path.samefile(name) for name in _inputs(options))  # noqa: PTH110
        if path.exists() and any(is_input):
            raise InputError(f"{path}: it is one of the files to read; name another to write")
    if options.seed is not None and options.run:
        console.note("--seed cannot fix the randomness of --run; for Python, use --program")


def _inputs(options: argparse.Namespace) -> list[str]:
    given = *options.mazes, options.program, options.profile, *(options.submissions or ())
    return [str(name) for name in given if name]


def _entrants(options: argparse.Namespace, scratch: Path) -> list[Program | Refused]:
    if options.submissions:
        return classes.entrants(options.submissions, scratch)
    return [programs.chosen(options.builtin, options.program, options.run, scratch)]


def _terms(
    options: argparse.Namespace, profile: Profile | None, assignment: Assignment | None
) -> Terms:
    """An option that was given overrules the assignment's."""
    usual, seconds, timing = assignment.rules if assignment else Rules(Options(), DEFAULT_SECONDS)
    given = {name: value for name in vars(usual) if (value := getattr(options, name))}
    is_recorded = bool(options.record or options.watch)
    seeds = (
        options.seed,
        assignment and assignment.seed,
        USUAL_SEED if options.submissions else None,
        secrets.randbelow(DRAWN_SEEDS) if is_recorded else None,  # so that it can be run again
    )
    seed = next((seed for seed in seeds if seed is not None), None)
    if profile or options.contest:
        timing = timing or Timing(KIT, Contest.PRACTICE)
        timing = Timing(profile or timing.profile, options.contest or timing.contest)
    return Terms(replace(usual, **given), options.time_limit or seconds, seed, is_recorded, timing)


def _run_all(
    terms: Terms,
    entrants: Sequence[Program | Refused],
    named_mazes: Sequence[tuple[str, Maze]],
    printer: printing.Printer,
) -> tuple[list[Grade], list[Outcome]]:
    grades, made = [], list[Outcome]()
    printer.begin()
    outcomes = batch.outcomes(terms, entrants, [maze for _, maze in named_mazes])
    with contextlib.closing(outcomes):
        for entrant in entrants:
            for name, _ in named_mazes:
                made.append(next(outcomes))
                printer.run(entrant.name, name, made[-1])
                printer.progress(len(made), len(entrants) * len(named_mazes))
            grades.append(Grade(entrant.name, [o.result for o in made[-len(named_mazes) :]]))
            printer.grade(grades[-1])
    printer.end(grades)
    return grades, made


def _recorded(
    program: bundle.Program,
    terms: Terms,
    named_mazes: Sequence[tuple[str, Maze]],
    outcomes: Sequence[Outcome],
) -> RecordedRuns:
    runs = []
    for (name, maze), outcome in zip(named_mazes, outcomes, strict=True):
        title = maze.title or as_title("" if link.is_in(name) else Path(name).name)
        assert outcome.report
        code = link.PUZZLE_CODEC.write(replace(maze, title=title))
        runs.append(RecordedRun(title, code, outcome.report))
    rules = Rules(terms.options, min(math.ceil(terms.seconds), TIME_LIMITS[-1]), terms.timing)
    return RecordedRuns(program, rules, terms.seed or 0, runs)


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
    if options.watch:
        site = build.cached_site() | {lab_files.SERVED_RECORDING: content}
        address = Address(Mode.LAB, runs.runs[0].maze).flagged(Flag.RECORDED)
        server.serve(site, options.port, open_browser=not options.no_open, screen=str(address))
