function [T, heat] = cooling_fin(base, ambient, m, len, n, sweeps)
% Temperature along a fin with an insulated tip, by Gauss-Seidel sweeps.
dx = len / (n - 1);
s = (m * dx)^2;
T = linspace(base, ambient, n);
for sweep = 1:sweeps
    for i = 2:2:n - 1
        T(i) = (T(i - 1) + T(i + 1) + s * ambient) / (2 + s);
    end
    for i = 3:2:n - 1
        T(i) = (T(i - 1) + T(i + 1) + s * ambient) / (2 + s);
    end
    T(n) = T(n - 1);
end
heat = m^2 * dx * sum(T - ambient);
end
