function [xs, kicks] = kicked_map(a, b, n, period)
% Henon map, damped once in every PERIOD iterations.
x = 0.1;
y = 0.2;
xs = zeros(1, n);
kicks = 0;
for k = 1:n
    xn = 1 - a * x * x + y;
    y = b * x;
    x = xn;
    if mod(k, period) == 0
        y = y * (1 - b / 100);
        kicks = kicks + 1;
    end
    xs(k) = x;
end
end
