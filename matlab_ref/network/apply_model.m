function Y = apply_model(model, X)
% APPLY_MODEL  A trained network's outputs for the rows of X, in the units of its data.
%   Y = apply_model(load('weights.mat'), X), after: pyport train data.mat -o weights.mat
% Part of pyport, not one of the article's listings.
    Z = (double(X) - model.X_centre) ./ model.X_spread; % integer X would round each step
    output = forward(model.W, model.b, model.activations, Z);
    Y = output .* model.Y_spread + model.Y_centre;
end
