import numpy as np

CURVE = {
    "speed": np.array([3.0, 5, 7, 9, 11, 13, 25]),
    "power": np.array([0.0, 170, 560, 1210, 1850, 2000, 2000]),
}
ARGS = (
    9 * np.random.default_rng(2).weibull(2, 144) + 14 * np.exp(-(((np.arange(144) - 90) / 3) ** 2)),
    10.0,
    90.0,
    CURVE,
)
