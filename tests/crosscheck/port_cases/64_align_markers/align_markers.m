function [R, shift, rmsd] = align_markers(P, Q)
% Kabsch's rigid fit of the markers P to Q, a point to a row.
cp = mean(P, 1);
cq = mean(Q, 1);
H = (P - cp)' * (Q - cq);
[U, ~, V] = svd(H);
d = sign(det(V) * det(U));
R = V * diag([1, 1, d]) * U';
shift = cq - cp * R';
miss = P * R' + shift - Q;
rmsd = sqrt(mean(sum(miss.^2, 2)));
end
