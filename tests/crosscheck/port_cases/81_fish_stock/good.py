import math

import numpy as np


def _spawn(adults, fertility, capacity):
    exponent = fertility * (capacity - adults) / capacity
    return adults * math.exp(exponent)


def fish_stock(biomass, fertility, capacity, horizon, first_season, quota):
    series = []
    harvest = 0.0
    for t in range(horizon):
        biomass = _spawn(biomass, fertility, capacity)
        if t + 1 >= first_season:
            catch = quota * biomass
            harvest += catch
            biomass -= catch
        series.append(biomass)
    return np.array(series), harvest
