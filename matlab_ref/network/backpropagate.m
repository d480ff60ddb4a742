function [dW, db] = backpropagate(W, activations, nodes, margin)
% BACKPROPAGATE  Steps 6 to 9 by the chain rule: what to add to each weight and bias.
%   nodes comes from FORWARD. With margin = Y - output, the result is minus the gradient
%   of the SSE. It is proportional to margin.
% Part of pyport, not one of the article's listings.
    dW = cell(1, numel(W));
    db = cell(1, numel(W));
    for k = numel(W):-1:1
        delta = activation_slope(nodes{k + 1}, activations{k}) .* margin;
        dW{k} = nodes{k}' * delta;
        db{k} = sum(delta, 1);
        if k > 1 % the inputs have no error to correct
            margin = delta * W{k}';
        end
    end
end
