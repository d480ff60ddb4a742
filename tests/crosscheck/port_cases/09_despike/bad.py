import numpy as np


def despike(x, limit):
    centre = np.median(x)
    spikes = np.abs(x - centre) > limit
    clean = x
    clean[spikes] = centre
    residual = x - clean
    removed = np.sum(residual**2)
    return clean, removed
