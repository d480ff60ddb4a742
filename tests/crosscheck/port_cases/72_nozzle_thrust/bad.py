import math


def nozzle_thrust(p0, T0, k, R, A, m, pa):
    g = 9.80665
    T = 1 + 0.5 * (k - 1) * m**2
    t = T0 / T
    p = p0 * T ** (-k / (k - 1))
    v = m * math.sqrt(k * R * t)
    M = p0 * A * math.sqrt(k / R / T0)
    M *= (2 / (k + 1)) ** ((k + 1) / (2 * (k - 1)))
    A = M * R * t / (p * v)
    thrust = M * v + A * (p - pa)
    return thrust, thrust / (m * g)
