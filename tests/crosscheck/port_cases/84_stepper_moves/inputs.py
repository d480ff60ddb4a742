import numpy as np

ARGS = (np.array([1.234, 5.871, 9.013, 4.447, 6.129, -2.381]), 8.0, 200)
