"""What `fit` returns."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pyport.network.apply_model import apply_model
from pyport.network.validation import as_table


@dataclass(frozen=True, eq=False)
class Model:
    """A trained network, and how its training went."""

    parameters: dict[str, Any] = field(repr=False)  # the struct that apply_model takes
    errors: np.ndarray = field(repr=False)  # the SSE at epoch 0, 1, 2, ...
    reached_goal: bool
    flat_targets: bool = field(repr=False)

    def predict(self, X: ArrayLike) -> np.ndarray:
        """A row of outputs for each row of X, or a flat array if Y was flat."""
        table = as_table("X", X)
        inputs = len(self.parameters["W"][0])
        if table.shape[1] != inputs:
            raise ValueError(
                f"X must have a row per sample and {inputs} column(s), as in training,"
                f" but is {np.shape(X)}"
            )
        Y = apply_model(self.parameters, table)
        if not np.isfinite(Y).all():
            raise ValueError("X is so far outside the training data that the network overflows")
        return Y[:, 0] if self.flat_targets else Y
