function [v, current] = ladder_currents(from, to, ohms, inject, insulation)
% Nodal analysis with the last node grounded; the last current is the leak from node 1.
n = numel(inject);
m = numel(ohms);
B = sparse([1:m, 1:m], [from, to], [ones(1, m), -ones(1, m)], m, n);
G = B' * spdiags(1 ./ ohms(:), 0, m, m) * B;
v = zeros(n, 1);
v(1:n - 1) = G(1:n - 1, 1:n - 1) \ inject(1:n - 1)';
current = (B * v) ./ ohms(:);
current(m + 1) = v(1) / insulation;
end
