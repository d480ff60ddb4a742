"""`Trace`: every value that the .m code assigned, in order, and how noisy each one is."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from pyport.crosscheck.trace.sites import Site
from pyport.crosscheck.values import Value, cell, matlab_shape

_LEAST_MEASURED = 300

# Per site, a flat array for each occurrence, laid out as the `parts` of that value's leaves.
Noise = list[Sequence[np.ndarray] | np.ndarray]


@dataclass(frozen=True)
class Spread:
    """How far values and outputs moved when Octave ran again with rounding errors added."""

    sites: Noise
    outputs: dict[str, np.ndarray]  # empty if no such run got to its end
    events: int  # how many were measured


@dataclass
class Trace:
    sites: list[Site]
    function_outputs: dict[str, list[str]]  # the entry function first
    order: np.ndarray  # the site of each event
    # Per site: its values stacked along a new first axis if they are alike, or else a list.
    values: list[np.ndarray | list[Value]]
    measure: Callable[[bool, int], Spread]  # as `noise`, for that many events at least
    _measured: dict[bool, Spread] = field(default_factory=dict)

    def noise(self, accumulated: bool, time: int | None = None) -> Spread:
        """Of each statement by itself, or built up since the start; as far as `time`, or all.

        Measuring is slow, and most faults show early.
        """
        events = len(self.order)
        needed = events if time is None else time + 1
        if accumulated not in self._measured or self._measured[accumulated].events < needed:
            ahead = max(_LEAST_MEASURED, 8 * needed)
            self._measured[accumulated] = self.measure(accumulated, min(ahead, events))
        return self._measured[accumulated]

    @cached_property
    def times(self) -> list[list[int]]:
        """Per site, the positions of its events in `order`."""
        return [times.tolist() for times in times_by_site(self.order, len(self.sites))]

    @property
    def entry(self) -> str:
        return next(iter(self.function_outputs))


def times_by_site(order: np.ndarray, sites: int) -> list[np.ndarray]:
    ends = np.cumsum(np.bincount(order, minlength=sites))
    return np.split(np.argsort(order, kind="stable"), ends[:-1]) if sites else []


def unpack_values(packed: np.ndarray) -> list[np.ndarray | list[Value]]:
    """From the cell that pyport_probe.m makes, and that a recorded case holds."""
    return [
        np.ascontiguousarray(np.moveaxis(np.atleast_3d(item), 2, 0))
        if item.dtype != object
        else item.ravel().tolist()
        for item in packed.flat
    ]


def pack_values(values: Sequence[np.ndarray | Sequence[Value]]) -> np.ndarray:
    return cell(
        [
            np.moveaxis(item, 0, 2).reshape(matlab_shape((*item.shape[1:], len(item))))
            if isinstance(item, np.ndarray)
            else cell(list(item))
            for item in values
        ]
    )


def to_exponents(noise: np.ndarray) -> np.ndarray:
    """Noise is a rough figure, and is kept to the nearest power of two: it then stores small."""
    with np.errstate(divide="ignore"):
        exponents: np.ndarray = np.clip(np.round(np.log2(noise)), -2000, 2000)
    return exponents.astype(np.int16)


def from_exponents(exponents: np.ndarray) -> np.ndarray:
    with np.errstate(over="ignore", under="ignore"):
        noise: np.ndarray = np.ldexp(1.0, exponents)
    return noise
