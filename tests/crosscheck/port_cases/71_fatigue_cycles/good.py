import numpy as np


def fatigue_cycles(reversals, reference, exponent):
    pending, closed = [], []
    for point in reversals:
        pending.append(point)
        while len(pending) >= 4:
            left, middle, right = np.abs(np.diff(pending[-4:]))
            if middle > min(left, right):
                break
            closed.append(middle)
            del pending[-3:-1]
    return np.array(closed), sum((swing / reference) ** exponent for swing in closed)
