import numpy as np
from scipy import interpolate


def sensor_calibration(emf, celsius, wanted):
    quartic = np.polyfit(emf, celsius, 4)
    smooth = np.zeros_like(emf)
    for term in quartic:
        smooth = smooth * emf + term
    design = np.column_stack([np.ones_like(emf), emf, np.sqrt(emf)])
    weights, *_ = np.linalg.lstsq(design, celsius, rcond=None)
    return quartic, smooth, weights, interpolate.CubicSpline(emf, celsius)(wanted)
