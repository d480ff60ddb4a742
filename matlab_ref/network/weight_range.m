function w = weight_range(inputs, outputs)
% WEIGHT_RANGE  A layer's starting weights are drawn uniformly from -w to w.
%   W = weight_range(2, 3) * (2 * rand(2, 3) - 1)
% Part of pyport, not one of the article's listings.
    w = 4 * sqrt(6 / (inputs + outputs));
end
