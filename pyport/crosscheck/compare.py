"""Set a port's value beside Octave's, element by element. Nothing broadcasts."""

import dataclasses
import numbers
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from types import SimpleNamespace
from typing import Any

import numpy as np

from pyport.crosscheck.values import Opaque, Value, is_sparse, is_whole, matlab_shape

# Maths libraries promise their functions to within 1 to 4 ulps. See docs/verdicts.md.
FEW_ULPS = 4


class Unlike(Exception):
    """Two values cannot be laid side by side: their class, size, fields or text differ."""

    def __init__(self, path: str, expected: Value, actual: object) -> None:
        self.path, self.expected, self.actual = path, expected, actual


@dataclass
class Leaf:
    """Two arrays of one shape, at `path` inside the values compared."""

    path: str
    expected: np.ndarray
    actual: np.ndarray
    positions: tuple[np.ndarray, ...] | None = None  # of a sparse matrix's entries

    @cached_property
    def same_bits(self) -> bool:
        if self.expected.dtype != self.actual.dtype:
            zeros_alike = self.exact or np.array_equal(
                np.signbit(self.expected.real) & (self.expected == 0),
                np.signbit(self.actual.real) & (self.actual == 0),
            )
            return zeros_alike and not self.gaps.any()
        return self.expected.tobytes() == self.actual.tobytes() or (
            not self.exact and _unsigned_nan(self.expected) == _unsigned_nan(self.actual)
        )

    @property
    def exact(self) -> bool:
        """Integers and logicals have no rounding."""
        return self.expected.dtype.kind not in "fc"

    @cached_property
    def parts(self) -> np.ndarray:
        """Octave's numbers, flat, real parts before imaginary ones: each counts by itself."""
        return _split(self.expected) if self.expected.dtype.kind == "c" else self.expected.ravel()

    @cached_property
    @np.errstate(all="ignore")
    def gaps(self) -> np.ndarray:
        """How far the port is from each of `parts`; infinite where no distance applies."""
        expected, actual = self.parts, self.actual.ravel()
        if self.exact:
            if expected.itemsize == 8 and expected.dtype != actual.dtype:  # beyond a double
                expected, actual = expected.astype(object), actual.astype(object)
            return np.where(expected == actual, 0.0, np.inf)
        if self.expected.dtype.kind == "c":
            actual = _split(actual)
        gaps: np.ndarray = np.abs(expected.astype(float, copy=False) - actual)
        if (odd := np.isnan(gaps)).any():
            alike = (expected == actual) | (np.isnan(expected) & np.isnan(actual))
            gaps[odd] = np.where(alike[odd], 0.0, np.inf)
        return gaps

    @cached_property
    @np.errstate(all="ignore")
    def ulp(self) -> np.ndarray:
        """The spacing of Octave's class at each of `parts`."""
        if self.exact:
            return np.zeros(self.parts.shape)
        spacing = np.spacing(np.abs(self.parts))
        return np.where(spacing < np.inf, spacing, 0).astype(float, copy=False)

    @np.errstate(all="ignore")
    def ulps(self) -> float:
        apart = self.gaps > 0
        return float((self.gaps[apart] / self.ulp[apart]).max(initial=0.0))

    def holds_counts(self) -> bool:
        """Whole numbers on both sides, small enough that no rounding made them differ."""
        return is_whole(self.expected) and is_whole(self.actual) and self.ulp.max(initial=0.0) < 1

    def largest(self) -> float:
        sizes = np.abs(self.parts, dtype=float)
        return float(np.max(sizes, initial=0.0, where=np.isfinite(sizes)))

    def starts_far_off(self, scale: float = 0.0) -> bool:
        """Too far even for a single: a quick test for the many unrelated values of a lockstep."""
        if not self.expected.size:
            return False
        first, other = self.expected.item(0).real, self.actual.item(0).real
        return bool(abs(first - other) > 1e-3 * max(abs(first), scale) + 1e-37)

    def within_few_ulps(self) -> bool:
        return not (self.starts_far_off() or self.beyond().any())

    def beyond(self, rtol: float = 0.0, atol: float = 0.0) -> np.ndarray:
        """Which of `parts` are over a few ulps, and over a stated tolerance, from the port's."""
        allowed = FEW_ULPS * self.ulp
        if (rtol or atol) and not self.exact:
            sizes = np.nan_to_num(np.abs(self.expected), posinf=0.0).ravel()
            allowed = np.maximum(allowed, np.resize(atol + rtol * sizes, allowed.shape))
        beyond: np.ndarray = self.gaps > allowed
        return beyond


def _split(array: np.ndarray) -> np.ndarray:
    return np.concatenate([array.real.ravel(), array.imag.ravel()])


def _unsigned_nan(array: np.ndarray) -> bytes:
    parts = _split(array) if array.dtype.kind == "c" else array
    return np.where(np.isnan(parts), np.nan, parts).tobytes()


def agree(expected: Value, actual: object, rtol: float = 0.0, atol: float = 0.0) -> bool:
    """Is every element within a few ulps, or within a stated tolerance?"""
    try:
        leaves = align(expected, actual)
    except Unlike:
        return False
    return all(leaf.same_bits or not leaf.beyond(rtol, atol).any() for leaf in leaves)


def identical(expected: Value, actual: object) -> bool:
    try:
        return all(leaf.same_bits for leaf in align(expected, actual))
    except Unlike:
        return False


def align(expected: Value, actual: object) -> list[Leaf]:
    """Every array of numbers in `expected` with its counterpart in `actual`, or `Unlike`."""
    return list(_leaves(expected, actual, ""))


def _leaves(expected: Value, actual: Any, path: str) -> Iterator[Leaf]:
    if isinstance(expected, np.ndarray) and expected.dtype.kind in "biufc":
        yield Leaf(path, expected, _shaped(expected, _numbers(expected, actual, path), path))
    elif isinstance(expected, dict):
        fields = _fields(actual)
        if fields is None or fields.keys() != expected.keys():
            raise Unlike(path, expected, actual)
        for name, item in expected.items():
            yield from _leaves(item, fields[name], f"{path}.{name}")
    elif is_sparse(expected):
        yield _sparse_leaf(expected, actual, path)
    elif isinstance(expected, Opaque):
        raise Unlike(path, expected, actual)
    elif isinstance(expected, str) or expected.dtype.kind == "U":
        if _lines(expected) != _lines(actual):
            raise Unlike(path, expected, actual)
    else:
        items = _shaped(expected, _items(expected, actual, path), path)
        brackets = "({})" if expected.dtype.names else "{{{}}}"
        for index, item in np.ndenumerate(expected):
            inner = path + brackets.format(subscript(index, expected.shape))
            yield from _leaves(_fields(item) if expected.dtype.names else item, items[index], inner)


def subscript(index: tuple[int, ...], shape: tuple[int, ...]) -> str:
    """An element's index as MATLAB writes it."""
    if len(shape) == 2 and 1 in shape:
        return str(max(index) + 1)
    return ",".join(str(i + 1) for i in index)


def _shaped(expected: np.ndarray, actual: np.ndarray, path: str) -> np.ndarray:
    if actual.ndim < 2:
        fits = actual.size == expected.size and actual.size in (0, max(expected.shape))
    else:
        fits = matlab_shape(actual.shape) == expected.shape
    if not fits:
        raise Unlike(path, expected, actual)
    return actual.reshape(expected.shape)


def _numbers(expected: Value, actual: Any, path: str) -> np.ndarray:
    if type(actual) is not np.ndarray:
        if is_sparse(actual):
            actual = actual.toarray()
        elif isinstance(actual, np.ndarray) and np.ma.is_masked(actual):
            actual = np.where(np.ma.getmaskarray(actual), np.nan, np.asarray(actual))
    try:
        array = np.asarray(actual)
        if array.dtype == object and all(isinstance(x, numbers.Number) for x in array.flat):
            array = array.astype(complex if any(x.imag for x in array.flat) else float)
    except (ValueError, TypeError, OverflowError):  # ragged lists, integers beyond any double
        raise Unlike(path, expected, actual) from None
    if array.dtype.kind not in "biufc":
        raise Unlike(path, expected, actual)
    return array


def _sparse_leaf(expected: Any, actual: Any, path: str) -> Leaf:
    """Octave's entries, then the largest of those that only the port has."""
    from scipy.sparse import csc_array

    if not is_sparse(actual):
        actual = _numbers(expected, actual, path)
    if actual.ndim < 2 and sorted(expected.shape) == sorted((1, int(np.prod(actual.shape)))):
        actual = actual.reshape(expected.shape)
    if actual.shape != expected.shape:
        raise Unlike(path, expected, actual)
    ours, theirs = expected.tocoo(), csc_array(actual).tocoo()
    theirs.sum_duplicates()
    keys = [np.ravel_multi_index(entries.coords, expected.shape) for entries in (ours, theirs)]
    _, in_ours, in_theirs = np.intersect1d(
        keys[0], keys[1], assume_unique=True, return_indices=True
    )
    values, where = np.zeros(ours.nnz + 1, theirs.dtype), np.append(keys[0], 0)
    values[in_ours] = theirs.data[in_theirs]
    extra = np.delete(np.arange(theirs.nnz), in_theirs)
    if extra.size:
        worst = extra[np.argmax(np.abs(theirs.data[extra]))]
        values[-1], where[-1] = theirs.data[worst], keys[1][worst]
    entries = np.append(ours.data, np.zeros(1, ours.dtype))
    return Leaf(path, entries, values, np.unravel_index(where, expected.shape))


def _fields(value: Any) -> Mapping[str, object] | None:
    if isinstance(value, list) and len(value) == 1:  # a struct array of one
        value = value[0]
    if isinstance(value, Mapping):
        return value
    if isinstance(value, np.void | np.ndarray) and value.dtype.names and value.size == 1:
        return {name: value.reshape(-1)[0][name] for name in value.dtype.names}
    if dataclasses.is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, SimpleNamespace):
        return vars(value)
    return value._asdict() if isinstance(value, tuple) and hasattr(value, "_asdict") else None


def _items(expected: np.ndarray, actual: Any, path: str) -> np.ndarray:
    """The port's counterpart of a cell or struct array, as an array."""
    if isinstance(actual, np.ndarray) and (actual.dtype.kind in "OUV" or not actual.size):
        return actual
    if not isinstance(actual, list | tuple):
        raise Unlike(path, expected, actual)
    shape = [len(actual)]
    if sum(length > 1 for length in expected.shape) > 1 and expected.size:  # a list of rows
        for length in expected.shape[1:]:
            if not all(isinstance(row, list | tuple) and len(row) == length for row in actual):
                raise Unlike(path, expected, actual)
            actual = [item for row in actual for item in row]
            shape.append(length)
    return np.fromiter(actual, object, len(actual)).reshape(shape)


def _lines(text: object) -> list[str] | None:
    if isinstance(text, np.ndarray) and text.dtype.kind == "U":
        return ["".join(row) for row in np.atleast_1d(text)] if text.size else [""]
    if isinstance(text, list | tuple) and len(text) > 1 and all(isinstance(t, str) for t in text):
        return list(text)
    return [text] if isinstance(text, str) else None
