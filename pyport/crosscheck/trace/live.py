"""Have Octave record a trace, and measure its noise."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from pyport.crosscheck.call import LiveCall
from pyport.crosscheck.compare import Leaf, Unlike, align, identical
from pyport.crosscheck.errors import NoTrace, OctaveError
from pyport.crosscheck.octave.session import Probing, Reply
from pyport.crosscheck.trace.allowance import AMPLITUDE
from pyport.crosscheck.trace.matlab_probes import Probed, add_probes
from pyport.crosscheck.trace.recording import (
    Noise,
    Spread,
    Trace,
    from_exponents,
    to_exponents,
    unpack_values,
)
from pyport.crosscheck.trace.sites import SAMPLES
from pyport.crosscheck.values import Value

_SEEDS = (0.7548776662, 1.3247179572, 2.4142135624, 0.5698402910, 1.6180339887, 2.7182818285)
_WRITES_FILES = frozenset("audiowrite csvwrite dlmwrite fopen imwrite save".split())
_LONG_TRACE = 5000  # events; past this, half of the seeds are used
_OUTWARDS = -1  # the seed that moves every value the same way
_OUTWARDS_WEIGHT = 1 / 16  # which is the worst case by far, and so counts for less


def record_trace(
    call: LiveCall, outputs: dict[str, Value], notes: list[str], sampling: bool
) -> Trace:
    probed = add_probes(call.source, jitter=False, sampling=sampling)
    reply = _run(call, probed, [(0, False)])
    (recorded,) = reply.traces
    if recorded["failure"] == "limit":
        raise NoTrace(f"the trace is over its limit of {call.trace_megabytes:g} MB (`trace_limit`)")
    if recorded["failure"]:
        raise NoTrace(f"with probes, the .m code {recorded['failure']}")
    if not identical(outputs, call.outputs(reply)):
        raise NoTrace("the .m code gave other outputs when it ran again, with probes")
    notes += {f"Not followed: {reason}." for reason in probed.untraced} - set(notes)
    order = recorded["order"].ravel() - 1
    values = unpack_values(recorded["values"])
    measure = partial(_measure, call, sampling, outputs, values, len(order))
    return Trace(probed.sites, probed.function_outputs, order, values, measure)


def _run(
    call: LiveCall, probed: Probed, passes: list[tuple[float, bool]], horizon: float = np.inf
) -> Reply:
    settings = {
        "passes": passes,
        "horizon": horizon,
        "sites": len(probed.sites),
        "byte_limit": call.trace_megabytes * 1e6,
        "samples": SAMPLES,
        "amplitude": AMPLITUDE,
    }
    try:
        return call.run(len(passes), Probing(probed.entry, probed.functions, settings))
    except OctaveError as error:
        raise NoTrace(f"with probes, {error}") from None


def _measure(
    call: LiveCall,
    sampling: bool,
    outputs: dict[str, Value],
    values: list[np.ndarray | list[Value]],
    events: int,
    accumulate: bool,
    horizon: int,
) -> Spread:
    seeds = [*_SEEDS[: 3 if events > _LONG_TRACE else None], *([_OUTWARDS] * accumulate)]
    first = [] if accumulate else [(0.0, False)]  # the values to hand back
    passes = first + [(seed, not accumulate) for seed in seeds]
    reply = _run(
        call,
        add_probes(call.source, jitter=True, sampling=sampling),
        passes,
        # With errors added, a loop that runs until nothing changes may never end.
        horizon if horizon < events else 3 * events + 1000,
    )
    if call.source.words & _WRITES_FILES:
        call.run()  # so that the files it leaves hold no jitter
    failures = [trace["failure"] for trace in reply.traces[len(first) :]]
    failed = all(failure and "the recording has ended" not in failure for failure in failures)
    if failed and not accumulate:  # no noise would make all rounding look like a fault
        raise NoTrace(f"with rounding errors added, the .m code {failures[0]}")
    sites: Noise = [_no_noise(exact) for exact in values]
    spread = Spread(sites, {name: _moved(value, value) for name, value in outputs.items()}, horizon)
    for index, seed in enumerate(seeds, len(first)):
        weight = (_OUTWARDS_WEIGHT if seed == _OUTWARDS else 1) / AMPLITUDE
        jittered = unpack_values(reply.traces[index]["values"])
        for noise, exact, moved in zip(sites, values, jittered, strict=True):
            for so_far, gaps in _site_gaps(noise, exact, moved):
                _raise_to(so_far, weight * gaps)
        if accumulate and not reply.traces[index]["failure"]:
            for name, value in call.outputs(reply, index).items():
                if name in outputs:
                    _raise_to(spread.outputs[name], weight * _moved(outputs[name], value))
    return replace(spread, outputs={}) if accumulate and all(failures) else spread


def _raise_to(noise: np.ndarray, gaps: np.ndarray) -> None:
    # Rounded as a recorded case will hold it, so that a replay judges alike.
    np.maximum(noise, from_exponents(to_exponents(gaps)), out=noise)


def _no_noise(exact: np.ndarray | list[Value]) -> np.ndarray | list[np.ndarray]:
    if isinstance(exact, list):
        return [_moved(value, value) for value in exact]
    return np.zeros((len(exact), exact[0].size * (1 + (exact.dtype.kind == "c"))))


def _site_gaps(
    noise: Value, exact: np.ndarray | list[Value], moved: np.ndarray | list[Value]
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Views of `noise`, each with what a jittered run adds to it."""
    if isinstance(exact, np.ndarray) and isinstance(moved, np.ndarray):
        if exact.shape[1:] == moved.shape[1:]:
            count = min(len(exact), len(moved))
            gaps = Leaf("", exact[:count], moved[:count]).gaps
            by_part = gaps.reshape(-1, count, exact[0].size)
            yield noise[:count], np.concatenate(by_part, axis=1)
    else:
        yield from zip(noise, map(_moved, exact, moved), strict=False)


def _moved(exact: Value, jittered: Value) -> np.ndarray:
    try:
        leaves = align(exact, jittered)
    except Unlike:
        if exact is jittered:  # it holds a function handle
            return np.zeros(0)
        return _moved(exact, exact)
    return np.concatenate([np.zeros(0), *(leaf.gaps for leaf in leaves)])
