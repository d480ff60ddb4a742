function node = activate(sigma, activation)
% ACTIVATE  Apply 'sigmoid', 'tanh' or 'linear' to each weighted sum.
% Part of pyport, not one of the article's listings.
    if strcmp(activation, 'sigmoid')
        node = 1 ./ (1 + exp(-sigma)); % spelt out, so that this folder stands alone
    elseif strcmp(activation, 'tanh')
        node = tanh(sigma);
    elseif strcmp(activation, 'linear')
        node = sigma;
    end
end
