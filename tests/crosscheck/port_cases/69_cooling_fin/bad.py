import numpy as np


def cooling_fin(base, ambient, m, length, n, sweeps):
    dx = length / (n - 1)
    s = m**2 * dx**2
    source = s * ambient
    T = np.linspace(base, ambient, n)
    for _ in range(sweeps):
        old = T.copy()
        T[1:-1:2] = (source + old[:-2:2] + old[2::2]) / (2 + s)
        T[2:-1:2] = (source + old[1:-2:2] + old[3::2]) / (2 + s)
        T[-1] = T[-2]
    return T, m**2 * dx * np.sum(T - ambient)
