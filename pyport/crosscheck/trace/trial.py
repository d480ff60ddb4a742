"""Tell a cause from a harmless difference: give the port Octave's value there, and see what mends.

A 0-based index or a reused name differs too, but forcing it mends nothing. Trials only locate:
they never make a verdict better.
"""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from pyport.crosscheck.compare import agree
from pyport.crosscheck.forms import form_of, in_form
from pyport.crosscheck.port import PortTimeout
from pyport.crosscheck.trace.lockstep import MATCHED, Lockstep, bits_of, snapshot
from pyport.crosscheck.trace.noise import lay_beside
from pyport.crosscheck.trace.runner import Outcome, Runner
from pyport.crosscheck.trace.sites import MARKERS, Kind
from pyport.crosscheck.values import Value, is_whole

_NEAREST = 6  # port statements tried for a .m statement that has none of its name
_EVENT_BUDGET = 3_000_000  # over all trials; between 12 and 400 of them
_WINDOW = 1000  # events after the cause, in which a long trace mostly shows that it mended
_IN_PLACE = (Kind.WHOLE, Kind.FILLED)


@dataclass(frozen=True)
class Cause:
    site: int
    occurrence: int
    port_site: int | None
    expected: Value = None
    actual: Any = None
    zero_based: bool = False


class _Forcing(Lockstep):
    """A lockstep run in which one port site always gets one .m site's value."""

    def __init__(self, baseline: Lockstep, site: int, index: int, shift: int, window: int) -> None:
        super().__init__(baseline.stage, baseline.handing)
        self._window, self.horizon = window, len(self.matched)
        self._site, self._index, self._shift, self._next = site, index, shift, 0
        occurrences, runs = len(self.trace.times[site]), baseline.seen[index]
        depth = self.stage.extra_loops(site, index)
        # Where one side adds up in a loop and the other sums at once, the last pass is the sum.
        self._stride = occurrences // runs if depth > 0 and occurrences % runs == 0 else 1
        self._wait = runs // occurrences if depth < 0 and runs % occurrences == 0 else 1
        shares = [s for s, p in baseline.votes if p == index and s != site]
        self._shares = [
            s for s in shares if self.trace.sites[s].variable == self.trace.sites[site].variable
        ]
        self.partners[index] = list(self._shares)
        self.cause: Cause | None = None
        self.cannot_hold = False
        self._events_left = 1000 + 10 * (sum(baseline.seen) + len(self.matched))

    def __call__(self, index: int, value: Any) -> Any:
        self._events_left -= 1
        # A forced value can keep a loop from ending.
        if self._events_left < 0 or self.now > self.horizon:
            raise PortTimeout
        return super().__call__(index, value)

    def meet(self, index: int, value: Any) -> Any:
        values = self.trace.values[self._site]
        if index != self._index or self._next >= len(values):
            return super().meet(index, value)
        if self.seen[index] % self._wait:
            return value
        for other in self._shares:  # one conditional expression for two branches
            cursor, times = self.cursors[other], self.trace.times[other]
            if cursor < len(times) and times[cursor] < self.trace.times[self._site][self._next]:
                return super().meet(index, value)
        is_plain = self._stride == 1 and not self._shift
        if is_plain and self.stage.doubles[self._site][self._next] == bits_of(value):
            self.mark(index, self._site, self._next, value)
            self._next += 1
            return value
        found = lay_beside(
            self.trace, self._site, self._next, value, self.stage.may_vectorise(self._site, index)
        )
        count = found.count if found else 1
        occurrence = self._next if count > 1 else min(self._next + self._stride, len(values)) - 1
        expected = found.expected if found and count > 1 else values[occurrence]
        if found and found.transposed and np.ndim(value) == 1:
            expected = expected.ravel("F")[None]
        self._next = occurrence + count
        self.mark(index, self._site, occurrence, value, count)
        if isinstance(expected, np.ndarray) and expected.dtype.kind in "iuf" and is_whole(expected):
            expected = expected - self._shift
        if not agree(expected, value) and not self._is_rounding(occurrence, value):
            self.cause = self.cause or Cause(
                self._site, occurrence, index, expected, snapshot(value), bool(self._shift)
            )
            self.horizon = min(self.horizon, self.now + self._window)
        forced = in_form(snapshot(expected), form_of(value))
        in_place = self.stage.port[index].kind in _IN_PLACE and isinstance(value, np.ndarray)
        if (
            in_place
            and isinstance(forced, np.ndarray)
            and value.shape == forced.shape
            and value.flags.writeable
        ):
            self.cannot_hold |= value.dtype.kind in "biu" and forced.dtype.kind in "fc"
            self.overwrite(value, forced.real if value.dtype.kind != "c" else forced)
        return forced

    def _is_rounding(self, occurrence: int, value: Any) -> bool:
        if self.cause or self._shift or self.handing is None:
            return False
        found = lay_beside(self.trace, self._site, occurrence, value)
        return bool(
            found
            and not found.transposed
            and self.excuses.excuse(found, self.handing) <= self.handing
        )


def first_cause(runner: Runner, baseline: Outcome, suspects: dict[int, int]) -> Cause | None:
    """The earliest event at which Octave's value helps the port.

    `suspects` gives sites, each with the time from which it matters, earliest first.
    """
    steps, times = baseline.steps, baseline.steps.trace.times
    trials = min(400, max(12, _EVENT_BUDGET // (sum(steps.seen) + 1)))
    best: Cause | None = None
    best_time = len(steps.matched)
    for site, since in suspects.items():
        if since >= best_time:
            break
        for index, shift in itertools.product(_counterparts(steps, site, since), (0, 1)):
            if shift and not (
                isinstance(first := steps.trace.values[site][0], np.ndarray) and is_whole(first)
            ):
                continue
            if (trials := trials - 1) < 0:
                return best
            if cause := _trial(runner, baseline, site, index, shift):
                if (time := max(times[site][cause.occurrence], since)) < best_time:
                    best, best_time = cause, time
                break
    return best


def _trial(runner: Runner, baseline: Outcome, site: int, index: int, shift: int) -> Cause | None:
    for window in (_WINDOW, len(baseline.steps.matched)):
        forcing = _Forcing(baseline.steps, site, index, shift, window)
        outcome = runner.follow(forcing)
        if forcing.cause and (
            forcing.cannot_hold or _helped(baseline, outcome, forcing.cause, forcing.horizon)
        ):
            return forcing.cause
        if forcing.now <= forcing.horizon:  # it ran to its end
            break
    return None


def first_unmatched(steps: Lockstep, site: int) -> int | None:
    """The site's first occurrence that the port did not match."""
    flags = np.frombuffer(steps.matched, np.uint8)[steps.trace.times[site]] != MATCHED
    # A lagging port may come by that value a pass later, which is no match to trust.
    return min(int(flags.argmax()), steps.doubted.get(site, len(flags))) if flags.any() else None


def known_counterparts(steps: Lockstep, site: int) -> list[int]:
    """The port sites that have the name of a .m site, or have had its values."""
    twins = steps.stage.twins
    voted = [index for (s, index), _ in steps.votes.most_common() if s == site]
    named = [index for index in steps.first_miss if site in _likeliest(steps, index)]
    sole = [twins.sole[site]] if site in twins.sole else []
    found = dict.fromkeys(sole + voted + named)
    return [index for index in found if steps.seen[index]]


def _likeliest(steps: Lockstep, index: int) -> list[int]:
    """Of the .m sites with a port site's name, those that are in a loop if it is."""
    named, in_loop = steps.stage.twins.named[index], steps.stage.port[index].loop is not None
    return [s for s in named if (steps.trace.sites[s].loop is not None) == in_loop] or named


def _counterparts(steps: Lockstep, site: int, time: int) -> Iterator[int]:
    """Known counterparts, then the port's unmatched statements that ran at about that time."""
    known = known_counterparts(steps, site)
    if steps.trace.sites[site].kind is Kind.WHOLE and steps.trace.sites[site - 1].kind is Kind.PART:
        # A half-filled array compares only with one that is filled in the same steps. On both
        # sides, the site before it is the part that went in.
        yield from (
            index
            for index, theirs in enumerate(steps.stage.port)
            if theirs.kind is Kind.WHOLE
            and 0 < steps.votes[site - 1, index - 1] == steps.cursors[site - 1]
        )
        if steps.trace.sites[site].loop is None and not steps.cursors[site - 1]:
            yield from known[:1]  # the port's part is of another size, so only the whole can mend
        return
    yield from known
    twins, port = steps.stage.twins, steps.stage.port
    if site in twins.sole and any(steps.votes[site, index] for index in known):
        return
    last_match = steps.matched.rfind(MATCHED, 0, time)
    taken = {index for s, index in twins.sole.items() if steps.votes[s, index]}
    free = [
        index
        for index in steps.first_miss
        if index not in known
        and index not in taken
        and site not in twins.named[index]
        and port[index].kind not in MARKERS
        and (port[index].kind is Kind.ARGUMENT) <= (steps.trace.sites[site].kind is Kind.ARGUMENT)
    ]
    free.sort(
        key=lambda index: max(
            0, last_match - steps.first_miss[index], steps.first_miss[index] - time
        )
    )
    size = getattr(steps.trace.values[site][0], "size", 1)
    fitting = [
        i for i in free[2:] if steps.missed_size[i] and not steps.missed_size[i] % (size or 1)
    ]
    yield from free[:2]
    yield from fitting[: _NEAREST * (3 if any(s.kind is Kind.TERM for s in port) else 1)]


def _helped(before: Outcome, after: Outcome, cause: Cause, horizon: int) -> bool:
    """Did an output mend, or a statement that uses the forced value, with little else broken?"""
    known = cause.port_site in known_counterparts(before.steps, cause.site)
    # Whatever lets a failing port get further makes more match, and so may a value that misfits.
    fits = lay_beside(before.steps.trace, cause.site, cause.occurrence, cause.actual)
    if not known and (
        before.run.error
        or not fits
        or (is_whole(cause.expected) and not is_whole(np.asarray(cause.actual)))
    ):
        return not after.wrong
    if set(after.wrong) < set(before.wrong):
        return True
    if not known and np.size(cause.expected) == 1 and is_whole(cause.expected) and cause.zero_based:
        return False  # any counter of the port can be made to fit a lone index
    trace, flow = before.steps.trace, before.steps.stage.flow
    gained = np.zeros(len(trace.sites))
    for outcome, sign in ((before, -1), (after, 1)):
        flags = np.frombuffer(outcome.steps.matched, np.uint8)[:horizon] > 0
        gained += sign * np.bincount(trace.order[:horizon], flags, len(trace.sites))
    forced = trace.sites[cause.site]
    # Indices that follow from a forced index match too, and show nothing.
    telling = [
        site
        for site in (range(len(trace.sites)) if known else flow.readers[cause.site])
        if gained[site] > 0
        and site != cause.site
        and (
            trace.sites[site].variable != forced.variable or trace.sites[site].kind not in _IN_PLACE
        )
        and not (before.steps.stage.drew_random and flow.follows_draw(site))
        and not all(map(is_whole, trace.values[site][:50]))
    ]
    return bool(
        telling and gained[gained > 0].sum() - gained[cause.site] > -2 * gained[gained < 0].sum()
    )
