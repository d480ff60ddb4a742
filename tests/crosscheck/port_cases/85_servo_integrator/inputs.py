import numpy as np

ARGS = ((260 * np.sin(np.arange(70) / 16)).astype(np.int16), 5)
