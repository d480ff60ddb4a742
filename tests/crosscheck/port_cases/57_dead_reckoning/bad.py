import numpy as np


def dead_reckoning(orders, distances):
    swings = orders % 360
    twist = np.cumsum(swings)
    bearing = np.deg2rad(twist % 360)
    east = distances @ np.sin(bearing)
    north = distances @ np.cos(bearing)
    return np.array([east, north]), twist[-1]
