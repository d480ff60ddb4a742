import numpy as np


def site_potential(pos, q, screening):
    r = pos[:, None, :] - pos[None, :, :]
    d = np.sqrt(np.sum(r**2, axis=2), dtype=np.float32).astype(float)
    np.fill_diagonal(d, np.inf)
    V = (np.exp(-d / screening) / d) @ q
    return V, 0.5 * q @ V
