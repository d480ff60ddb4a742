import numpy as np

X = np.linspace(-1, 1, 63)
ARGS = (np.exp(4j * X) / (1 + 20 * X**2), 2e-5, 6.33e-7, 0.01)
