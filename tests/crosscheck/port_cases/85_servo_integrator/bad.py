import numpy as np


def saturate(value):
    return np.int16(min(max(value, -32768), 32767))


def servo_integrator(err, ki):
    acc = np.int16(0)
    drive = np.zeros(err.size)
    for k, e in enumerate(err):
        inc = saturate(int(e) * ki)
        acc = np.add(acc, inc)
        drive[k] = float(acc) / 32768 * 12
    return drive, acc
