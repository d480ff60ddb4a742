"""The Python form of a value (number, 1-D array, list...), and giving a MATLAB value that form.

A form is plain JSON, so that a recorded case can hold it.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np

from pyport.crosscheck.values import Value, is_sparse

Form = Any

_NUMBERS = {"bool": bool, "int": int, "float": float, "complex": complex}


def form_of(value: Any) -> Form:
    if isinstance(value, np.generic) and value.dtype.kind in "biufc":
        return ["scalar", value.dtype.name]
    if type(value).__name__ in _NUMBERS:
        return [type(value).__name__]
    if isinstance(value, np.ndarray) and value.dtype == object:
        return ["objects", value.ndim, [form_of(item) for item in value.flat]]
    if isinstance(value, np.ndarray) and not value.dtype.names:
        name = "str" if value.dtype.kind == "U" else value.dtype.name
        return ["matrix" if isinstance(value, np.matrix) else "array", name, value.ndim]
    if isinstance(value, list | tuple | range):
        forms = [form_of(item) for item in value]
        alike = all(form == forms[0] for form in forms)
        return ["tuple" if isinstance(value, tuple) else "list", forms[:1] if alike else forms]
    if isinstance(value, Mapping):
        return ["dict", {key: form_of(item) for key, item in value.items()}]
    if is_sparse(value):
        return ["sparse", type(value).__name__, value.dtype.name]
    return None


def usual_form(value: Value) -> Form:
    """For a case that MATLAB saved: 1x1 is a number, a vector is 1-D, a cell vector is a list."""
    if isinstance(value, dict):
        return ["dict", {key: usual_form(item) for key, item in value.items()}]
    if not isinstance(value, np.ndarray) or value.dtype.kind == "U":
        return None
    is_vector = value.ndim == 2 and (1 in value.shape or value.shape == (0, 0))
    if value.dtype.kind in "OV":
        return ["list", [usual_form(_item(item)) for item in value.flat]] if is_vector else None
    if value.size != 1:
        return ["array", value.dtype.name, 1 if is_vector else value.ndim]
    number = value.item()
    if value.dtype.name not in ("float64", "complex128", "bool"):
        return ["scalar", value.dtype.name]
    is_count = isinstance(number, float) and number.is_integer() and abs(number) < 2**53
    return ["int"] if is_count and str(number) != "-0.0" else form_of(number)


def in_form(value: Value, form: Form) -> Any:
    """`value` in `form`, as far as that loses nothing."""
    match form:
        case ["dict", forms] if isinstance(value, dict):
            return {key: in_form(item, forms.get(key)) for key, item in value.items()}
        case ["sparse", name, dtype] if is_sparse(value):
            import scipy.sparse

            kinds = {
                n: k for n, k in vars(scipy.sparse).items() if n.endswith(("_array", "_matrix"))
            }
            return kinds[name](value, dtype=dtype)
        case ["array", "str", ndim]:
            return _with_ndim(np.array(list(value) if isinstance(value, str) else value, str), ndim)
        case _ if not isinstance(value, np.ndarray):
            return value
        case ["list" | "tuple" as kind, forms]:
            nested = (
                value.dtype.kind not in "OV"
                and bool(forms)
                and (forms[0] or [""])[0] in ("list", "tuple")
            )
            items = list(value) if nested else [_item(item) for item in value.ravel()]
            converted = [
                in_form(item, forms[i % len(forms)] if forms else None)
                for i, item in enumerate(items)
            ]
            return tuple(converted) if kind == "tuple" else converted
        case ["objects", ndim, forms] if len(forms) == value.size:
            objects = np.fromiter(map(in_form, value.flat, forms), object, value.size)
            return _with_ndim(objects.reshape(value.shape), ndim)
        case _ if value.dtype.kind not in "biufc":
            return value
        case ["array", dtype, ndim]:
            return _with_ndim(_cast(value, dtype), ndim)
        case ["matrix", dtype, _]:
            return _cast(value, dtype).view(np.matrix)
        case ["scalar", dtype] if value.size == 1:
            return _cast(value, dtype).flat[0]
        case [name] if value.size == 1:
            return _cast(value, np.dtype(_NUMBERS[name]).name).item()
        case ["scalar", _] | [_]:
            return _with_ndim(value, 1)
    return value


def _item(item: Any) -> Value:
    """An element of a cell, struct array or matrix, as a MATLAB value."""
    if isinstance(item, np.void):
        return {name: item[name] for name in item.dtype.names or ()}
    return np.array([[item]]) if isinstance(item, np.generic) else item


def _cast(array: np.ndarray, dtype: str) -> np.ndarray:
    if array.dtype.kind == "c" and np.dtype(dtype).kind != "c":
        return array.copy()
    with np.errstate(all="ignore"):
        cast = array.astype(dtype, order="C")
    return cast if np.array_equal(cast, array, equal_nan=True) else array.copy()


def _with_ndim(array: np.ndarray, ndim: int) -> np.ndarray:
    if ndim == 0 and array.size == 1:
        return array.reshape(())
    if ndim <= 1 and array.size in (0, max(array.shape)):
        return array.ravel()
    return array.reshape(array.shape + (1,) * (ndim - array.ndim))
