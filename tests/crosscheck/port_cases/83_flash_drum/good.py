import numpy as np


def flash_drum(z, K):
    excess = K - 1
    beta = 0.5
    while True:
        denom = 1 + beta * excess
        slope = -np.sum(z * (excess / denom) ** 2)
        step = np.dot(z, excess / denom) / slope
        beta -= step
        if abs(step) <= 1e-9:
            break
    x = z / (1 + beta * excess)
    return beta, x, K * x
