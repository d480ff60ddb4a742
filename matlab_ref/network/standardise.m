function [Z, centre, spread] = standardise(X)
% STANDARDISE  Give each column mean 0 and standard deviation 1, taken with n - 1.
%   A constant column becomes zeros. standardise([1; 2; 3]) is [-1; 0; 1].
% Part of pyport, not one of the article's listings.
    n = size(X, 1);
    % Scaled to at most 1, squares stay in range and a constant column has an exact mean
    peak = max(max(abs(X), [], 1), realmin);
    scaled = X ./ peak;
    middle = sum(scaled, 1) / n;
    centre = middle .* peak;
    deviation = sqrt(sum((scaled - middle) .^ 2, 1) / max(n - 1, 1)) .* peak;
    spread = deviation + (deviation == 0);
    Z = (X - centre) ./ spread;
end
