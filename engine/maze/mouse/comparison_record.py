"""A comparison as text for the saves, and back. docs/formats.md lists the fields."""

from engine.errors import InputError
from engine.maze.mouse.bundle import Bundle, Program
from engine.maze.mouse.comparison import Comparison, Result
from engine.maze.mouse.courses import Course
from engine.maze.mouse.runs import STAT_NAMES, Rules
from engine.maze.mouse.simulator import Ending, Options
from engine.shapes import shaped
from engine.versions import JsonFormat, Record, Version


def _write_1(comparison: Comparison) -> Record:
    options, seconds = comparison.rules
    return {
        "programs": [(p.id, p.name, p.bundle.main, p.bundle.files) for p in comparison.programs],
        "mazes": [(course.name, course.maze) for course in comparison.courses],
        "rules": (
            options.count_cells,
            options.stop_at_goal,
            options.max_steps,
            options.reset_at,
            seconds,
        ),
        "seed": comparison.seed,
        "results": [
            (r.ended, list(r.stats.values()), r.ideal_score, r.breakdown)
            for r in comparison.results
        ],
    }


def _read_1(record: Record) -> Comparison:
    programs = shaped(list[tuple[str, str, str, dict[str, str]]], record["programs"])
    mazes = shaped(list[tuple[str, str | tuple[int, int]]], record["mazes"])
    rules = shaped(tuple[bool, bool, int, int | None, int], record["rules"])
    results = shaped(list[tuple[Ending | None, list[float], float | None, str]], record["results"])
    if len(results) > len(programs) * len(mazes) or any(p[2] not in p[3] for p in programs):
        raise InputError("the comparison is damaged")
    return Comparison(
        tuple(Program(key, name, Bundle(main, files)) for key, name, main, files in programs),
        tuple(Course(name, maze) for name, maze in mazes),
        Rules(Options(*rules[:4]), rules[4]),
        shaped(int, record["seed"]),
        tuple(
            Result(ended, dict(zip(STAT_NAMES, stats, strict=True)), ideal, breakdown)
            for ended, stats, ideal, breakdown in results
        ),
    )


FORMAT = JsonFormat("the comparison", (Version(_read_1, _write_1),))
