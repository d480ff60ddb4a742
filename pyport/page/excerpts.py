"""A value in a few characters: all of a small array, or a window on a large one."""

from types import ModuleType
from typing import Any, NamedTuple

import numpy as np

from pyport.crosscheck.compare import Leaf, Unlike, align
from pyport.crosscheck.difference import outline
from pyport.crosscheck.values import Value

_ROWS, _COLUMNS = 4, 4


class Excerpt(NamedTuple):
    caption: str  # what part of the value this is, or a description where there are no numbers
    numbers: str = ""  # in full, as "1 2;3 4"


def excerpts(expected: Value, actual: object) -> tuple[Excerpt, Excerpt, float | None]:
    """The same part of both, where they are furthest apart, and that distance in ulps.

    The distance is None if they differ in class, size or text.
    """
    try:
        leaves = align(expected, actual)
    except Unlike as unlike:
        ours, theirs = unlike.expected, unlike.actual
        return excerpt(ours, unlike.path), excerpt(theirs, unlike.path), None
    if not leaves:
        return Excerpt(_describe(expected)), Excerpt(_describe(actual)), 0.0
    distances = [0.0 if leaf.same_bits else leaf.ulps() for leaf in leaves]
    ulps = max(distances)
    leaf = leaves[distances.index(ulps)]
    centre = _worst_element(leaf) if ulps else 0
    path = "stored entries" if leaf.positions else leaf.path
    shown = _window(leaf.expected, path, centre)
    return shown, shown if leaf.same_bits else _window(leaf.actual, path, centre), ulps


def excerpt(value: Any, path: str = "") -> Excerpt:
    """One value by itself."""
    if type(value) is np.ndarray and value.dtype.kind in "biufc":
        window = _window(value, path, 0)
        return (
            window if window.caption or value.size == 1 else window._replace(caption=outline(value))
        )
    return Excerpt(f"{path} {_describe(value)}".strip())


def _describe(value: object) -> str:
    """A function's or a module's own description would hold an address or a path."""
    is_code = callable(value) or isinstance(value, ModuleType)
    return type(value).__name__ if is_code else outline(value)


@np.errstate(all="ignore")
def _worst_element(leaf: Leaf) -> int:
    ulps = np.where(leaf.gaps > 0, leaf.gaps / leaf.ulp, 0)
    return int(np.argmax(ulps)) % leaf.expected.size  # imaginary parts follow the real ones


def _window(array: np.ndarray, path: str, centre: int) -> Excerpt:
    """The elements around the one at flat position `centre`."""
    array, where = np.atleast_2d(array), ""
    if not array.size:
        return Excerpt(f"{path} empty, {outline(array)}".strip())
    if array.ndim > 2 or array.shape[0] > _ROWS or array.shape[1] > _COLUMNS:
        row, column, *pages = map(int, np.unravel_index(centre, array.shape))
        spans = _span(row, _ROWS, array.shape[0]), _span(column, _COLUMNS, array.shape[1])
        indices = [f"{span.start + 1}:{span.stop}" if span.stop > 1 else "1" for span in spans]
        indices += [str(page + 1) for page in pages]
        where = f"({', '.join(indices)}) of {'x'.join(map(str, array.shape))}"
        part: tuple[slice | int, ...] = (*spans, *pages)
        array = array[part]
    numbers = ";".join(" ".join(map(_number, row)) for row in array.tolist())
    return Excerpt(path + where, numbers)


def _span(centre: int, most: int, length: int) -> slice:
    first = max(0, min(centre - 1, length - most))
    return slice(first, min(first + most, length))


def _number(number: complex) -> str:
    return str(number).strip("()").removesuffix(".0")
