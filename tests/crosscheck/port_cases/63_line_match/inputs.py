import numpy as np

CABLE = {"R": 0.8, "L": 2.6e-7, "G": 2e-5, "C": 9.7e-11, "length": 3.4}
ARGS = (np.linspace(5e6, 4e7, 8), CABLE, 72 - 31j, np.exp(0.4j * np.arange(8)) / 8)
