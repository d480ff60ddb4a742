import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve


def _stencil(count):
    return sparse.diags_array([-1.0, 2.0, -1.0], offsets=[-1, 0, 1], shape=(count, count))


def membrane_sag(load, pull, spacing):
    rows, cols = load.shape
    operator = sparse.kronsum(_stencil(rows), _stencil(cols), format="csc") / spacing**2
    forcing = load.ravel(order="F") / pull
    direct = spsolve(operator, forcing).reshape(load.shape, order="F")

    target = 1e-5 * np.linalg.norm(forcing)
    guess = np.zeros_like(forcing)
    residual, direction = forcing.copy(), forcing.copy()
    energy = np.sum(residual**2)
    steps = 0
    while np.sqrt(energy) > target:
        image = operator @ direction
        stride = energy / np.sum(direction * image)
        residual -= stride * image
        guess += stride * direction
        previous, energy = energy, np.sum(residual**2)
        direction = residual + direction * (energy / previous)
        steps += 1
    return direct, guess.max(), steps
