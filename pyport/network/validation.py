"""Checks on what a caller hands to `fit` and `predict`. The ports themselves trust their input."""

from collections.abc import Collection
from numbers import Integral, Real

import numpy as np
from numpy.typing import ArrayLike

OUTPUT_RANGES = {"sigmoid": (0, 1), "tanh": (-1, 1), "linear": (-np.inf, np.inf)}
HIDDEN_ACTIVATIONS = ("sigmoid", "tanh")
RULES = ("gradient", "listing")
LARGEST = 1e300  # leaves room for the differences that standardising takes


def as_table(name: str, values: ArrayLike) -> np.ndarray:
    """Finite doubles with a row per sample. A flat sequence is one column."""
    try:
        table = np.asarray(values)
    except ValueError:
        raise ValueError(f"the rows of {name} differ in length") from None
    if table.dtype.kind not in "biuf":
        raise ValueError(f"{name} must be a dense array of real numbers, not of {table.dtype.name}")
    if table.ndim not in (1, 2) or table.size == 0:
        raise ValueError(f"{name} must be a table with a row per sample, but is {table.shape}")
    table = np.ascontiguousarray(table.reshape(len(table), -1), dtype=float)
    if not -LARGEST <= table.min() <= table.max() <= LARGEST:
        row, column = np.argwhere(~(np.abs(table) <= LARGEST))[0]
        found = "NaN" if np.isnan(table[row, column]) else table[row, column]
        raise ValueError(
            f"{name} holds {found} in row {row + 1}, column {column + 1} (counting from 1);"
            f" every value must be finite and at most {LARGEST:g} in size"
        )
    return table


def check_targets(X: np.ndarray, Y: np.ndarray, output: str) -> None:
    if len(X) != len(Y):
        raise ValueError(
            f"X is {len(X)}x{X.shape[1]} and Y is {len(Y)}x{Y.shape[1]}:"
            " they need the same number of rows, one per sample"
        )
    low, high = OUTPUT_RANGES[output]
    if Y.min() < low or Y.max() > high:
        raise ValueError(
            f"Y runs from {Y.min()} to {Y.max()}, but a {output} output cannot reach outside"
            f" {low} to {high}; choose the linear output for quantities, or give each class"
            " its own column of 0 and 1"
        )


def check_listing_limits(hidden_layers: int, outputs: int, batch_size: int) -> None:
    counts = {"hidden layer": hidden_layers, "output": outputs, "sample per batch": batch_size}
    for thing, count in counts.items():
        if count != 1:
            raise ValueError(f"the listing's rule takes one {thing}, not {count}")


def check_choice(name: str, value: object, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise ValueError(f"{name} must be one of {', '.join(choices)}, not {value!r}")


def check_count(name: str, value: object, least: int = 1) -> None:
    if not isinstance(value, Integral) or int(value) < least:
        raise ValueError(f"{name} must be a whole number, {least} or more, not {value!r}")


def check_number(name: str, value: object, below: float = np.inf, zero: bool = True) -> None:
    if not isinstance(value, Real) or not 0 <= float(value) < below or (value == 0 and not zero):
        least = "0 or more" if zero else "above 0"
        raise ValueError(f"{name} must be a number {least} and below {below}, not {value!r}")
