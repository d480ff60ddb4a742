import numpy as np


def balance(depth, feed, orifice):
    spill = orifice * np.sqrt(19.62 * depth)
    return -np.diff(spill, prepend=feed)


def tank_cascade(depth, feed, orifice, tau, count):
    history = [depth]
    for _ in range(count):
        a = balance(depth, feed, orifice)
        b = balance(depth + 0.5 * tau * a, feed, orifice)
        c = balance(depth + 0.5 * tau * b, feed, orifice)
        d = balance(depth + tau * c, feed, orifice)
        depth = depth + tau * (a + d + 2 * (b + c)) / 6
        history.append(depth)
    return depth, np.max(history, axis=0)
