import numpy as np


def planck(wavelength, T):
    x = 1.438776877e-2 / wavelength / T
    return 1.191042972e-16 / wavelength**5 / np.expm1(x)


def gauss3(a, b, T):
    half = 0.5 * (b - a)
    node = 0.7745966692
    points = 0.5 * (a + b) + half * np.array([-node, 0, node])
    return half * np.dot([5 / 9, 8 / 9, 5 / 9], planck(points, T))


def band_radiance(edges, T):
    radiance = np.array([gauss3(edges[k], edges[k + 1], T) for k in range(len(edges) - 1)])
    return radiance, radiance / radiance.sum()
