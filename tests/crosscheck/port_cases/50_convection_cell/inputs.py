import numpy as np

ARGS = (np.array([-5.3, -7.1, 21.4]), 10.0, 28.0, 8 / 3, 0.015, 2500)
