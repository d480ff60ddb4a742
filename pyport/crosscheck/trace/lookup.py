"""Find the events of a trace that may hold a given value, whatever their name."""

from typing import Any

import numpy as np

from pyport.crosscheck.trace.recording import Trace
from pyport.crosscheck.trace.sites import MARKERS

_NEAR = {False: 1e-7, True: 1e-3}  # a little over half the digits of a double, of a single
_MOST = 6


class Lookup:
    def __init__(self, trace: Trace) -> None:
        sums = np.full(len(trace.order), np.nan)
        self._sizes = np.zeros(len(trace.order), int)
        self._has_single = False
        self._stacks: list[tuple[int, np.ndarray]] = []
        for index, (values, times) in enumerate(zip(trace.values, trace.times, strict=True)):
            if isinstance(values, np.ndarray):
                rows = values.reshape(len(values), -1)
                sums[times], self._sizes[times] = _magnitude(rows), rows.shape[1]
                self._has_single |= values.dtype.char in "fF"
                if len(values) > 1 and trace.sites[index].kind not in MARKERS:
                    self._stacks.append((index, rows[:, 0]))
                continue
            for time, value in zip(times, values, strict=True):
                if isinstance(value, np.ndarray) and value.dtype.kind in "biufc":
                    sums[time], self._sizes[time] = _magnitude(value.ravel()), value.size
        self._sum_at = sums
        self._by_sum = np.argsort(sums, kind="stable")
        self._sums = sums[self._by_sum]

    def near(self, array: np.ndarray, now: int) -> list[int]:
        """The times of events of about this size and magnitude, those closest to `now` first."""
        total, near = _magnitude(array.ravel()), _NEAR[self._has_single]
        low, high = np.searchsorted(self._sums, [total * (1 - near), total * (1 + near)])
        times = self._by_sum[low : max(high, low + 1)]
        times = times[self._sizes[times] == array.size]
        distance = np.where(times > now, times - now, 2 * (now - times) + 1)
        closest: list[int] = times[np.argsort(distance, kind="stable")[:_MOST]].tolist()
        return closest

    def among(self, times: list[int], array: np.ndarray | None) -> list[int]:
        """Those of `times` that may hold `array`; for None, those that hold no numbers."""
        sums = self._sum_at[times]
        fits = (
            np.isnan(sums) | (sums == 0)
            if array is None
            else np.isclose(sums, _magnitude(array.ravel()))
        )
        return [time for time, fit in zip(times, fits, strict=True) if fit]

    def runs(self, array: np.ndarray, cursors: list[int]) -> list[tuple[int, int]]:
        """Sites, with an occurrence, whose passes from there on may make up `array` together."""
        first, near = (
            array.flat[0],
            _NEAR[self._has_single] * _magnitude(array.ravel()) / array.size,
        )
        return [
            (site, cursors[site])
            for site, firsts in self._stacks
            if cursors[site] < len(firsts)
            and abs(float(firsts[cursors[site]].real) - first.real) <= near
        ]


def is_distinctive(array: np.ndarray) -> bool:
    """Equal small whole numbers are everywhere, and show nothing about which is which."""
    finite = array[np.isfinite(array)].astype(complex)
    return bool(
        (finite != finite.round()).any() or (finite.size > 3 and (finite != finite[0]).any())
    )


@np.errstate(all="ignore")
def _magnitude(rows: np.ndarray) -> Any:
    sizes = np.abs(rows).astype(float, copy=False)
    return np.sum(sizes, axis=-1, where=np.isfinite(sizes))
