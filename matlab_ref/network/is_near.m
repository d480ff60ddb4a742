function near = is_near(Y, output, tolerance)
% IS_NEAR  Step 11: is every output within the tolerance of its target? NaN is not.
% Part of pyport, not one of the article's listings.
    near = all(all(abs(Y - output) <= tolerance));
end
