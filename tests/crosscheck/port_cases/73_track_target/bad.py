import numpy as np


def track_target(z, dt, q, r):
    F = np.array([[1, dt], [0, 1]])
    H = np.array([1.0, 0.0])
    Q = q * np.array([[dt**3 / 3, dt**2 / 2], [dt**2 / 2, dt]])
    P = np.diag([r, 25.0])
    x = np.array([z[0], 0.0])
    est, score = [], 0.0
    for reading in z:
        P = F @ P
        P = P @ F.T
        P += Q
        x = F @ x
        if not np.isnan(reading):
            S = P[0, 0] + r
            K = P[:, 0] / S
            score -= 0.5 * np.log(2 * np.pi * S)
            score -= 0.5 * (reading - x[0]) ** 2 / S
            shrink = np.eye(2) - np.outer(K, H)
            P = shrink @ P @ shrink.T
            x = x + K * (reading - x[0])
        est.append(x)
    return np.array(est), P, score
