import math


def pipe_friction(discharge, bore, length, roughness, viscosity):
    speed = discharge / (math.pi * bore**2 / 4)
    reynolds = speed * bore / viscosity
    wall_term = roughness / bore / 3.7
    darcy, step = 0.02, 1.0
    while step > 1e-8:
        last = darcy
        darcy = (-2 * math.log10(wall_term + 2.51 / reynolds / math.sqrt(last))) ** -2
        step = abs(darcy - last)
    return darcy, darcy * (length / bore) * speed**2 / 19.62
