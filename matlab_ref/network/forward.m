function [output, nodes] = forward(W, b, activations, X)
% FORWARD  Steps 1 to 4, through any number of layers.
%   W, b and activations are cells with an entry per layer. nodes{k} is what layer k
%   takes in, and nodes{k + 1} what it gives out.
% Part of pyport, not one of the article's listings.
    nodes = [{X}, cell(1, numel(W))];
    for k = 1:numel(W)
        nodes{k + 1} = perceptron(W{k}, b{k}, activations{k}, nodes{k});
    end
    output = nodes{end};
end
