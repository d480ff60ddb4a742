"""Write a value as Python source that gives it back exactly, with only `np` in scope."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from pyport.crosscheck.values import is_sparse


def as_python(value: Any) -> str:
    if isinstance(value, np.ndarray):
        return _array(value)
    if isinstance(value, np.generic) and not isinstance(value, str):
        return f"np.{value.dtype.name}({as_python(value.item())})"
    if isinstance(value, float) and not math.isfinite(value):
        return str(value).replace("nan", "np.nan").replace("inf", "np.inf")
    if isinstance(value, complex):
        return f"complex({as_python(value.real)}, {as_python(value.imag)})"
    if isinstance(value, list):
        return f"[{', '.join(map(as_python, value))}]"
    if isinstance(value, tuple):
        return f"({''.join(f'{as_python(item)}, ' for item in value).rstrip()})"
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{as_python(k)}: {as_python(v)}' for k, v in value.items())}}}"
    if isinstance(value, str) and "'" not in value and '"' not in value:
        return f'"{str(value)!r}"'.replace("'", "")  # double quotes keep the shell's quoting plain
    if is_sparse(value):
        return f'__import__("scipy").sparse.{type(value).__name__}({_array(value.toarray())})'
    return repr(value)


def _array(array: np.ndarray) -> str:
    if array.dtype == object:
        return f"np.fromiter({as_python(list(array.flat))}, object).reshape({array.shape})"
    is_default = array.size and array.dtype.name in ("float64", "int64", "bool", "complex128")
    dtype = array.dtype.descr if array.dtype.names else str(array.dtype)
    source = as_python(array.tolist()) + ("" if is_default else f", {as_python(dtype)}")
    return f"np.array({source})" + ("" if array.size else f".reshape({array.shape})")
