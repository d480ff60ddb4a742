function total = sse(Y, output)
% SSE  Half the sum of squared errors, over all samples and outputs.
% Part of pyport, not one of the article's listings.
    total = sum(sum((Y - output) .^ 2)) / 2;
end
