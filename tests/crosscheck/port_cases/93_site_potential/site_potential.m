function [V, energy] = site_potential(pos, q, screening)
% Screened Coulomb potential at each charge due to all the others.
n = numel(q);
V = zeros(1, n);
for i = 1:n
    for j = [1:i - 1, i + 1:n]
        d = pos(i, :) - pos(j, :);
        r = sqrt(sum(d.^2));
        V(i) = V(i) + q(j) * exp(-r / screening) / r;
    end
end
energy = sum(q .* V) / 2;
end
