import numpy as np


def align_markers(P, Q):
    cp = P.mean(axis=0)
    cq = Q.mean(axis=0)
    H = (P - cp).T @ (Q - cq)
    U, _, V = np.linalg.svd(H)
    d = np.sign(np.linalg.det(V) * np.linalg.det(U))
    R = V @ np.diag([1, 1, d]) @ U.T
    shift = cq - R @ cp
    miss = P @ R.T + shift - Q
    return R, shift, np.sqrt(np.mean(np.sum(miss**2, axis=1)))
