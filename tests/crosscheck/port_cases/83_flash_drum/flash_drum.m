function [beta, x, y] = flash_drum(z, K)
% Vapour fraction from the Rachford-Rice equation.
beta = 0.5;
step = 1;
while abs(step) > 1e-9
    denom = 1 + beta * (K - 1);
    g = sum(z .* (K - 1) ./ denom);
    slope = -sum(z .* (K - 1).^2 ./ denom.^2);
    step = g / slope;
    beta = beta - step;
end
x = z ./ (1 + beta * (K - 1));
y = K .* x;
end
