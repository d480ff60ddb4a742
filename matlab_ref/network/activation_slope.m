function slope = activation_slope(node, activation)
% ACTIVATION_SLOPE  The derivative of ACTIVATE, worked out from its result.
% Part of pyport, not one of the article's listings.
    if strcmp(activation, 'sigmoid')
        slope = node .* (1 - node);
    elseif strcmp(activation, 'tanh')
        slope = 1 - node .* node;
    elseif strcmp(activation, 'linear')
        slope = ones(size(node));
    end
end
