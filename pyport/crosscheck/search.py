"""Search for a fault, starting from one example."""

import contextlib
import math
import re
import time
import timeit
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import hypothesis

from pyport.crosscheck.errors import CannotCross, CouldNotRun, OctaveError, OctaveTimeout
from pyport.crosscheck.literals import as_python
from pyport.crosscheck.report import Report, Verdict
from pyport.crosscheck.strategies import like

Checker = Callable[[Sequence[object], float], Report]  # arguments, and a timeout

# A variation may never end. It gets this many times the example's own time, and at least 1 s.
_PATIENCE, _LEAST_SECONDS = 20, 1.0
_SHRINK_SECONDS = 15  # then the smallest failure so far is shown
_MOST_TIMEOUTS = 25  # after which waiting on is of no use
_REJECTED, _UNFINISHED, _ONLY_NAN = "rejected by Octave", "unfinished in Octave", "all NaN"
_NOT_FINITE = "differ with NaN or Inf"


@dataclass
class Search:
    report: Report  # of the failing example, or a summary of all
    args: Sequence[object] | None  # the failing example, shrunk
    counts: dict[str, int]  # examples by verdict, or by the reason they were set aside

    def __bool__(self) -> bool:
        return self.report.agrees


class _Found(Exception):
    pass


class _GiveUp(BaseException):
    pass


def search(
    check: Checker,
    example: Sequence[object],
    examples: int,
    seed: int,
    progress: Callable[[], object],
) -> Search:
    if examples < 1:
        raise CouldNotRun(f"the number of examples must be at least 1, not {examples}")
    first = check(example, math.inf)
    counts: Counter[str] = Counter([first.verdict.value])
    if not first.agrees:
        return Search(first, example, dict(counts))
    seconds = timeit.timeit(lambda: check(example, math.inf), number=1)  # now without start-up
    timeout = max(_LEAST_SECONDS, _PATIENCE * seconds)
    failures: list[tuple[Sequence[object], Report]] = []
    not_finite: list[tuple[Sequence[object], Report]] = []
    reasons: dict[str, str] = {}

    def explore(args: Sequence[object]) -> None:
        hypothesis.assume(not (not_finite and _says_not_finite(as_python(args))))  # one is enough
        outcome, found = _try(check, args, timeout)
        if not failures:
            counts[outcome] += 1
            reasons.setdefault(outcome, str(found).partition("\n")[0])
            progress()
        if isinstance(found, Report) and outcome == _NOT_FINITE and not not_finite:
            not_finite.append((args, found))
        if isinstance(found, Report) and found.timed_out and not failures:
            failures.append((args, found))  # not shrunk: each try would wait as long
            raise _GiveUp
        if counts[_UNFINISHED] > max(_MOST_TIMEOUTS, counts.total() / 2):
            raise _GiveUp
        if isinstance(found, Report) and outcome == Verdict.DIFFERS:
            failures.append((args, found))
            raise _Found

    def shrink_not_finite(args: Sequence[object]) -> None:
        outcome, found = _try(check, args, timeout)
        if isinstance(found, Report) and outcome == _NOT_FINITE:
            not_finite.append((args, found))
            raise _Found

    # Most ports differ on NaN or 0/0 somewhere. That must not hide a fault on ordinary numbers.
    _run(explore, example, examples - 1, seed)
    if not_finite and not failures:
        _run(shrink_not_finite, example, examples - 1, seed)
    tally = f"{counts.total():,} examples (seed {seed}): " + ", ".join(
        f"{count:,} {outcome}" for outcome, count in counts.most_common()
    )
    if failures or not_finite:
        args, report = (failures or not_finite)[-1]
        report.notes.append(f"Found among {tally}.")
        return Search(report, args, dict(counts))
    return _without_fault(first, tally, counts, reasons)


def _run(
    test: Callable[[Sequence[object]], None], example: Sequence[object], count: int, seed: int
) -> None:
    shrink_until = math.inf

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=max(1, count),
        database=None,
        deadline=None,
        derandomize=False,
        phases=(hypothesis.Phase.generate, hypothesis.Phase.shrink),
        report_multiple_bugs=False,
        suppress_health_check=list(hypothesis.HealthCheck),
        verbosity=hypothesis.Verbosity.quiet,
    )
    @hypothesis.given(like(*example))
    def agrees(args: tuple[object, ...]) -> None:
        nonlocal shrink_until
        if time.monotonic() > shrink_until:
            raise _GiveUp
        try:
            test(args)
        except _Found:
            shrink_until = min(shrink_until, time.monotonic() + _SHRINK_SECONDS)
            raise

    with contextlib.suppress(
        _Found, _GiveUp, hypothesis.errors.Flaky, hypothesis.errors.Unsatisfiable
    ):
        if count:
            agrees()


def _try(
    check: Checker, args: Sequence[object], timeout: float
) -> tuple[str, Report | CouldNotRun]:
    try:
        report = check(args, timeout)
        if report.timed_out:  # Octave finished, so the port is slow or never ends
            report = check(args, 10 * timeout)
    except (OctaveError, CannotCross) as error:
        return _UNFINISHED if isinstance(error, OctaveTimeout) else _REJECTED, error
    if report.verdict is Verdict.DIFFERS and _is_not_finite(args, report):
        return _NOT_FINITE, report
    return _ONLY_NAN if report.only_nan else report.verdict.value, report


def _is_not_finite(args: Sequence[object], report: Report) -> bool:
    shown = (report.output, report.divergence and report.divergence.difference)
    values = [value for found in shown if found for value in (found.octave, found.python)]
    return _says_not_finite(" ".join([as_python(args), report.summary, *values]))


def _says_not_finite(text: str) -> bool:
    return bool(re.search(r"\b(nanj?|infj?|ZeroDivisionError)\b", text))


def _without_fault(
    first: Report, tally: str, counts: Counter[str], reasons: dict[str, str]
) -> Search:
    agreed = counts[Verdict.IDENTICAL] + counts[Verdict.ROUNDING]
    aside = [
        outcome
        for outcome, _ in counts.most_common()
        if outcome not in (Verdict.IDENTICAL, Verdict.ROUNDING)
    ]
    notes = [f"Set aside, for one: {reasons[outcome]}" for outcome in aside if outcome != _ONLY_NAN]
    if counts[_REJECTED] + counts[_UNFINISHED] > counts.total() / 2:
        raise CouldNotRun(
            f"Octave could not run most of the {tally}. {' '.join(notes)} "
            "Write a Hypothesis strategy for the inputs that this function takes."
        )
    if agreed < counts.total() / 2:
        verdict, summary = Verdict.UNDECIDED, f"too few could be judged of the {tally}."
    else:
        verdict = Verdict.ROUNDING if counts[Verdict.ROUNDING] else Verdict.IDENTICAL
        summary = f"no fault in {tally}."
    report = Report(
        verdict, summary, first.reference, first.engine, tolerance=first.tolerance, notes=notes
    )
    return Search(report, None, dict(counts))
