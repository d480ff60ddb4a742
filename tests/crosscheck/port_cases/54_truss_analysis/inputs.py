import numpy as np

NODES = np.array([[0, 0], [3.1, 0.2], [6.0, 0.3], [9.2, 0], [1.6, 2.2], [4.5, 2.7], [7.7, 2.1]])
BARS = np.array(
    [[1, 2], [2, 3], [3, 4], [1, 5], [5, 2], [2, 6], [6, 3], [3, 7], [7, 4], [5, 6], [6, 7]]
)
STEEL = {"E": 2.1e11, "density": 7850.0, "strength": 2.75e8}
LOADS = np.array([[2, 0, -42e3], [6, 9e3, -15e3], [3, 0, -18e3]])
ARGS = (NODES, BARS, np.linspace(1.2e-3, 2.2e-3, 11), STEEL, LOADS, np.array([1, 2, 8]))
