import numpy as np


def clock_jitter(t):
    n = t.size
    mu = np.sum(t) / n
    sq = np.sum(t**2) / n
    v = sq - mu**2
    v = v * n / (n - 1)
    return v, mu
