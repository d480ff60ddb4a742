"""`like`: a Hypothesis strategy for arguments that resemble an example, aimed where ports break."""

import math
import random
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
from hypothesis import strategies as st

from pyport.crosscheck.values import is_sparse

_LONGEST = 12  # faults of kind show on small inputs, which also shrink fast
_LONGEST_KEPT = 10_000  # the example's own length is tried too, as the code may need it
_MOST_PICKED = 48  # elements that are drawn one by one; a larger array repeats them
# Listed from the plainest, towards which Hypothesis shrinks.
_STYLES = ("kept", "grid", "gaps", "grid", "spread", "borrowed", "grid", "spread", "wide", "gaps")
_GRID = (0, 1, -1, 2, 0.5, -0.5, 1.5, 2.5, -1.5, -2.5, 3, -2, 4, 0.25, 5, 10)


def like(*example: object) -> st.SearchStrategy[tuple[Any, ...]]:
    """Tuples of arguments with the example's types, and other values and sizes.

    Lengths that are equal in the example stay equal, as does an int that equals one; ints stay
    ints and positive ones stay positive. Numbers tend to halves, ties, each other, zero,
    negatives and NaN; lengths to one.
    """
    leaves = [leaf for argument in example for leaf in _leaves(argument)]
    lengths = sorted({n for leaf in leaves if _is_array(leaf) for n in np.shape(leaf) if n > 1})
    numbers = [float(x) for leaf in leaves if _is_real(leaf) for x in np.ravel(leaf)[:8]]

    @st.composite
    def arguments(draw: st.DrawFn) -> tuple[Any, ...]:
        # Much code rejects other sizes, or arguments that no longer fit each other.
        reach = draw(st.sampled_from(("sizes", "values", "few values")))
        resized = {
            n: draw(_length(n)) if reach == "sizes" else min(n, _LONGEST_KEPT) for n in lengths
        }
        return tuple(map(_Varier(draw, resized, numbers, reach == "few values").vary, example))

    return arguments()


def _length(own: int) -> st.SearchStrategy[int]:
    plain = st.sampled_from((1, min(own, 3), min(own, _LONGEST_KEPT)))
    return st.integers(1, min(2 * own, _LONGEST)) | plain


class _Varier:
    def __init__(
        self, draw: st.DrawFn, resized: dict[int, int], numbers: list[float], sparing: bool
    ) -> None:
        self.draw, self.resized, self.numbers, self.sparing = draw, resized, numbers, sparing
        # One style for all the arguments makes them meet: a value on a threshold, say.
        self.shared_style = draw(st.sampled_from((None, None, "grid")))

    def vary(self, value: Any) -> Any:
        if isinstance(value, bool | np.bool_):
            return type(value)(self.draw(st.booleans()))
        if isinstance(value, int | np.integer):
            return self._count(value)
        if isinstance(value, float | complex | np.inexact):
            return type(value)(self._fill(np.asarray(value), ()).item())
        if _is_array(value):
            array = np.asarray(value)
            varied = self._fill(array, tuple(self.resized.get(int(n), int(n)) for n in array.shape))
            return (
                type(value)(varied.tolist())
                if isinstance(value, list | tuple)
                else varied.view(type(value))
            )
        if isinstance(value, Mapping):
            return {key: self.vary(item) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return (tuple if isinstance(value, tuple) else list)(map(self.vary, value))
        if is_sparse(value):
            entries = value.tocoo(copy=True)
            entries.data = self._fill(entries.data, entries.data.shape)
            return type(value)(entries)
        return value  # text mostly names an option, and other text would only be rejected

    def _spares(self) -> bool:
        return self.sparing and self.draw(st.sampled_from((True, True, False)))

    def _count(self, count: Any) -> Any:
        if int(count) in self.resized:
            return type(count)(self.resized[int(count)])
        if self._spares():
            return count
        limits = np.iinfo(np.result_type(count))
        high = min(2 * abs(int(count)) + 2, limits.max)
        low = 1 if count > 0 else 0 if count == 0 else max(-high, limits.min)
        return type(count)(
            self.draw(st.integers(low, min(high, 6)) | st.just(int(count)) | st.integers(low, high))
        )

    def _fill(self, example: np.ndarray, shape: tuple[int, ...]) -> np.ndarray:
        size, kind = math.prod(shape), example.dtype.kind
        if not size:
            return np.zeros(shape, example.dtype)
        if kind == "c":
            filled = np.empty(shape, example.dtype)
            filled.real, filled.imag = (
                self._fill(part, shape) for part in (example.real, example.imag)
            )
            return filled
        style = (
            "kept" if self._spares() else self.shared_style or self.draw(st.sampled_from(_STYLES))
        )
        if style == "kept":
            corner = tuple(
                np.arange(new) % old for new, old in zip(shape, example.shape, strict=True)
            )
            return example[np.ix_(*corner)].copy() if shape else example.copy()
        count = min(size, _MOST_PICKED)
        elements = self._floats(example, style) if kind == "f" else _whole(example, style)
        picked = self.draw(st.lists(elements, min_size=count, max_size=count))
        if kind == "f":
            self.numbers = [*picked[:4], *self.numbers]
        if size > count:
            picked += random.Random(count).choices(picked, k=size - count)
        with np.errstate(over="ignore"):
            return np.array(picked, example.dtype).reshape(shape)

    def _floats(self, example: np.ndarray, style: str) -> st.SearchStrategy[float]:
        own = example.ravel()[:_MOST_PICKED].astype(float).tolist()
        scale = max((abs(x) for x in own if math.isfinite(x)), default=0.0) or 1.0
        # Thousandths, not all floats: a denormal beside 1 finds no fault that anyone has.
        spread = st.integers(-2000, 2000).map(lambda n: n * scale / 1000)
        if style == "grid":
            return st.sampled_from(_GRID).map(float)
        if style == "borrowed":
            return st.sampled_from(self.numbers or own)
        if style == "wide":
            return st.builds(lambda x, k: x * 10.0**k, spread, st.integers(-2, 3))
        if style == "gaps":
            return st.sampled_from(own) | st.sampled_from((0.0, math.nan, math.nan))
        return spread


def _whole(example: np.ndarray, style: str) -> st.SearchStrategy[Any]:
    if example.dtype == bool:
        return st.booleans()
    if example.dtype == np.int64:  # Python's own integers: counts, labels or indices
        return st.integers(int(example.min()), int(example.max()))
    limits = np.iinfo(example.dtype)
    edges = st.sampled_from((0, 1, limits.max, limits.min, limits.max - 1))
    return edges | st.integers(limits.min, limits.max) if style != "grid" else st.integers(0, 5)


def _leaves(value: Any) -> Iterator[Any]:
    if isinstance(value, Mapping):
        value = list(value.values())
    elif _is_array(value) or not isinstance(value, list | tuple):
        yield value
        return
    for item in value:
        yield from _leaves(item)


def _is_array(value: Any) -> bool:
    if isinstance(value, list | tuple):
        return bool(value) and {type(item) for item in value} in ({int}, {float})
    return isinstance(value, np.ndarray) and value.dtype.kind in "biufc"


def _is_real(value: Any) -> bool:
    return (_is_array(value) or isinstance(value, int | float)) and np.isrealobj(value)
