"""Arguments for every function in matlab_ref/network: an example, and its edge cases."""

import numpy as np

XOR_X = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]])
XOR_Y = np.array([[0.0], [1], [1], [0]])

# The article's 2-3-1 network
W = [np.array([[-0.5, 1.01, 0.23], [-0.32, -0.24, -0.12]]), np.array([[0.15], [1.32], [-0.37]])]
B = [np.zeros((1, 3)), np.zeros((1, 1))]
SIGMOIDS = ["sigmoid", "sigmoid"]
LINEAR_OUTPUT = ["tanh", "linear"]
ZERO_WEIGHT = [W[0], np.array([[0.0], [1.32], [-0.37]])]

DEEP_W = [W[0], np.array([[0.4, -0.9], [0.7, 0.2], [-0.6, 0.5]]), np.array([[0.8, 0.1], [-0.3, 1]])]
DEEP_B = [np.array([[0.1, -0.2, 0.3]]), np.array([[0.5, -0.4]]), np.array([[-0.1, 0.2]])]
DEEP_ACTIVATIONS = ["tanh", "sigmoid", "linear"]
DEEP = (DEEP_W, DEEP_B, DEEP_ACTIVATIONS)
DEEP_Y = np.hstack([XOR_Y, 3 - 5 * XOR_Y])

# Written out, since what is recorded must not depend on this machine's exp
NODES = [np.array([[1.0, 1]]), np.array([[0.31, 0.68, 0.53]]), np.array([[0.68]])]
DEEP_NODES = [XOR_X, XOR_X @ np.array([[0.5, -0.25, 0], [0.25, 0.5, -0.75]]), XOR_X / 2, DEEP_Y / 4]
MARGIN = np.array([[-0.68]])

SUMS = np.array([[-2.0, -0.5, 0], [0.25, 1, 3]])
EXTREMES = np.array([[-np.inf, -1000, 1e-300, 1000, np.inf, np.nan]])

PLAIN = {
    "rule": "gradient",
    "batch_size": 4,
    "biases": True,
    "decay": 0.0,
    "epochs": 5,
    "tolerance": 0.05,
    "rate": 1.0,
    "adapt": True,
}
LISTING = PLAIN | {"rule": "listing", "batch_size": 1, "biases": False, "adapt": False}
MINI_BATCH = PLAIN | {"batch_size": 3, "decay": 0.01, "rate": 0.25}

MODEL = {
    "W": DEEP_W,
    "b": DEEP_B,
    "activations": DEEP_ACTIVATIONS,
    "X_centre": np.array([[0.5, -1]]),
    "X_spread": np.array([[2.0, 0.25]]),
    "Y_centre": np.array([[100.0, 0]]),
    "Y_spread": np.array([[10.0, 1]]),
}

EXAMPLES = {
    "network/standardise": {
        "example": (np.array([[1.0, 200], [2, 100], [6, 600]]),),
        "constant_columns": (np.array([[0.1, 0, 1], [0.1, 0, 2], [0.1, 0, 4]]),),
        "one_row": (np.array([[3.0, -4]]),),
        "huge_and_tiny": (np.array([[1e300, 1e-300], [-3e300, 2e-300], [5e300, 7e-300]]),),
    },
    "network/weight_range": {"example": (2, 3), "smallest": (1, 1), "wide": (784, 128)},
    "network/activate": {
        "example": (SUMS, "sigmoid"),
        "tanh": (SUMS, "tanh"),
        "linear": (SUMS, "linear"),
        "sigmoid_extremes": (EXTREMES, "sigmoid"),
        "tanh_extremes": (EXTREMES, "tanh"),
    },
    "network/activation_slope": {
        "example": (np.array([[0, 0.3, 0.5, 1]]), "sigmoid"),
        "tanh": (np.array([[-1, -0.3], [0, 1]]), "tanh"),
        "linear": (SUMS, "linear"),
    },
    "network/perceptron": {
        "example": (W[0], DEEP_B[0], "sigmoid", XOR_X),
        "one_unit_one_row": (W[1], B[1], "tanh", NODES[1]),
        "saturated": (W[0], B[0], "sigmoid", 1e4 * XOR_X),
    },
    "network/forward": {
        "example": (W, B, SIGMOIDS, XOR_X),
        "deep": (*DEEP, XOR_X),
        "no_hidden_layer": (W[:1], B[:1], ["tanh"], XOR_X),
    },
    "network/sse": {
        "example": (XOR_Y, np.array([[0.1], [0.8], [0.7], [0.4]])),
        "several_outputs": (DEEP_Y, XOR_X),
        "overflow": (XOR_Y, 1e200 * XOR_Y),
    },
    "network/is_near": {
        "example": (XOR_Y, XOR_Y + 0.01, 0.05),
        "one_output_too_far": (XOR_X, XOR_X + np.diag([0, 0, 0, 0.1])[:, 2:], 0.05),
        "on_the_limit": (XOR_Y, XOR_Y + 0.25, 0.25),
        "nan": (XOR_Y, np.nan * XOR_Y, 0.05),
    },
    "network/backpropagate": {
        "example": (W, SIGMOIDS, NODES, MARGIN),
        "deep": (DEEP_W, DEEP_ACTIVATIONS, DEEP_NODES, DEEP_Y - DEEP_NODES[-1]),
        "zero_weight": (ZERO_WEIGHT, SIGMOIDS, NODES, MARGIN),
    },
    "network/listing_rule": {
        "example": (W, SIGMOIDS, NODES, MARGIN),
        "other_input": (W, LINEAR_OUTPUT, [np.array([[0.0, -2]]), *NODES[1:]], MARGIN),
        "zero_weight": (ZERO_WEIGHT, SIGMOIDS, NODES, MARGIN),
    },
    "network/train_epoch": {
        "example": (W, B, SIGMOIDS, XOR_X, XOR_Y, 1.0, PLAIN),
        "uneven_batches": (*DEEP, XOR_X, DEEP_Y, 0.25, MINI_BATCH),
        "listing": (W, B, SIGMOIDS, XOR_X, XOR_Y, 1.0, LISTING),
    },
    "network/train_network": {
        "example": (W, B, SIGMOIDS, XOR_X, XOR_Y, PLAIN),
        "backs_off": (W, B, LINEAR_OUTPUT, XOR_X, XOR_Y, PLAIN | {"rate": 4.0, "epochs": 10}),
        "stops_when_near": (W, B, SIGMOIDS, XOR_X[3:], XOR_Y[3:], PLAIN | {"tolerance": 0.55}),
        "uneven_batches": (*DEEP, XOR_X, DEEP_Y, MINI_BATCH),
        "listing": (W, B, SIGMOIDS, XOR_X, XOR_Y, LISTING),
        "stops_at_nan": (ZERO_WEIGHT, B, SIGMOIDS, XOR_X, XOR_Y, LISTING),
    },
    "network/apply_model": {"example": (MODEL, XOR_X), "one_row": (MODEL, XOR_X[1:2])},
}
