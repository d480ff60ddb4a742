function [W, approx, iters] = membrane_sag(pressure, tension, h)
% Deflection of a stretched membrane, solved directly and by conjugate gradients.
[ny, nx] = size(pressure);
A = (kron(speye(nx), second_difference(ny)) + kron(second_difference(nx), speye(ny))) / h^2;
b = pressure(:) / tension;
W = reshape(A \ b, ny, nx);
x = zeros(size(b));
r = b;
p = r;
rs = r' * r;
iters = 0;
while sqrt(rs) > 1e-5 * norm(b)
    Ap = A * p;
    alpha = rs / (p' * Ap);
    x = x + alpha * p;
    r = r - alpha * Ap;
    rsNew = r' * r;
    p = r + rsNew / rs * p;
    rs = rsNew;
    iters = iters + 1;
end
approx = max(x);
end
