import numpy as np


def lattice_mixing(sites, rate, leak, generations):
    means = []
    for _ in range(generations):
        grown = rate * (sites * (1 - sites))
        neighbours = np.roll(grown, 1) + np.roll(grown, -1)
        sites = (1 - leak) * grown + leak / 2 * neighbours
        means.append(sites.mean())
    return sites, np.array(means)
