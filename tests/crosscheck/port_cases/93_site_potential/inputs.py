import numpy as np

RNG = np.random.default_rng(12)
ARGS = (RNG.uniform(0, 4, (9, 3)), RNG.uniform(-1, 2, 9), 2.5)
