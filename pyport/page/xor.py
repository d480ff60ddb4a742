"""Both update rules on all of XOR, from the same starting weights."""

import warnings
from dataclasses import dataclass

import numpy as np

from pyport.network import Model, StoppedShort, fit
from pyport.page.figures import bands

INPUTS, TARGETS = np.array([[0, 0], [0, 1], [1, 0], [1, 1]]), np.array([0, 1, 1, 0])
SEEDS, EPOCHS, NEAR = 3, 1000, 0.1
CELLS, MARGIN = 150, 0.25  # of the decision surface: its side, and how far it reaches past 0 and 1


@dataclass
class Trial:
    rule: str
    models: list[Model]

    @property
    def curves(self) -> list[np.ndarray]:
        return [model.errors[:EPOCHS] for model in self.models]

    @property
    def solved(self) -> int:
        return sum(np.abs(model.predict(INPUTS) - TARGETS).max() <= NEAR for model in self.models)

    @property
    def surface(self) -> dict[int, str]:
        """The first model's output over the plane of its two inputs."""
        axis = np.linspace(-MARGIN, 1 + MARGIN, CELLS)
        plane = np.stack(np.meshgrid(axis, axis[::-1]), axis=-1).reshape(-1, 2)
        return bands(self.models[0].predict(plane).reshape(CELLS, CELLS))

    @property
    def corners(self) -> list[tuple[float, float, int, float]]:
        """For each row of XOR: its place on the surface, its target and the output there."""
        x, y = (INPUTS.T + MARGIN) * CELLS / (1 + 2 * MARGIN)
        return list(zip(x, CELLS - y, TARGETS, self.models[0].predict(INPUTS), strict=True))


def trial(rule: str) -> Trial:
    """As the listing trains, but with biases: without them, even the gradient mostly fails."""
    with warnings.catch_warnings(action="ignore", category=StoppedShort):
        models = [
            fit(
                INPUTS,
                TARGETS,
                rule=rule,
                seed=seed,
                hidden=3,
                epochs=EPOCHS,
                tolerance=0,
                rate=1,
                adapt=False,
                batch_size=1,
                decay=0,
                standardise_inputs=False,
            )
            for seed in range(SEEDS)
        ]
    return Trial(rule, models)
