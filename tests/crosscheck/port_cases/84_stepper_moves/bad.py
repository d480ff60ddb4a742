import numpy as np


def stepper_moves(waypoints, lead, resolution):
    increment = lead / resolution
    carriage = 0.0
    sent = []
    for goal in waypoints:
        ticks = int((goal - carriage) // increment)
        sent.append(ticks)
        carriage += ticks * lead / resolution
    return np.array(sent, dtype=float), waypoints[-1] - carriage
