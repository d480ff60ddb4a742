"""Which Python statement stands for which .m statement, and its values where they match nothing."""

from typing import Any

from pyport.crosscheck.check import Check
from pyport.crosscheck.following import make_runner
from pyport.crosscheck.report import Divergence
from pyport.crosscheck.trace.lockstep import Lockstep, snapshot
from pyport.crosscheck.trace.sites import MARKERS, Kind


def counterparts(steps: Lockstep, found: Divergence | None) -> dict[int, int]:
    """.m site to port site, surest first: the report's pair, then by values, then by name."""
    ours, theirs = steps.trace.sites, steps.stage.port
    pairs = [pair for pair, _ in steps.votes.most_common()] + list(steps.stage.twins.sole.items())
    if found:
        pairs[:0] = [
            (m, py)
            for m, site in enumerate(ours)
            if (site.line.file, site.line.number) == (found.m_file, found.m_line)
            and site.variable == found.variable
            for py, port in sorted(enumerate(theirs), key=lambda p: p[1].variable != site.variable)
            if (port.line.file, port.line.number) == (found.py_file, found.py_line)
            and port.kind is site.kind
        ]
    chosen: dict[int, int] = {}
    for m, py in pairs:
        if (ours[m].kind is Kind.ARGUMENT) == (theirs[py].kind is Kind.ARGUMENT):
            chosen.setdefault(m, py)
    return chosen


def _in_step(steps: Lockstep, m: int, py: int) -> bool:
    """Does each run of one stand for that run of the other? Not if the port is vectorised."""
    ours, theirs = steps.trace.sites[m], steps.stage.port[py]
    both_loop = ours.loop is not None and theirs.loop is not None
    return ours.kind not in MARKERS and (both_loop or steps.seen[py] == len(steps.trace.times[m]))


def keep_unmatched(check: Check, steps: Lockstep, pairs: dict[int, int]) -> None:
    """Add to `steps.kept` the wrong values that it lacks, such as those of a renamed variable.

    Only now is it known whose they are, so the port runs once more.
    """
    assert steps.kept is not None
    wanted = {
        (py, run): time
        for m, py in pairs.items()
        if _in_step(steps, m, py)
        for run, time in enumerate(steps.trace.times[m][: steps.seen[py]], 1)
        if time not in steps.kept
    }
    kept = steps.kept

    class Keeping(Lockstep):
        def meet(self, index: int, value: Any) -> Any:
            if (time := wanted.get((index, self.seen[index]))) is not None:
                kept[time] = index, snapshot(value)
            return super().meet(index, value)

    if wanted:
        make_runner(check, sampling=True).follow(Keeping(steps.stage, steps.handing))
