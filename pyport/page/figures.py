"""The geometry of the figures. The templates draw them, and the style sheet colours them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

SHADES = 10  # of a decision surface


@dataclass(frozen=True)
class Chart:
    """Error against time, both on log scales, in a box whose origin is at the top left."""

    width: int
    height: int
    steps: int
    lowest: float  # powers of ten
    highest: float

    @classmethod
    def around(cls, curves: Sequence[np.ndarray], width: int, height: int) -> "Chart":
        powers = np.log10(np.concatenate(curves))
        steps = max(map(len, curves))
        return cls(width, height, steps, powers.min() - 0.1, powers.max() + 0.1)

    def x(self, step: int) -> float:
        return round(self.width * math.log(step) / math.log(self.steps), 1)

    def y(self, error: float) -> float:
        share = (self.highest - math.log10(error)) / (self.highest - self.lowest)
        return round(self.height * share, 1)

    def points(self, errors: np.ndarray) -> str:
        return " ".join(f"{self.x(step)},{self.y(error)}" for step, error in enumerate(errors, 1))

    @property
    def x_ticks(self) -> list[int]:
        return [10**power for power in range(len(str(self.steps)))]

    @property
    def y_ticks(self) -> list[float]:
        powers = range(math.ceil(self.lowest), math.floor(self.highest) + 1)
        return [10.0**power for power in powers]


def bands(outputs: np.ndarray) -> dict[int, str]:
    """For each shade, an SVG path over the cells of a grid whose outputs, 0 to 1, have it."""
    paths = dict.fromkeys(range(SHADES + 1), "")
    for y, row in enumerate(np.rint(outputs * SHADES).astype(int).tolist()):
        x = 0
        for shade, cells in groupby(row):
            length = len(list(cells))
            paths[shade] += f"M{x} {y}h{length}v1h-{length}z"
            x += length
    return {100 * shade // SHADES: path for shade, path in paths.items() if path}
