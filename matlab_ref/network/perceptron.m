function node = perceptron(W, b, activation, X)
% PERCEPTRON  One layer: weighted sums, then the activation.
%   W is inputs x units, b is 1 x units, and X has a row per sample.
% Part of pyport, not one of the article's listings.
    sigma = X * W + b;
    node = activate(sigma, activation);
end
