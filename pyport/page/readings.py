"""What Octave and Python each computed at a line, pass by pass."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from typing import NamedTuple

import numpy as np

from pyport.crosscheck.trace.lockstep import TRANSPOSED, Lockstep
from pyport.crosscheck.trace.sites import MARKERS, Kind, Site
from pyport.crosscheck.values import Value
from pyport.page.excerpts import Excerpt, excerpt, excerpts
from pyport.page.passes import Passes

_OVERHEAD = 20  # bytes that a reading takes in the page, besides its values


class State(IntEnum):
    """As the lockstep run judged it. page.js names these in the same order."""

    AGREES = 0
    DIFFERS = 1
    ALONE = 2  # the port has no value to set beside it


class Reading(NamedTuple):
    run: int  # of its line, from 1
    octave: Excerpt
    python: Excerpt
    ulps: float | None
    state: State


@dataclass(eq=False)
class Track:
    """One variable at one line."""

    index: int  # of its site in the trace
    site: Site
    shape: str
    runs: int
    readings: list[Reading | None]  # one for each pass kept, or one for them all
    port: Site | None = None


def read_tracks(steps: Lockstep, passes: Passes, budget: float) -> tuple[list[int], list[Track]]:
    """The passes that fit in `budget` bytes, at least one, and the tracks through them."""
    trace, shown = steps.trace, _sites_shown(passes)
    spent = 0

    @cache
    def read(index: int, occurrence: int) -> Reading:
        nonlocal spent
        reading = _read(steps, index, occurrence)
        spent += sum(len(text) for side in {reading.octave, reading.python} for text in side)
        return reading

    kept: dict[int, list[Reading | None]] = {}
    for position in passes.by_interest():
        occurrences = [(index, passes.occurrence(index, position)) for index in shown]
        kept[position] = [None if run is None else read(index, run) for index, run in occurrences]
        spent += _OVERHEAD * len(shown)
        if spent > budget:
            break

    positions, tracks = sorted(kept), []
    for column, index in enumerate(shown):
        readings = [kept[position][column] for position in positions]
        if all(reading is readings[0] for reading in readings):
            readings = readings[:1]
        shape = _shape(trace.values[index])
        tracks.append(Track(index, trace.sites[index], shape, len(trace.times[index]), readings))
    return positions, tracks


def _sites_shown(passes: Passes) -> list[int]:
    """After `x(i) = ...`, the part assigned will do, unless only the whole of x shows the fault."""
    sites, times = passes.trace.sites, passes.trace.times
    with_parts = {site.line for site in sites if site.kind is Kind.PART}
    return [
        index
        for index, site in enumerate(sites)
        if times[index] and site.kind not in MARKERS
        if site.kind in (Kind.ASSIGN, Kind.PART, Kind.ARGUMENT)
        or (site.kind is Kind.WHOLE and site.line not in with_parts)
        or (passes.fault and passes.fault[0] == index)
    ]


def _shape(values: np.ndarray | list[Value]) -> str:
    """If it is the same in every run."""
    if len({getattr(value, "shape", ()) for value in values}) > 1 or not hasattr(
        values[0], "shape"
    ):
        return ""
    size = "\N{MULTIPLICATION SIGN}".join(map(str, values[0].shape))
    return f"{size} cell" if values[0].dtype == object else size


def _read(steps: Lockstep, index: int, occurrence: int) -> Reading:
    expected, time = steps.trace.values[index][occurrence], steps.trace.times[index][occurrence]
    if not steps.kept or time not in steps.kept:
        return Reading(occurrence + 1, excerpt(expected), Excerpt(""), None, State.ALONE)
    actual, matched = steps.kept[time][1], steps.matched[time]
    if matched and isinstance(actual, np.ndarray) and isinstance(expected, np.ndarray):
        # The match may be with its transpose, or with a flat slice of a vectorised result.
        actual = actual.T if matched == TRANSPOSED else actual
        actual = actual.reshape(expected.shape) if actual.size == expected.size else actual
    octave, python, ulps = excerpts(expected, actual)
    state = State.AGREES if matched or ulps == 0 else State.DIFFERS
    return Reading(occurrence + 1, octave, python, ulps, state)
