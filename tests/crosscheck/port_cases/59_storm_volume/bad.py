import numpy as np


def storm_volume(km2, rain_mm, rise, step, duration):
    hours = np.arange(0, duration, step)
    scaled = hours / rise
    discharge = scaled**3.7 * np.exp(3.7 * (1 - scaled))
    discharge *= 0.208 * km2 * rain_mm / rise
    return np.trapezoid(discharge, hours) * 3600, discharge.max()
