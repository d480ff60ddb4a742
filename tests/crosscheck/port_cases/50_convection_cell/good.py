import numpy as np


def convection_cell(initial, prandtl, rayleigh, aspect, h, count):
    roll, across, upward = initial
    history = []
    for _ in range(count):
        roll_rate = prandtl * (across - roll)
        previous = roll
        across_rate = previous * rayleigh - previous * upward - across
        roll += h * roll_rate
        upward_rate = previous * across - aspect * upward
        across += h * across_rate
        upward += h * upward_rate
        history.append(upward)
    return np.array([roll, across, upward]), np.array(history)
