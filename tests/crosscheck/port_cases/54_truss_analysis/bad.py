import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve


def _unknowns(pair):
    first, second = pair
    return np.array([2 * first, 2 * first + 1, 2 * second, 2 * second + 1])


def _euler_limit(modulus, section, span):
    second_moment = section**2 / (4 * np.pi)
    return np.pi**2 * modulus * second_moment / (section * span**2)


def truss_analysis(xy, members, sections, steel, point_loads, supports):
    links = members.astype(int) - 1
    held = supports.astype(int) - 1
    size = 2 * len(xy)
    modulus = steel["E"]

    offsets = xy[links[:, 1]] - xy[links[:, 0]]
    spans = np.hypot(offsets[:, 0], offsets[:, 1])
    unit = offsets / spans[:, None]

    ii, jj, entries = [], [], []
    for m, pair in enumerate(links):
        where = _unknowns(pair)
        b = np.concatenate([-unit[m], unit[m]])
        local = modulus * sections[m] / spans[m] * np.outer(b, b)
        ii.extend(np.repeat(where, 4))
        jj.extend(np.tile(where, 4))
        entries.extend(local.ravel())
    stiffness = sparse.coo_array((entries, (ii, jj)), shape=(size, size)).tocsr()

    kilograms = steel["density"] * sections * spans
    lumped = np.zeros(len(xy))
    lumped[links.ravel()] += np.repeat(kilograms / 2, 2)

    rhs = np.zeros(size)
    rhs[1::2] = -9.80665 * lumped
    for joint, fx, fy in point_loads:
        base = 2 * (int(joint) - 1)
        rhs[base] += fx
        rhs[base + 1] += fy

    active = np.setdiff1d(np.arange(size), held)
    q = np.zeros(size)
    q[active] = spsolve(stiffness[active][:, active], rhs[active])
    moved = q.reshape(-1, 2)

    elongation = np.sum((moved[links[:, 1]] - moved[links[:, 0]]) * unit, axis=1)
    sigma = modulus * elongation / spans
    squash = np.minimum(steel["strength"], _euler_limit(modulus, sections, spans))
    utilisation = np.abs(sigma) / np.where(sigma >= 0, steel["strength"], squash)
    summary = {
        "mass": kilograms.sum(),
        "reactions": (stiffness @ q - rhs)[held],
        "worst": utilisation.max(),
        "critical": int(utilisation.argmax()) + 1,
        "energy": 0.5 * rhs @ q,
    }
    return moved, sigma, summary
