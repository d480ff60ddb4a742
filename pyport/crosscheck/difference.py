"""Describe how two values differ: the first element, both numbers, and any pattern."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from pyport.crosscheck.compare import Leaf, Unlike, agree, align, subscript
from pyport.crosscheck.values import Opaque, Value, is_sparse, is_whole

_CLOSE = 1e-9  # a pattern is a hint, and may itself hold only up to rounding


@dataclass(frozen=True)
class Difference:
    element: str  # as MATLAB would index it
    octave: str
    python: str
    extent: str = ""
    pattern: str | None = None


def describe(
    name: str, expected: Value, actual: object, rtol: float = 0.0, atol: float = 0.0
) -> Difference | None:
    """None if they are within a few ulps, or within the tolerance."""
    try:
        leaves = align(expected, actual)
    except Unlike as unlike:
        return _unlike(name + unlike.path, unlike.expected, unlike.actual)
    for leaf in leaves:
        if not leaf.same_bits and (beyond := leaf.beyond(rtol, atol)).any():
            return _first_element(name + leaf.path, leaf, beyond)
    return None


def _unlike(name: str, expected: Value, actual: Any) -> Difference:
    if isinstance(expected, str) and isinstance(actual, str):
        start = next(
            (i for i, (a, b) in enumerate(zip(expected, actual, strict=False)) if a != b),
            min(len(expected), len(actual)),
        )
        part = slice(max(0, start - 30), start + 30)
        where = f"the text differs from character {start + 1}"
        return Difference(name, repr(expected[part]), repr(actual[part]), where)
    if isinstance(expected, dict) and isinstance(actual, dict):
        for field in [field for field in expected if field not in actual][:1]:
            return Difference(f"{name}.{field}", outline(expected[field]), "no such field")
    flipped = isinstance(actual, np.ndarray) and agree(expected, actual.T, _CLOSE)
    return Difference(name, outline(expected), outline(actual), "", "transposed" * flipped or None)


def _first_element(name: str, leaf: Leaf, beyond: np.ndarray) -> Difference:
    wrong = beyond.reshape(-1, *leaf.expected.shape).any(axis=0)
    # Beside a real fault there may be elements that merely round differently: show the fault.
    gaps = leaf.gaps.reshape(-1, *leaf.expected.shape).max(axis=0)
    if (plain := wrong & (gaps > _CLOSE * leaf.largest())).any():
        wrong = plain
    index = np.unravel_index(np.argmax(wrong.ravel("F")), wrong.shape, order="F")
    expected, actual = leaf.expected[index].item(), leaf.actual[index].item()
    if leaf.positions:
        name += f"({','.join(str(axis[index] + 1) for axis in leaf.positions)})"
    elif wrong.size > 1:
        name += f"({subscript(tuple(map(int, index)), wrong.shape)})"
    extent = f"{wrong.sum():,} of {wrong.size:,} elements differ" if wrong.size > 1 else ""
    return Difference(name, repr(expected), repr(actual), extent, _pattern(leaf))


@np.errstate(all="ignore")
def _pattern(leaf: Leaf) -> str | None:
    expected, actual = leaf.expected.astype(complex), leaf.actual.astype(complex)

    def close(a: np.ndarray, b: np.ndarray, rtol: float = _CLOSE) -> bool:
        return a.shape == b.shape and np.allclose(a, b, rtol, 0.0, equal_nan=True)

    if leaf.exact and (leaf.expected.dtype == bool or leaf.largest() > 1 / _CLOSE):
        return None
    if leaf.expected.dtype.char in "dD" and close(expected, actual, 1e-5):
        fits_single = np.array_equal(actual, actual.astype(np.complex64), equal_nan=True)
        return (
            "single precision"
            if fits_single and (np.abs(actual - np.round(actual)) > 0).any()
            else _factor(expected, actual)
        )
    if close(expected, actual.conj()) and expected.imag.any():
        return "conjugated"
    if expected.size > 1 and (close(expected, actual.T) or close(expected, actual.T.conj())):
        return "transposed"
    for step, word in ((1, "lower (0-based?)"), (-1, "higher")):
        if np.array_equal(expected, actual + step):
            return f"shifted by one: every value is 1 {word}"
    for axis in np.flatnonzero(np.array(expected.shape) > 2):
        ours, theirs = np.moveaxis(expected, axis, 0), np.moveaxis(actual, axis, 0)
        if (ours[1:] != ours[1]).any() and (
            close(ours[1:], theirs[:-1]) or close(ours[:-1], theirs[1:])
        ):
            return "shifted by one position"
    return _factor(expected, actual)


def _factor(expected: np.ndarray, actual: np.ndarray) -> str | None:
    counted = (expected != 0) | (actual != 0)
    ratios = actual[counted] / expected[counted]
    if not (ratios.size and np.isfinite(ratios).all() and ratios[0]):
        return None
    if np.abs(ratios - ratios[0]).max() > min(_CLOSE * abs(ratios[0]), abs(ratios[0] - 1) / 100):
        return None
    factor = ratios[0] if abs(ratios[0].imag) > _CLOSE else ratios[0].real
    # Any two numbers have a ratio: alone, only a round one of fractions says something.
    is_round = any(
        abs(f - np.round(f)) < _CLOSE and f.real.round() != 1 for f in (factor, 1 / factor)
    )
    is_telling = ratios.size > 1 or factor == -1 or (is_round and not is_whole(expected))
    shown = f"1 {factor - 1:+.2g}" if abs(factor - 1) < _CLOSE else f"{factor:.12g}"
    return f"constant factor {shown}" if is_telling else None


def outline(value: Any) -> str:
    """A value's size and class, in a few words."""
    if isinstance(value, dict):
        return f"fields {', '.join(map(str, value))}"[:120] if value else "no fields"
    if isinstance(value, Opaque):
        return value.kind
    if isinstance(value, list | tuple):
        return f"{type(value).__name__} of {len(value)}"
    if not (isinstance(value, np.ndarray) or is_sparse(value)):
        return repr(value)[:120]
    size = "x".join(map(str, value.shape)) if value.ndim > 1 else f"1-D, {value.size} of"
    kind = {"O": "cell", "V": "struct", "U": "char"}.get(value.dtype.kind, value.dtype.name)
    return f"{size} {'sparse ' * is_sparse(value)}{kind}"
