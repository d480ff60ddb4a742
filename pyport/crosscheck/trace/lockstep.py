"""Run the port beside Octave's trace, handing it Octave's value wherever the gap is rounding.

Then differences cannot build up, and one that remains was made where it shows.
"""

import copy
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from pyport.crosscheck.compare import FEW_ULPS, Leaf
from pyport.crosscheck.trace.allowance import Excuse
from pyport.crosscheck.trace.flow import Flow
from pyport.crosscheck.trace.lookup import Lookup, is_distinctive
from pyport.crosscheck.trace.noise import Candidate, Excuses, lay_beside
from pyport.crosscheck.trace.recording import Trace
from pyport.crosscheck.trace.sites import MARKERS, SAMPLED, Kind, Site, loops_around
from pyport.crosscheck.trace.twins import Twins

MATCHED, TRANSPOSED = 1, 2
_SAMPLED, _STEERED, _MARKER = 1, 2, 4
_DOUBLE = np.dtype(float)
_PATIENCE = 4  # misses in a row, after which a site is looked at closely only now and then
_MOST_PARTNERS = 6
_NEIGHBOURS = range(-12, 25)  # events around the last match, where a plain value may belong


@dataclass
class Stage:
    """What all runs of one port against one trace share."""

    trace: Trace
    port: Sequence[Site]
    twins: Twins
    drew_random: bool
    samples: int  # how many values the trace holds of a sampled site, at most

    @cached_property
    def flow(self) -> Flow:
        return Flow(self.trace)

    @cached_property
    def lookup(self) -> Lookup:
        return Lookup(self.trace)

    def extra_loops(self, site: int, index: int) -> int:
        """How many more loops are around a .m site than around a port site."""
        return len(loops_around(self.trace.sites, site)) - len(loops_around(self.port, index))

    def may_vectorise(self, site: int, index: int) -> bool:
        in_helper = self.trace.sites[site].function != self.trace.entry
        return self.extra_loops(site, index) > 0 or (
            in_helper and getattr(self.trace.values[site][0], "size", 0) == 1
        )

    @cached_property
    def doubles(self) -> list[list[object]]:
        """Per site and occurrence, the value's `bits_of`."""
        return [
            values.ravel().tolist()
            if isinstance(values, np.ndarray) and values.dtype == _DOUBLE and values[0].size == 1
            else list(map(bits_of, values))
            for values in self.trace.values
        ]


class Lockstep:
    """The probe for one run. `handing` is the worst excuse to hand over on; None, a few ulps."""

    def __init__(self, stage: Stage, handing: Excuse | None, keep: bool = False) -> None:
        self.stage, self.trace, self.handing = stage, stage.trace, handing
        self.matched = bytearray(len(self.trace.order))
        self.excuses = Excuses(self.trace, stage.flow, self.matched)
        self.now = -1  # the time of the last match
        self.cursors = [0] * len(self.trace.sites)
        self.partners = [list(named[:_MOST_PARTNERS]) for named in stage.twins.named]
        self.votes: Counter[tuple[int, int]] = Counter()  # (.m site, port site)
        self.seen = [0] * len(stage.port)
        self.passes: list[list[int]] = [[] for _ in stage.port]  # of its loop, at each occurrence
        self.first_counter: dict[int, Any] = {}
        self.first_miss: dict[int, int] = {}  # port site: `now` at the time
        self.doubted: dict[int, int] = {}  # .m site: the occurrence that its partner first missed
        self.missed_size = [1] * len(stage.port)
        self.largest_ulps = 0.0
        self.kept: dict[int, tuple[int, Any]] | None = {} if keep else None  # time: site, value
        self._misses = [0] * len(stage.port)
        self._roles = [
            _SAMPLED * (site.kind in SAMPLED)
            | _STEERED * bool(site.guard or site.kind in MARKERS)
            | _MARKER * (site.kind in MARKERS)
            for site in stage.port
        ]
        self._overwritten: list[tuple[np.ndarray, np.ndarray]] = []

    def __call__(self, index: int, value: Any) -> Any:
        seen = self.seen
        if role := self._roles[index]:
            site = self.stage.port[index]
            if role & _SAMPLED and seen[index] >= self.stage.samples:
                return value
            if role & _STEERED:
                self.passes[index].append(0 if site.loop is None else seen[site.loop])
            if role & _MARKER and not isinstance(value, float):
                seen[index] += 1
                self.first_counter.setdefault(index, value)
                return value
        seen[index] += 1
        return self.meet(index, value)

    def meet(self, index: int, value: Any) -> Any:
        if self._same_bits(index, value):
            return value
        misses = self._misses[index]
        looks = misses < _PATIENCE or misses.bit_count() == 1
        if looks and (found := self._closest(index, value)):
            self.mark(index, found.site, found.occurrence, value, found.count, found.transposed)
            return self._hand_over(found, value)
        for site in self.partners[index][:1]:
            self.doubted.setdefault(site, self.cursors[site])
        if isinstance(value, np.ndarray):
            self.missed_size[index] = value.size
        self._misses[index] += 1
        self.first_miss.setdefault(index, self.now)
        if self.kept is not None and self.partners[index]:
            seen = self.seen[index]
            times = self.trace.times[self.partners[index][0]][seen - 1 : seen]
            self.kept.update({t: (index, snapshot(value)) for t in times if t not in self.kept})
        return value

    def overwrite(self, array: np.ndarray, new: np.ndarray) -> None:
        self._overwritten.append((array, array.copy()))
        np.copyto(array, new, casting="unsafe")

    def restore(self) -> None:
        """Undo the hand-overs into arrays: one of them may be a constant of the user's module."""
        for array, before in reversed(self._overwritten):
            if array.flags.writeable and array.shape == before.shape:
                array[...] = before
        self._overwritten = []

    def mark(
        self,
        index: int,
        site: int,
        first: int,
        value: Any,
        count: int = 1,
        transposed: bool = False,
    ) -> None:
        times = self.trace.times[site]
        if self.matched[times[first]]:  # a second copy of a value, which shows no progress
            self.first_miss.setdefault(index, self.now)
        else:
            self.votes[site, index] += 1
            self.cursors[site] = first + count
            for time in times[first : first + count]:
                self.matched[time] = TRANSPOSED if transposed else MATCHED
            self.now = time
            if self.kept is not None:
                parts = [value] if count == 1 else np.reshape(value, (count, -1))
                for time, part in zip(times[first : first + count], parts, strict=True):
                    self.kept[time] = index, snapshot(part)
        self._misses[index] = 0

    def _same_bits(self, index: int, value: Any) -> bool:
        """The common case, without numpy's overhead."""
        for site in self.partners[index][:1]:
            doubles, occurrence = self.stage.doubles[site], self.cursors[site]
            if occurrence < len(doubles) and doubles[occurrence] == bits_of(value):
                self.mark(index, site, occurrence, value)
                return True
        return False

    def _closest(self, index: int, value: Any) -> Candidate | None:
        """The event that `value` stands for: one of its partners', or else any of that value."""
        tried: list[Candidate] = []
        bits = bits_of(value)
        for places in (self._partners_places(index), self._other_places(index, value)):
            own = len(tried)  # in the end, how many came from its partners
            for site, occurrence in places:
                if self.stage.doubles[site][occurrence] == bits:
                    return self._adopt(index, Candidate(site, occurrence, 1, None, []))
                is_vector = isinstance(value, np.ndarray) and value.size > 1
                vectorised = is_vector and self.stage.may_vectorise(site, index)
                if candidate := lay_beside(self.trace, site, occurrence, value, vectorised):
                    if all(leaf.within_few_ulps() for leaf in candidate.leaves):
                        return self._adopt(index, candidate)
                    tried.append(candidate)
        if self.handing is None:
            return None
        for position, candidate in enumerate(tried):
            # Where most digits are lost, only a partner can be taken for the same value.
            worst = self.handing if position < own else Excuse.BUILT_UP
            if self.excuses.excuse(candidate, worst) <= worst:
                return self._adopt(index, candidate)
        if own:
            self.excuses.note_miss(tried[0])
        return None

    def _partners_places(self, index: int) -> Iterator[tuple[int, int]]:
        """Where each partner stands: next in turn, next in time, or in step with this site."""
        repeats = []
        for site in self.partners[index]:
            times, cursor = self.trace.times[site], self.cursors[site]
            for occurrence in dict.fromkeys(
                (cursor, bisect_right(times, self.now), self.seen[index] - 1, cursor - 1)
            ):
                if 0 <= occurrence < len(times):
                    if self.matched[times[occurrence]]:
                        repeats.append((site, occurrence))
                    else:
                        yield site, occurrence
        if index not in self.stage.twins.sole.values():
            yield from repeats

    def _other_places(self, index: int, value: Any) -> Iterator[tuple[int, int]]:
        array = _numeric_array(value)
        distinctive = array is not None and is_distinctive(array)
        if array is not None and distinctive:
            times = sorted(self.stage.lookup.near(array, self.now), key=self.matched.__getitem__)
        elif self.stage.twins.named[index]:
            return
        else:
            around = (
                self.now + step
                for step in sorted(_NEIGHBOURS, key=lambda n: abs(n - 3) + 9 * (n < 1))
            )
            times = [t for t in around if 0 <= t < len(self.matched) and not self.matched[t]]
            times = self.stage.lookup.among(times, array)
            times = [t for t in times if self.trace.order[t] not in self.stage.twins.sole]
        for time in times:
            site = int(self.trace.order[time])
            if (
                self.trace.sites[site].kind not in MARKERS
                or self.stage.port[index].kind is Kind.LOOP
            ):
                yield site, bisect_left(self.trace.times[site], time)
        if array is not None and array.size > 1 and distinctive:
            yield from self.stage.lookup.runs(array, self.cursors)

    def _adopt(self, index: int, candidate: Candidate) -> Candidate:
        partners = self.partners[index]
        is_new = not self.matched[self.trace.times[candidate.site][candidate.occurrence]]
        if candidate.site not in partners and (is_new or not partners):
            partners[_MOST_PARTNERS - 1 :] = []
            # A match by name keeps its place: values can be equal by chance.
            partners.insert(len(partners) if self.stage.twins.named[index] else 0, candidate.site)
        return candidate

    def _hand_over(self, found: Candidate, value: Any) -> Any:
        """Keep the value's identity, type and shape: changing those could mend a real fault."""
        ulps = max(map(_ulps, found.leaves), default=0.0)
        self.largest_ulps = max(self.largest_ulps, ulps)
        expected = found.expected
        if not ulps or not isinstance(expected, np.ndarray) or expected.dtype.kind not in "fc":
            return value
        if not isinstance(value, float | complex | np.inexact | np.ndarray):
            return value
        if not np.can_cast(expected.dtype, np.result_type(value)) or np.result_type(
            value
        ) == np.dtype(object):
            return value
        if not isinstance(value, np.ndarray):
            return type(value)(expected.item())
        if value.flags.writeable:
            self.overwrite(
                value, (expected.T if found.transposed else expected).reshape(value.shape)
            )
        return value


def _ulps(leaf: Leaf) -> float:
    """Past a few, in ulps of the largest element: a transform's tiny ones hold only noise."""
    ulps = leaf.ulps()
    if ulps <= FEW_ULPS or not leaf.ulp.any():
        return ulps
    return max(FEW_ULPS, float(leaf.gaps.max() / leaf.ulp.max()))


def bits_of(value: Any) -> object:
    """Something that is quick to compare, and equal only for equal doubles of one shape."""
    if type(value) is np.ndarray and value.dtype == _DOUBLE:
        if value.size == 1:
            return value.item()
        return value.shape if value.ndim > 1 else (1, value.size), value.tobytes()
    if isinstance(value, float):
        return float(value)  # numpy's own would broadcast when compared
    return value if isinstance(value, int) else object()


def snapshot(value: Any) -> Any:
    try:
        return copy.deepcopy(value)
    except Exception:  # an open file, a generator: not to be changed by the port either
        return value


def _is_numeric(value: Any) -> bool:
    if isinstance(value, np.ndarray | np.generic):
        return value.dtype.kind in "iufc"
    return isinstance(value, int | float | complex)


def _numeric_array(value: Any) -> np.ndarray | None:
    if isinstance(value, list | tuple) and all(isinstance(item, float | int) for item in value):
        value = np.array(value)
    array = (
        np.asarray(value)
        if _is_numeric(value) or getattr(value, "dtype", None) == np.dtype(bool)
        else None
    )
    return array if array is not None and array.size and array.dtype.kind in "biufc" else None
