import numpy as np


def unfold_spectrum(response, counts, threshold):
    left, gains, right = np.linalg.svd(response)
    rank = int(np.count_nonzero(gains > threshold * gains[0]))
    source = np.zeros(response.shape[1])
    for mode in range(rank):
        amount = left[:, mode] @ counts / gains[mode]
        source += amount * right[mode]
    return source, rank
