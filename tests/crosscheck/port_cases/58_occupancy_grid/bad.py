import math

import numpy as np


def occupancy_grid(px, py, pitch, half):
    side = 2 * half
    counts = np.zeros((side, side))
    for x, y in zip(px, py, strict=True):
        row = math.floor(y / pitch) + half
        col = int(x / pitch) + half
        if 0 <= row < side and 0 <= col < side:
            counts[row, col] += 1
    return counts, np.argmax(counts.ravel(order="F")) + 1
