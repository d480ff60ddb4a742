import numpy as np

RNG = np.random.default_rng(5)
P = RNG.normal(size=(9, 3)) * [3, 2, 1]
TURN = np.array([[0.36, 0.48, -0.8], [-0.8, 0.6, 0], [0.48, 0.64, 0.6]])
ARGS = (P, P @ TURN.T + [1.5, -2, 0.7] + 0.2 * RNG.normal(size=(9, 3)))
