"""Marking a program on every check of a step."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from engine.lab.course.attempt import Attempt
from engine.lab.course.mistakes import explained
from engine.lab.course.model import Case, CheckResult, Marking
from engine.lab.course.step import Check, CourseStep, Verdict
from engine.lab.runs import diagnosis
from engine.messages import clauses
from engine.seeded_random import SeededRandom


@dataclass
class _Examiner:
    seed: int
    random: SeededRandom
    wants_smallest: bool
    run: Callable[[Case], Attempt]

    def attempt(self, case: Case) -> Attempt:
        return self.run(case)


def mark(step: CourseStep, seed: int, run: Callable[[Case], Attempt]) -> Marking:
    """`run` runs the program on a case."""
    results, doubts = list[CheckResult](), list[str]()

    @cache
    def run_once(case: Case) -> Attempt:
        attempt = run(case)
        if why := diagnosis.why_no_verdict(attempt.program, attempt.end):
            doubts.append(clauses((diagnosis.placed_cause(attempt.end), why)))
        return attempt

    for number, check in enumerate(step.checks):
        has_failed = any(result.fault for result in results)
        random = SeededRandom(f"{step.name} {number} {seed}")
        verdict = check.examine(_Examiner(seed, random, not has_failed, run_once))
        results.append(_result(step, check, verdict))
    pairs = list(zip(step.checks, results, strict=True))
    if not any(result.is_passed for check, result in pairs if not check.is_guard):
        results = [result._replace(points=0) if c.is_guard else result for c, result in pairs]
    has_failed = any(result.fault for result in results)
    return Marking(tuple(results), doubts[0] if doubts and has_failed else "")


def _result(step: CourseStep, check: Check, verdict: Verdict) -> CheckResult:
    fault, attempt, note, share = verdict
    advice = ""
    if fault and attempt:
        fault, advice = explained(step, attempt, fault)
    points = round(check.points * share, 2) if fault else check.points
    case = attempt.case if attempt else None
    return CheckResult(check.title, points, check.points, fault, case, advice, note)
