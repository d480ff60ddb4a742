"""The positions of the slider: which loop it steps through, and what each line shows there."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pyport.crosscheck.report import Divergence
from pyport.crosscheck.trace.recording import Trace
from pyport.crosscheck.trace.sites import Kind, loops_around

MOST_PASSES = 1000
_NEARBY = 10  # passes kept in a row, at the start and on either side of the divergence


@dataclass
class Passes:
    trace: Trace
    matched: bytearray  # per event: did the port have that value?
    divergence: Divergence | None

    @cached_property
    def fault(self) -> tuple[int, int] | None:
        """The site and time of the divergence; for a branch or loop, of the value it spoils."""
        if (found := self.divergence) is None:
            return None
        sites, times = self.trace.sites, self.trace.times

        def unlikelihood(event: tuple[int, int]) -> tuple[int, ...]:
            line = sites[event[0]].line
            return (
                line.file != found.m_file,
                abs(line.number - found.m_line),
                self.matched[event[1]],
            )

        events = [
            (index, times[index][found.occurrence - 1])
            for index, site in enumerate(sites)
            if site.variable == found.variable and len(times[index]) >= found.occurrence
        ]
        return min(events, key=unlikelihood, default=None)

    @cached_property
    def loop(self) -> int | None:
        """The loop around the divergence, or else the first that lasts for much of the run."""
        sites, times = self.trace.sites, self.trace.times
        if self.fault and (around := sites[self.fault[0]].loop) is not None:
            return around
        spans = {
            index: times[index][-1] - times[index][0]
            for index, site in enumerate(sites)
            if site.kind is Kind.LOOP and len(times[index]) > 1
        }
        longest = max(spans.values(), default=0)
        long = [index for index, span in spans.items() if 2 * span >= longest]
        return min(long, key=lambda index: times[index][0], default=None)

    @cached_property
    def starts(self) -> list[int]:
        """The time at which each pass begins. Without a loop, the whole run is one pass."""
        return [0] if self.loop is None else self.trace.times[self.loop]

    @cached_property
    def opening(self) -> int:
        """The pass, from 0, at which the page opens."""
        return max(bisect_right(self.starts, self.fault[1]) - 1, 0) if self.fault else 0

    def by_interest(self) -> Iterator[int]:
        """Passes in the order in which to keep them: any first few cover the run evenly."""
        last = len(self.starts) - 1
        wanted = [self.opening, 0, last, *range(_NEARBY)]
        wanted += range(self.opening - _NEARBY, self.opening + _NEARBY + 1)
        for halvings in range(1, MOST_PASSES.bit_length() + 1):
            wanted += [last * part >> halvings for part in range(1, 1 << halvings, 2)]
        yield from [index for index in dict.fromkeys(wanted) if 0 <= index <= last][:MOST_PASSES]

    def occurrence(self, index: int, position: int) -> int | None:
        """Which run of a site to show in a pass; None if the pass skips it."""
        sites, times = self.trace.sites, self.trace.times[index]
        start = self.starts[position]
        pivot, now = self.loop, start
        if self.fault and position == self.opening:
            pivot, now = self.fault
        if pivot is None or sites[pivot].function != sites[index].function:
            found = bisect_left(times, start)
        elif index <= pivot:  # sites are in the order of the source: this one has just run
            found = bisect_right(times, now) - 1
        else:
            found = bisect_left(times, now)
        found = min(max(found, 0), len(times) - 1)
        is_now = bisect_right(self.starts, times[found]) - 1 == position
        return found if is_now or self.loop not in loops_around(sites, index) else None
