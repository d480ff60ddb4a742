import numpy as np

MOLAR = np.array([28.014, 44.009, 18.015, 31.998, 30.006])


def flue_gas(fuel, excess, T):
    burnt = fuel / 16.043
    oxygen = 2 * (1 + excess) * burnt
    Kp = 21.9 * np.exp(-21900 / T)
    moles = np.array([3.76 * oxygen, burnt, 2 * burnt, oxygen - 2 * burnt, 0.0])
    moles[4] = np.sqrt(Kp * moles[0] * moles[3])
    flows = moles * MOLAR
    return flows, flows.sum()
