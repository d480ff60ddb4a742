"""Judge one port value against one event of the trace, by the reference's noise there."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from pyport.crosscheck.compare import Leaf, Unlike, align
from pyport.crosscheck.trace.allowance import Excuse, Gap, half_digits
from pyport.crosscheck.trace.flow import Flow
from pyport.crosscheck.trace.recording import Spread, Trace
from pyport.crosscheck.values import Value, is_whole


@dataclass
class Candidate:
    """A port value laid beside `count` successive occurrences of a .m site."""

    site: int
    occurrence: int
    count: int
    expected: Value
    leaves: list[Leaf]
    transposed: bool = False


def lay_beside(
    trace: Trace, site: int, occurrence: int, value: Any, vectorised: bool = True
) -> Candidate | None:
    """None if their shapes rule it out. A `vectorised` value may span several passes of a loop."""
    values = trace.values[site]
    expected, count, transposed = values[occurrence], 1, False
    if isinstance(value, np.ndarray) and isinstance(expected, np.ndarray) and expected.size:
        count, rest = divmod(value.size, expected.size)
        if (
            vectorised
            and count > 1
            and not rest
            and isinstance(values, np.ndarray)
            and values.dtype.kind != "c"
        ):
            if occurrence + count > len(values) or not (expected.size == 1 or len(value) == count):
                return None
            expected = np.atleast_2d(values[occurrence : occurrence + count].reshape(value.shape))
        elif value.ndim == 2 and value.shape != expected.shape == value.shape[::-1]:
            value, transposed = value.T, True
        elif value.shape == (expected.size,) and expected.ndim == 2 and 1 not in expected.shape:
            value, transposed = value.reshape(expected.shape, order="F"), True  # kept as x(:)
    try:
        return Candidate(
            site, occurrence, max(count, 1), expected, align(expected, value), transposed
        )
    except Unlike:
        return None


class Excuses:
    """Knows which events the port has matched so far, and so which noise applies."""

    def __init__(self, trace: Trace, flow: Flow, matched: bytearray) -> None:
        self._trace, self._matched = trace, matched
        self._near_misses: dict[int, int] = {}  # site: time
        self._drifting: set[int] = set()
        self.first_stretch: Candidate | None = None
        self._operands = cache(flow.operands)
        self._upstream = cache(lambda site: flow.upstream([site], lambda _: True))
        self._scale = cache(self._largest)

    def excuse(self, candidate: Candidate, worst: Excuse = Excuse.UNSTABLE) -> Excuse:
        """An excuse that would be worse than `worst` may come as none, which is quicker."""
        site, trace = candidate.site, self._trace
        scale = self._scale(site)
        if worst <= Excuse.BUILT_UP and any(
            ((scale or leaf.expected.size == 1) and leaf.starts_far_off(scale))
            or leaf.gaps.max(initial=0.0) > half_digits(leaf, scale)
            for leaf in candidate.leaves
        ):
            return Excuse.NONE
        gap = Gap(candidate.leaves, scale)
        if not gap.gaps.size:
            return Excuse.ROUNDING
        time = trace.times[site][candidate.occurrence]
        last = trace.times[site][candidate.occurrence + candidate.count - 1]
        # A noisy statement must not cover for a small fault that was seen before it.
        for missed, when in self._near_misses.items():
            if when < time and not self._matched[when] and missed in self._upstream(site):
                return Excuse.NONE
        was_in_step = (
            candidate.occurrence > 0
            and bool(self._matched[trace.times[site][candidate.occurrence - 1]])
            and site not in self._drifting
            and not is_whole(candidate.expected)
        )
        local = _noise(trace.noise(False, last), candidate)
        excuse = gap.excuse(
            local,
            lambda: _noise(trace.noise(True, last), candidate),
            self.operands_matched(site, time),
            was_in_step,
        )
        if excuse is Excuse.BUILT_UP:
            self._drifting.add(site)
        if excuse <= Excuse.BUILT_UP and not self.first_stretch and gap.is_a_stretch(local):
            self.first_stretch = candidate
        return excuse

    def note_miss(self, candidate: Candidate) -> None:
        time = self._trace.times[candidate.site][candidate.occurrence]
        is_near = all((leaf.gaps <= 1e-4 * leaf.largest()).all() for leaf in candidate.leaves)
        if is_near and self.operands_matched(candidate.site, time):
            self._near_misses.setdefault(candidate.site, time)

    def operands_matched(self, site: int, time: int) -> bool:
        """Did the port hold Octave's value for all that this event read? Whole numbers aside."""
        for writers in self._operands(site):
            earlier = [(w, bisect_left(self._trace.times[w], time) - 1) for w in writers]
            events = [(self._trace.times[w][k], w, k) for w, k in earlier if k >= 0]
            if events:
                when, writer, occurrence = max(events)
                if not (self._matched[when] or is_whole(self._trace.values[writer][occurrence])):
                    return False
        return True

    def _largest(self, site: int) -> float:
        values = self._trace.values[site]
        return Leaf("", values, values).largest() if isinstance(values, np.ndarray) else 0.0


def _noise(spread: Spread, candidate: Candidate) -> np.ndarray:
    noise, first = spread.sites[candidate.site], candidate.occurrence
    return np.ravel(noise[first : first + candidate.count])
