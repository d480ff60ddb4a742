import numpy as np
from scipy import sparse
from scipy.sparse.linalg import spsolve


def ladder_currents(tails, heads, resistance, sources, r_leak):
    branches = np.arange(resistance.size)
    incidence = sparse.lil_array((resistance.size, sources.size))
    incidence[branches, tails - 1] = 1
    incidence[branches, heads - 1] = -1
    incidence = incidence.tocsr()
    admittance = (incidence.T @ sparse.diags_array(1 / resistance) @ incidence).tocsc()
    volts = np.append(spsolve(admittance[:-1, :-1], sources[:-1]), 0.0)
    amps = np.zeros(resistance.size + 1)
    amps[:-1] = incidence @ volts / resistance
    amps[-1] = volts[0] / r_leak
    return volts, amps
