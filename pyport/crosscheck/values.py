"""MATLAB's values as Python holds them.

| MATLAB               | Python                                    |
| numeric, logical     | an array of at least two dimensions       |
| char row             | str                                       |
| char matrix          | an array of single characters             |
| sparse               | scipy.sparse.csc_array                    |
| cell                 | an array of objects                       |
| struct, struct array | dict, a structured array of object fields |
"""

import re
import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from pyport.crosscheck import limits
from pyport.crosscheck.errors import CannotCross

Value = Any

_NUMBERS = (bool, int, float, complex, np.number, np.bool_)
_FIELD = re.compile(r"[A-Za-z]\w{0,62}", re.ASCII)


@dataclass(frozen=True)
class Opaque:
    """Stands for something that stayed in Octave, such as a function handle."""

    kind: str


def is_sparse(value: object) -> bool:
    # Whoever made a sparse matrix has imported the module, which is slow to import.
    sparse = sys.modules.get("scipy.sparse")
    return sparse is not None and bool(sparse.issparse(value))


def is_whole(value: Value) -> bool:
    """Does it hold nothing that rounding could have touched: counts, indices, text?"""
    if not isinstance(value, np.ndarray):
        return isinstance(value, str)
    if value.dtype.kind in "fc":
        return bool((value == value.round()).all())
    return not value.dtype.hasobject


def cell(items: list[Value], shape: tuple[int, ...] | None = None) -> np.ndarray:
    return np.fromiter(items, object, len(items)).reshape(shape or (1, len(items)))


def map_inside(convert: Callable[[Value], Value], value: Value) -> Value:
    """A cell or struct with `convert` applied to what it holds; anything else as it is."""
    if isinstance(value, dict):
        return {name: convert(item) for name, item in value.items()}
    if not isinstance(value, np.ndarray):
        return value
    if value.dtype.names:
        records = np.empty(value.shape, [(name, object) for name in value.dtype.names])
        for name in value.dtype.names:
            records[name] = cell([convert(item) for item in value[name].flat], value.shape)
        return records
    if value.dtype == object:
        return cell([convert(item) for item in value.flat], value.shape)
    return value


def matlab_shape(shape: tuple[int, ...]) -> tuple[int, ...]:
    """At least two dimensions, a row if there was one, and no trailing ones past the second."""
    while len(shape) > 2 and shape[-1] == 1:
        shape = shape[:-1]
    return (1, 1, *shape)[-max(len(shape), 2) :]


def to_matlab(value: object, name: str, keep_int64: bool = True, depth: int = 0) -> Value:
    """Any Python value in the form of the table above. `name` is for the error message."""
    if type(value) is np.ndarray and value.dtype == np.float64 and value.ndim <= 2:
        return value if value.ndim == 2 else value.reshape(1, value.size)
    if type(value) is float:
        return np.array([[value]])
    if depth > limits.NESTING:
        raise CannotCross(f"{name} is nested more than {limits.NESTING} deep")

    def inner(item: object) -> Value:
        return to_matlab(item, name, keep_int64, depth + 1)

    if isinstance(value, Opaque):
        return value
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Mapping):
        _check_fields(tuple(value), name)
        return map_inside(inner, dict(value))
    if is_sparse(value):
        from scipy.sparse import csc_array

        matrix: Any = value
        kind = {"b": bool, "c": complex}.get(matrix.dtype.kind, float)
        return csc_array(matrix.reshape(matlab_shape(matrix.shape)), dtype=kind, copy=True)
    if isinstance(value, list | tuple | range):
        if _shape_of_numbers(value) is None:
            return cell([inner(item) for item in value])
        if len(value) == 0:
            return np.zeros((0, 0))
    elif isinstance(value, np.ndarray) and hasattr(value, "mask"):
        raise CannotCross(f"{name} holds a masked array, which Octave lacks: use .filled(np.nan)")
    elif not isinstance(value, (np.ndarray, *_NUMBERS)):
        raise CannotCross(f"{name} holds a {type(value).__name__}, which cannot go to Octave")

    array = np.asarray(value)
    array = array.reshape(matlab_shape(array.shape))
    from_numpy = isinstance(value, np.ndarray | np.generic)
    if array.dtype.names:
        _check_fields(array.dtype.names, name)
        records = map_inside(inner, array)
        return {f: records[f].item() for f in array.dtype.names} if array.size == 1 else records
    if array.dtype == object and from_numpy:
        return map_inside(inner, array)
    if array.dtype.kind == "U":
        return _text(array, name)
    if (array.dtype == np.int64 and not keep_int64) or (
        array.dtype.kind in "iuO" and not from_numpy
    ):
        return _whole_doubles(array, name)
    if array.dtype.kind not in "biu" and array.dtype.char not in "fdFD":
        raise CannotCross(f"{name} holds {array.dtype} values, which cannot go to Octave")
    return array.astype(array.dtype.newbyteorder("="), copy=False)


def _shape_of_numbers(value: object) -> tuple[int, ...] | None:
    """The shape of evenly nested lists of numbers, which are a matrix. Other lists are cells."""
    if not isinstance(value, list | tuple | range):
        return () if isinstance(value, _NUMBERS) else None
    if any(item is value for item in value):
        return None
    shapes = {_shape_of_numbers(item) for item in value} or {()}
    shape = shapes.pop()
    return None if shapes or shape is None else (len(value), *shape)


def _whole_doubles(array: np.ndarray, name: str) -> np.ndarray:
    for number in array[np.abs(array) > 2**53].tolist():
        if abs(number) >= 2**1023 or float(number) != number:
            raise CannotCross(
                f"{name} holds {number}, which no double equals: "
                "pass a numpy int64 and, in a Pair, declare it with int64="
            )
    return array.astype(float)


def _text(array: np.ndarray, name: str) -> Value:
    if array.dtype != "U1":
        return cell(array.ravel().tolist(), array.shape)
    if array.shape == (1, array.size):
        return array.tobytes().decode("utf-32", "surrogatepass")
    if any(char > "\x7f" and not "\udc80" <= char <= "\udcff" for char in array.flat):
        raise CannotCross(f"{name} is a char matrix beyond ASCII, where Octave counts bytes")
    return array


def _check_fields(fields: tuple[object, ...], name: str) -> None:
    for field in fields:
        if not (isinstance(field, str) and _FIELD.fullmatch(field)):
            raise CannotCross(f"{name} has the key {field!r}, which is no MATLAB field name")
