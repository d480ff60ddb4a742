"""Judge outputs that differ when the two sides cannot be followed line by line."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from pyport.crosscheck.compare import Unlike, align
from pyport.crosscheck.trace.allowance import AMPLITUDE, Excuse, Gap
from pyport.crosscheck.values import Value

_RUNS = 6
_TOO_CLOSE_TO_BLAME = 1024  # times a few ulps: a long sum in another order can be this far off


def excuse_outputs(
    expected: Mapping[str, Value], actual: Mapping[str, Any], noise: Mapping[str, np.ndarray]
) -> Excuse:
    """The worst excuse among the outputs, given how far rounding is known to move each."""
    try:
        gaps = {name: Gap(align(value, actual.get(name))) for name, value in expected.items()}
    except Unlike:
        return Excuse.NONE
    if not noise:  # it could not be measured, so a small gap can be neither passed nor blamed
        is_small = all((gap.gaps <= gap.half_digits).all() for gap in gaps.values())
        return Excuse.UNSTABLE if is_small else Excuse.NONE
    return max(gap.excuse_built_up(noise.get(name, np.zeros(0))) for name, gap in gaps.items())


def excuse_by_conditioning(
    expected: Mapping[str, Value],
    actual: Mapping[str, Any],
    args: Sequence[object],
    run: Callable[[Sequence[object]], Mapping[str, Any]],
) -> Excuse:
    """For a reference whose noise is unknown: see how the port's outputs move with its inputs.

    That could be the port's own instability, so it never earns a pass; it only holds back blame.
    """
    try:
        leaves = {name: align(value, actual.get(name)) for name, value in expected.items()}
        gaps = {name: Gap(found) for name, found in leaves.items()}
        moved = {name: np.zeros(gap.where.shape) for name, gap in gaps.items()}
        generator = np.random.default_rng(0)
        for _ in range(_RUNS):
            outputs = run(_nudged(list(args), generator))
            for name in outputs.keys() & expected.keys():
                pairs = zip(leaves[name], align(expected[name], outputs[name]), strict=True)
                with np.errstate(invalid="ignore"):
                    steps = [np.abs(before.gaps - after.gaps) for before, after in pairs]
                moved[name] = np.fmax(
                    moved[name], np.concatenate([np.zeros(0), *steps]) / AMPLITUDE
                )
    except Unlike:
        return Excuse.NONE
    terms = max([_TOO_CLOSE_TO_BLAME, *(arg.size for arg in args if isinstance(arg, np.ndarray))])
    for name, gap in gaps.items():
        is_tiny = (gap.gaps <= terms * gap.few_ulps).all()
        if not is_tiny and gap.excuse_built_up(moved[name]) is Excuse.NONE:
            return Excuse.NONE
    return Excuse.UNSTABLE


def _nudged(value: Any, generator: np.random.Generator) -> Any:
    if isinstance(value, dict):
        return {key: _nudged(item, generator) for key, item in value.items()}
    if isinstance(value, list):
        return [_nudged(item, generator) for item in value]
    is_array = isinstance(value, np.ndarray) and value.dtype.kind in "fc"
    if not (is_array or (isinstance(value, float) and not value.is_integer())):
        return value
    step = (
        AMPLITUDE * np.finfo(np.result_type(value)).eps * generator.uniform(-1, 1, np.shape(value))
    )
    halves = value * 1024 == np.round(value * 1024)  # exact, and perhaps on the edge of a jump
    return (value * (1 + step * ~halves)).astype(np.result_type(value))
