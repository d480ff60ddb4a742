function [x, kept] = unfold_spectrum(A, b, cutoff)
% Solve A x = b by the truncated singular value decomposition.
[U, S, V] = svd(A);
s = diag(S);
kept = sum(s > cutoff * s(1));
x = zeros(size(A, 2), 1);
for i = 1:kept
    c = U(:, i)' * b(:) / s(i);
    x = x + c * V(:, i);
end
end
