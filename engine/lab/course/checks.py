"""The two usual kinds of check: on cases that the step shows, and on fresh ones."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from engine.lab.course.attempt import Attempt
from engine.lab.course.mishaps import mishap
from engine.lab.course.model import Case, Fault
from engine.lab.course.step import Check, Examiner, Verdict
from engine.seeded_random import SeededRandom

# It is given only an attempt that ended without an error, and within its limits.
Judge: TypeAlias = Callable[[Attempt], Fault | None]

SMALLER_TRIES = 3  # After a failure, this many more cases are tried at each smaller size.


def shown(title: str, judge: Judge, *cases: Case) -> Check:
    """Give the cases from the smallest to the largest."""
    return Check(title, lambda examiner: first_failure(examiner, judge, cases))


def fresh(
    title: str, judge: Judge, make: Callable[[SeededRandom, int], Case], sizes: Sequence[int]
) -> Check:
    """Makes a case of each size. Give the sizes from the smallest to the largest."""

    def examine(examiner: Examiner) -> Verdict:
        verdict = Verdict()
        for size in sizes:
            verdict = first_failure(examiner, judge, [make(examiner.random, size)])
            if verdict.fault and examiner.wants_smallest:
                smaller = sorted({each for each in sizes if each < size})
                others = (make(examiner.random, n) for n in smaller for _ in range(SMALLER_TRIES))
                simpler = first_failure(examiner, judge, others)
                return simpler if simpler.fault else verdict
            if verdict.fault:
                break
        return verdict

    return Check(title, examine)


def first_failure(examiner: Examiner, judge: Judge, cases: Iterable[Case]) -> Verdict:
    """If every case passes, the verdict has the last attempt and no fault."""
    attempt = None
    for case in cases:
        attempt = examiner.attempt(case)
        if fault := mishap(attempt) or judge(attempt):
            return Verdict(fault, attempt)
    return Verdict(None, attempt)


def guard(check: Check) -> Check:
    return check._replace(is_guard=True)


def noted(check: Check, describe: Callable[[Attempt], str]) -> Check:
    """When the check passes, it also says something of its last attempt, such as its score."""

    def examine(examiner: Examiner) -> Verdict:
        verdict = check.examine(examiner)
        if verdict.fault or not verdict.attempt:
            return verdict
        return verdict._replace(note=describe(verdict.attempt))

    return check._replace(examine=examine)
