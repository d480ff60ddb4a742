import numpy as np


def ridge_cost(X, y, theta, lam):
    m = X.shape[0]
    pred = X @ theta
    err = pred - y
    fit = np.sum(err**2) / (2 * m)
    penalty = lam * np.sum(theta[1:] ** 2) / (2 * m)
    J = fit + penalty
    return J
