function [dW, db] = listing_rule(W, activations, nodes, margin)
% LISTING_RULE  The update of mypredict.m, for one hidden layer, one output and one sample.
%   This is NOT the gradient: it divides twice where BACKPROPAGATE multiplies.
% Part of pyport, not one of the article's listings.
    output_delta = activation_slope(nodes{3}, activations{2}) * margin;
    hidden_delta = (output_delta ./ W{2}') .* activation_slope(nodes{2}, activations{1});
    dW = {nodes{1}' * hidden_delta, output_delta ./ nodes{2}'};
    % The listing has no biases. Each is treated as the weight of a node that is always 1.
    db = {hidden_delta, output_delta};
end
