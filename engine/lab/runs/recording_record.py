"""Recorded runs as a file, for the page to play. See docs/reference/formats.md."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.errors import InputError
from engine.formats.shapes import shaped
from engine.formats.text import MAX_ZIP_BYTES, as_title
from engine.formats.versions import JsonFormat, Record, Version
from engine.lab import lab_files
from engine.lab.programs import bundle_record
from engine.lab.programs.bundle import NO_CODE, Program
from engine.lab.runs import rules_record
from engine.lab.runs.model import End, Report, Run, RunRules, Stop, Stretch
from engine.lab.runs.recording import Recording
from engine.messages import msg, recalled

MAX_BYTES = MAX_ZIP_BYTES  # The page reads no more than this of any file.
IMPOSSIBLE_STEP = msg("the recording is damaged: one of its steps cannot be made")


class RecordedRun(NamedTuple):
    title: str
    maze: str  # a share code
    report: Report  # the whole run, with its end


class RecordedRuns(NamedTuple):
    program: Program  # Its code is `NO_CODE` unless it is written in Python.
    rules: RunRules
    seed: int
    runs: Sequence[RecordedRun]

    def recording(self, index: int) -> Recording:
        _, maze, report = self.runs[index]
        recording = Recording(Run(self.program.bundle, maze, self.rules, self.seed, True))
        recording.add(report)
        if recording.moves != [stretch.move for stretch in report.stretches if stretch.move]:
            raise InputError(IMPOSSIBLE_STEP)
        return recording

    def with_moves_only(self) -> "RecordedRuns":
        def bare(report: Report) -> Report:
            moves = [Stretch(s.move, None, [], "", []) for s in report.stretches if s.move]
            return Report(moves, cut_at=0, end=report.end)

        return self._replace(runs=[run._replace(report=bare(run.report)) for run in self.runs])


def write(runs: RecordedRuns) -> bytes:
    return lab_files.write(lab_files.RECORDING, FORMAT, runs, indent=None)


def read(content: str | bytes) -> RecordedRuns:
    return lab_files.read(FORMAT, content, MAX_BYTES)


def _write_1(runs: RecordedRuns) -> Record:
    _, name, bundle = runs.program
    return {
        "program": {"name": name, "main": bundle.main, "files": bundle_record.write_texts(bundle)},
        "rules": rules_record.write(runs.rules),
        "seed": runs.seed,
        "runs": [
            {
                "title": title,
                "maze": maze,
                "end": report.end,
                "cut_at": report.cut_at,
                "wrong_wall": report.wrong_wall,
                "stretches": report.stretches,
            }
            for title, maze, report in runs.runs
        ],
    }


def _read_1(record: Record) -> RecordedRuns:
    program = record["program"]
    name = shaped(str, program["name"])
    bundle = bundle_record.read(program["main"], program["files"], program.get("binary"))
    bundle_record.check_size(bundle.files)
    runs = [_run_1(run) for run in record["runs"]]
    if not runs or (bundle != NO_CODE and bundle.main not in bundle.files):
        raise InputError(msg("the recording is damaged"))
    rules, seed = rules_record.read(record["rules"]), shaped(int, record["seed"])
    return RecordedRuns(Program("", as_title(name), bundle), rules, seed, runs)


def _run_1(run: Record) -> RecordedRun:
    fields = [run[name] for name in ("title", "maze", "stretches", "cut_at", "wrong_wall", "end")]
    title, maze, stretches, cut_at, wrong_wall, end = shaped(
        tuple[str, str, list[Stretch], int | None, Stop | None, End], fields
    )
    end = end._replace(cause=recalled(end.cause))
    return RecordedRun(as_title(title), maze, Report(stretches, cut_at, wrong_wall, end=end))


def _write_2(runs: RecordedRuns) -> Record:
    return _write_1(runs._replace(rules=runs.rules.untimed)) | rules_record.write_timing(runs.rules)


def _read_2(record: Record) -> RecordedRuns:
    runs = _read_1(record)
    return runs._replace(rules=rules_record.with_timing(runs.rules, record))


def _write_3(runs: RecordedRuns) -> Record:
    _, name, bundle = runs.program
    texts, binary = bundle_record.write(bundle)
    program = {"name": name, "main": bundle.main, "files": texts, "binary": binary}
    return _write_2(runs._replace(program=Program("", name, NO_CODE))) | {"program": program}


def _write_4(runs: RecordedRuns) -> Record:
    untimed = runs._replace(rules=runs.rules.untimed)
    return _write_3(untimed) | rules_record.write_any_timing(runs.rules)


FORMAT = JsonFormat(
    msg("the recording"),
    (
        Version(_read_1, _write_1),
        Version(_read_2, _write_2),
        Version(_read_2, _write_3),
        Version(_read_2, _write_4),
    ),
)
