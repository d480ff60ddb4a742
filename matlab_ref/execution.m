%% 机器学习 - 神经网络 - 简要例程
%% 初始化
clear ; close all; clc
input_node = [1 1]; %1*2
% 通过正态分布获得权重
Weight_1 = [ -0.5 1.01 0.23 ; -0.32 -0.24 -0.12 ]; %2*3
Weight_2 = [ 0.15 1.32 -0.37 ]; %1*3
pred = mypredict(Weight_1, Weight_2, input_node);
fprintf('反向传播最终输出: %f\n', pred);
