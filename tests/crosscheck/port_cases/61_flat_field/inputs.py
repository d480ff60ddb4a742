import numpy as np

RNG = np.random.default_rng(11)
FRAME = RNG.integers(30, 256, (6, 8), dtype=np.uint8)
FRAME[4, 5] = 3
ARGS = (
    FRAME,
    RNG.integers(6, 15, (6, 8), dtype=np.uint8),
    RNG.integers(150, 230, (6, 8), dtype=np.uint8),
)
