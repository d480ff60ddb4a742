import numpy as np


def frame_levels(x, width):
    count = x.size // width
    used = x[: count * width]
    frames = used.reshape((width, count))
    energy = np.sum(frames**2, axis=0)
    level = 10 * np.log10(energy / width + 1e-12)
    return level
