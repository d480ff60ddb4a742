"""Compare every assignment of a port, whether or not its outputs agree."""

import numpy as np

from pyport.crosscheck.check import Check
from pyport.crosscheck.following import make_runner
from pyport.crosscheck.report import Report
from pyport.crosscheck.trace.allowance import Excuse
from pyport.crosscheck.trace.runner import Outcome
from pyport.crosscheck.trace.sites import Kind


def whole_lockstep(check: Check, keep: bool = False) -> Outcome:
    """A lockstep run that measures the noise only if some assignment calls for it."""
    runner = make_runner(check, sampling=keep)
    outcome = runner.lockstep(None, keep)
    agreeing, total = _assignments(outcome)
    return outcome if agreeing == total else runner.lockstep(Excuse.CANCELLED, keep)


def count_assignments(check: Check, report: Report) -> None:
    outcome = whole_lockstep(check)
    report.assignments, report.ulps = _assignments(outcome), outcome.steps.largest_ulps
    report.notes.append(
        "In lockstep, {:,} of {:,} assignments agree; ".format(*report.assignments)
        + f"the largest difference is {report.ulps:.3g} ulps."
    )


def _assignments(outcome: Outcome) -> tuple[int, int]:
    trace = outcome.steps.trace
    counted = np.array([site.kind in (Kind.ASSIGN, Kind.PART) for site in trace.sites], bool)
    flags = np.frombuffer(outcome.steps.matched, np.uint8)[counted[trace.order]]
    return int(np.count_nonzero(flags)), flags.size
