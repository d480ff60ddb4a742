import numpy as np

T = np.arange(2048) / 4096
RINGING = np.exp(-500 * (T % (1 / 88))) * np.sin(2 * np.pi * 1100 * T)
RAW = 0.3 * RINGING + 0.02 * np.random.default_rng(3).standard_normal(T.size) + 0.05 * T + 0.1
CONFIG = {
    "sensitivity": 0.1,
    "cutoff": 150.0,
    "segment": 128,
    "edges": np.array([100.0, 500, 1000, 1500, 2000]),
    "shaft": 24.5,
    "balls": 9,
    "ratio": 0.2,
}
ARGS = (RAW, 4096.0, CONFIG)
