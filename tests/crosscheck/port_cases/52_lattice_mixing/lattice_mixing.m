function [u, level] = lattice_mixing(u, r, coupling, steps)
% Ring of diffusively coupled logistic maps.
n = numel(u);
level = zeros(1, steps);
for t = 1:steps
    f = growth(u, r);
    for j = 1:n
        left = f(mod(j - 2, n) + 1);
        right = f(mod(j, n) + 1);
        u(j) = (1 - coupling) * f(j) + coupling / 2 * (left + right);
    end
    level(t) = sum(u) / n;
end
end

function f = growth(u, r)
f = r * u .* (1 - u);
end
