import numpy as np

ROWS, COLS = np.meshgrid(np.linspace(0, 1, 10), np.linspace(0.05, 0.9, 7), indexing="ij")
RESPONSE = np.exp(-(((ROWS - COLS) / 0.3) ** 2)) * (1 + COLS)
ARGS = (RESPONSE, RESPONSE @ np.array([2.0, 3, 7, 4, 2.5, 5, 3]), 0.02)
