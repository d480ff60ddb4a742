import numpy as np


def kicked_map(fold, squeeze, length, every):
    u, v = 0.1, 0.2
    orbit = np.empty(length)
    damped = 0
    for i in range(length):
        u, v = 1 + v - fold * u**2, squeeze * u
        if (i + 1) % every == 0:
            v *= 1 - squeeze / 100
            damped += 1
        orbit[i] = u
    return orbit, damped
