import numpy as np

MV = np.linspace(0.8, 20.6, 18)
TEMP = 3 + 25.9 * MV - 0.31 * MV**2 + 0.011 * MV**3 + np.random.default_rng(8).normal(0, 0.4, 18)
ARGS = (MV, TEMP, np.array([1.7, 6.25, 13.1, 19.9]))
