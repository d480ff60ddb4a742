function D = second_difference(n)
e = ones(n, 1);
D = spdiags([-e, 2 * e, -e], -1:1, n, n);
end
