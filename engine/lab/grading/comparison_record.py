"""A comparison as text for the saves, and back. docs/reference/formats.md lists the fields."""

from dataclasses import replace

from engine.errors import InputError
from engine.formats.shapes import shaped
from engine.formats.versions import Codec, DoesNotFitError, JsonFormat, Record, Version
from engine.lab.grading.comparison import Comparison
from engine.lab.grading.grades import USUAL_POINTS, Cover, StoredCover
from engine.lab.programs import bundle_record
from engine.lab.programs.bundle import NO_CODE, Program
from engine.lab.runs import rules_record
from engine.lab.runs.courses import Course
from engine.lab.runs.model import RunRules
from engine.lab.runs.packing import unpacked
from engine.lab.runs.recorded_mouse import RecordedMouse
from engine.lab.runs.rescoring import may_have_been_rescored
from engine.lab.runs.results import RunResult, Timed
from engine.maze.mouse.scoring import STAT_NAMES
from engine.maze.mouse.simulator import Ending, Options
from engine.maze.mouse.track import LETTERS
from engine.messages import msg


def _write_1(comparison: Comparison) -> Record:
    is_new = (r.error or r.ended is Ending.MEMORY_LIMIT for r in comparison.results.values())
    # Every other feature of the later versions comes with a single seed for all runs.
    if not comparison.seeds_each_run or any(is_new):
        raise DoesNotFitError("the comparison needs a later version")
    options, seconds, _ = comparison.rules
    rules = (
        options.count_cells,
        options.stop_at_goal,
        options.max_steps,
        options.reset_at,
        int(seconds),
    )
    return _write_shared(comparison) | {"rules": rules}


def _read_1(record: Record) -> Comparison:
    rules = shaped(tuple[bool, bool, int, int | None, int], record["rules"])
    return replace(
        _read_shared(record, RunRules(Options(*rules[:4]), rules[4])), seeds_each_run=True
    )


def _write_2(comparison: Comparison) -> Record:
    return _write_shared(comparison) | {
        "rules": rules_record.write(comparison.rules),
        "errors": [result.error for result in comparison.results.values()],
        "target": comparison.target,
        "refused": comparison.refused,
        "seeds_each_run": comparison.seeds_each_run,
    }


def _read_2(record: Record) -> Comparison:
    comparison = _read_shared(record, rules_record.read(record["rules"]))
    fields = [record[name] for name in ("errors", "target", "refused", "seeds_each_run")]
    errors, target, refused, each = shaped(
        tuple[list[str], float | None, tuple[tuple[str, str], ...], bool], fields
    )
    pairs = zip(comparison.results.items(), errors, strict=True)
    results = {number: result._replace(error=error) for (number, result), error in pairs}
    return replace(comparison, results=results, target=target, refused=refused, seeds_each_run=each)


def _write_3(comparison: Comparison) -> Record:
    if _depends_on_release(comparison) and not comparison.has_old_scores:
        raise DoesNotFitError("this version's scores would be taken for old ones")
    untimed = replace(comparison, rules=comparison.rules.untimed)
    times = {"times": [result.timed for result in comparison.results.values()]}
    return _write_2(untimed) | rules_record.write_timing(comparison.rules) | times


def _read_3(record: Record) -> Comparison:
    comparison, times = _read_2(record), shaped(list[Timed | None], record["times"])
    pairs = zip(comparison.results.items(), times, strict=True)
    results = {number: result._replace(timed=timed) for (number, result), timed in pairs}
    rules = rules_record.with_timing(comparison.rules, record)
    comparison = replace(comparison, results=results, rules=rules)
    return replace(comparison, has_old_scores=_depends_on_release(comparison))


def _depends_on_release(comparison: Comparison) -> bool:
    return any(
        may_have_been_rescored(comparison.rules, each) for each in comparison.results.values()
    )


def _write_4(comparison: Comparison) -> Record:
    bare = tuple(program._replace(bundle=NO_CODE) for program in comparison.programs)
    earlier = replace(comparison, programs=bare, covers={}, points=USUAL_POINTS, title="")
    files = [bundle_record.write(program.bundle) for program in comparison.programs]
    pairs = zip(comparison.programs, files, strict=True)
    return _write_3(earlier) | {
        "programs": [(p.id, p.name, p.bundle.main, texts) for p, (texts, _) in pairs],
        "binary": [binary for _, binary in files],
        "covers": {name: cover.stored for name, cover in comparison.covers.items()},
        "points": float(comparison.points),
        "title": comparison.title,
    }


def _read_4(record: Record) -> Comparison:
    fields = [record[name] for name in ("covers", "points", "title")]
    stored, points, title = shaped(tuple[dict[str, StoredCover], float, str], fields)
    covers = {name: Cover(*cover) for name, cover in stored.items()}
    return replace(_read_3(record), covers=covers, points=points, title=title)


def _write_5(comparison: Comparison) -> Record:
    in_a_row = dict(enumerate(comparison.results.values()))
    untimed = comparison.rules.untimed
    record = _write_4(replace(comparison, rules=untimed, results=in_a_row, tracks={}, recorded={}))
    record |= rules_record.write_any_timing(comparison.rules)
    if comparison.has_old_scores:
        record["old_scores"] = True
    return record | {
        "numbers": list(comparison.results),
        "tracks": [comparison.tracks.get(number, "") for number in comparison.results],
        "recorded": dict(comparison.recorded),
    }


def _read_5(record: Record) -> Comparison:
    comparison, fields = _read_4(record), [record[n] for n in ("numbers", "tracks", "recorded")]
    numbers, tracks, recorded = shaped(
        tuple[list[int], list[str], dict[str, RecordedMouse]], fields
    )
    results = dict(zip(numbers, comparison.results.values(), strict=True))
    kept = {number: track for number, track in zip(numbers, tracks, strict=True) if track}
    comparison = replace(comparison, results=results, tracks=kept, recorded=recorded)
    if not _is_sound(comparison):
        raise InputError(msg("the comparison is damaged"))
    return replace(comparison, has_old_scores=shaped(bool, record.get("old_scores", False)))


def _is_sound(comparison: Comparison) -> bool:
    """Checks what version 5 adds. Unpacking raises InputError for what cannot be unpacked."""
    for runs, places in comparison.recorded.values():
        if len(places) != len(comparison.courses) or {*places} - {None, *range(len(runs))}:
            return False
        for run in runs:
            unpacked(run.commands)
    numbers = range(len(comparison.programs) * len(comparison.courses))
    return (
        comparison.recorded.keys() <= {program.id for program in comparison.programs}
        and all(n in numbers and n not in comparison.blanks for n in comparison.results)
        and all({*unpacked(track)} <= {*LETTERS} for track in comparison.tracks.values())
    )


def _check_fits_before_5(comparison: Comparison) -> None:
    is_in_a_row = list(comparison.results) == list(range(len(comparison.results)))
    if comparison.tracks or comparison.recorded or not is_in_a_row:
        raise DoesNotFitError("tracks, recordings and results out of turn need a later version")


def _write_shared(comparison: Comparison) -> Record:
    _check_fits_before_5(comparison)
    if comparison.covers or comparison.title or comparison.points != USUAL_POINTS:
        raise DoesNotFitError("students and points need a later version")
    return {
        "programs": [
            (key, name, bundle.main, bundle_record.write_texts(bundle))
            for key, name, bundle in comparison.programs
        ],
        "mazes": [(course.name, course.maze) for course in comparison.courses],
        "seed": comparison.seed,
        "results": [
            (r.ended, list(r.stats.values()), r.ideal_score, r.breakdown)
            for r in comparison.results.values()
        ],
    }


def _read_shared(record: Record, rules: RunRules) -> Comparison:
    """Reads the fields that all versions have.

    A large class is saved without its code, so its programs may have no files.
    """
    stored = shaped(list[tuple[str, str, str, dict[str, str]]], record["programs"])
    binaries = record.get("binary", [None] * len(stored))
    programs = tuple(
        Program(key, name, bundle_record.read(main, texts, binary))
        for (key, name, main, texts), binary in zip(stored, binaries, strict=True)
    )
    mazes = shaped(list[tuple[str, str | tuple[int, int]]], record["mazes"])
    results = shaped(list[tuple[Ending | None, list[float], float | None, str]], record["results"])
    lacks_main = any(files and main not in files for _, _, (main, files) in programs)
    if len(results) > len(programs) * len(mazes) or lacks_main or not mazes:
        raise InputError(msg("the comparison is damaged"))
    return Comparison(
        programs,
        tuple(Course(name, maze) for name, maze in mazes),
        rules,
        shaped(int, record["seed"]),
        {
            number: RunResult(ended, dict(zip(STAT_NAMES, stats, strict=True)), ideal, breakdown)
            for number, (ended, stats, ideal, breakdown) in enumerate(results)
        },
    )


FORMAT = JsonFormat(
    msg("the comparison"),
    (
        Version(_read_1, _write_1),
        Version(_read_2, _write_2),
        Version(_read_3, _write_3),
        Version(_read_4, _write_4),
        Version(_read_5, _write_5),
    ),
)
# The page reads a comparison by this, so that it shows no score that may be wrong.
CODEC = Codec(lambda text: FORMAT.from_text(text).without_old_scores(), FORMAT.as_text)
