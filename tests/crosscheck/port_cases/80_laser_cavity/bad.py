import math

import numpy as np


def laser_cavity(mirror, trips):
    re, im = 0.3, -0.2
    intensity = []
    for _ in range(trips):
        kerr = 6 / (1 + (re * re + im * im))
        twist = 0.418879 - kerr
        along, athwart = math.cos(twist), math.sin(twist)
        re, im = 1 + mirror * (re * along - im * athwart), mirror * (re * athwart + im * along)
        intensity.append(re * re + im * im)
    return np.array([re, im]), np.array(intensity)
