"""Port of matlab_ref/execution.m: the article's example. Run `python -m pyport.execution`."""

import numpy as np

from pyport.mypredict import mypredict

input_node = np.array([[1.0, 1.0]])  # 1x2: the XOR row whose answer is 0
# The starting weights
Weight_1 = np.array([[-0.5, 1.01, 0.23], [-0.32, -0.24, -0.12]])  # 2x3
Weight_2 = np.array([[0.15, 1.32, -0.37]])  # 1x3
pred = mypredict(Weight_1, Weight_2, input_node)
print(f"反向传播最终输出: {pred.item():f}")  # "final output of backpropagation"
