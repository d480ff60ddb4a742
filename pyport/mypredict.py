"""Port of matlab_ref/mypredict.m.

The update below is the article's own, and it is not the gradient: it divides where the chain
rule multiplies. pyport.network has true backpropagation.
"""

import numpy as np

from pyport.sigmoid import sigmoid
from pyport.sigmoid_derivative import sigmoid_derivative


# A zero weight divides by zero. Octave carries the NaN on in silence, and so do we.
@np.errstate(all="ignore")
def mypredict(Weight_1: np.ndarray, Weight_2: np.ndarray, input_node: np.ndarray) -> np.ndarray:
    """Train a 2-3-1 network towards the output 0 for 1,000 passes; return its last output.

    Weight_1 is 2x3, Weight_2 is 1x3 and input_node is 1x2. The result is 1x1.
    """
    # Forward: MATLAB's matrix product * is numpy's @, and its ' is .T
    input_sigma = input_node @ Weight_1
    hidden_node = sigmoid(input_sigma)  # 1x3
    hidden_sigma = hidden_node @ Weight_2.T
    output_node = sigmoid(hidden_sigma)  # 1x1
    Weight_1_prime: np.ndarray  # set in each pass, for the next
    Weight_2_prime: np.ndarray
    for jj in range(1, 1001):
        # Take over the weights that the pass before worked out
        if jj > 1:
            Weight_2 = Weight_2_prime
            Weight_1 = Weight_1_prime

        # The error, times the sigmoid's slope at the output
        margin = 0.0 - output_node
        sigmoid_prime_hidden_sigma = sigmoid(hidden_sigma)
        output_node_prime = (sigmoid_prime_hidden_sigma * (1 - sigmoid_prime_hidden_sigma)) * margin

        # New weights from the hidden layer to the output
        delta_weight = output_node_prime / hidden_node  # 1x3
        Weight_2_prime = Weight_2 + delta_weight

        # Carry the error back to the hidden layer
        sigmoid__prime_input_sigma = sigmoid_derivative(input_sigma)
        mydivide = output_node_prime / Weight_2
        hidden_node_prime = np.zeros((1, 3))
        hidden_node_prime[0, 0] = mydivide[0, 0] * sigmoid__prime_input_sigma[0, 0]
        hidden_node_prime[0, 1] = mydivide[0, 1] * sigmoid__prime_input_sigma[0, 1]
        hidden_node_prime[0, 2] = mydivide[0, 2] * sigmoid__prime_input_sigma[0, 2]

        # New weights from the inputs to the hidden layer
        delta_weight_2 = hidden_node_prime.T @ input_node  # 3x2
        Weight_1_prime = Weight_1 + delta_weight_2.T

        # Forward again, with the new weights
        input_sigma = input_node @ Weight_1_prime
        hidden_node = sigmoid(input_sigma)
        hidden_sigma = hidden_node @ Weight_2_prime.T
        output_node = sigmoid(hidden_sigma)
    p = output_node
    return p
