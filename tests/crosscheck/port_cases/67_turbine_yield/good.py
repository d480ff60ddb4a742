import numpy as np


def turbine_yield(measured, z_ref, z_rotor, table):
    aloft = measured * (z_rotor / z_ref) ** (1 / 7)
    felt = np.convolve(aloft, [0.6, 0.3, 0.1])[: aloft.size]
    gross = np.interp(felt, table["speed"], table["power"], left=0, right=0)
    net = gross * 0.97
    return net.sum() / 6, net.mean() / table["power"].max()
