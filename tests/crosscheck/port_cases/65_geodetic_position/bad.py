import numpy as np


def geodetic_position(latitude, longitude, height):
    equator = 6378137.0
    flattening = 1 / 298.257224
    ecc_sq = 2 * flattening - flattening**2
    north, east = np.radians(latitude), np.radians(longitude)
    normal = equator / np.sqrt(1 - ecc_sq * np.sin(north) ** 2)
    off_axis = (normal + height) * np.cos(north)
    polar = (normal * (1 - ecc_sq) + height) * np.sin(north)
    ecef = np.column_stack([off_axis * np.cos(east), off_axis * np.sin(east), polar])
    return ecef, np.linalg.norm(ecef[1:] - ecef[0], axis=1)
