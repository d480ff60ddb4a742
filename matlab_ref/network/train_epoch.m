function [W_new, b_new, seen] = train_epoch(W, b, activations, X, Y, rate, options)
% TRAIN_EPOCH  One pass over the rows in order, with an update after each batch.
%   seen holds each row's output just before the update that it took part in.
%   options.rule        'gradient' or 'listing'
%   options.batch_size  rows per update; size(X, 1) or more is full batch
%   options.biases      false leaves b as it is: with zeros, there are no biases
%   options.decay       each update shrinks the weights by this share, times the rate (up to 5)
% Part of pyport, not one of the article's listings.
    W_new = W;
    b_new = b;
    n = size(X, 1);
    batch_size = min(options.batch_size, n);
    % Capped, or the high rates that finish off an easy problem would wipe out the weights
    kept = 1 - options.decay * min(rate, 5);
    seen = zeros(size(Y));
    for first = 1:batch_size:n
        last = min(first + batch_size - 1, n);
        [output, nodes] = forward(W_new, b_new, activations, X(first:last, :));
        seen(first:last, :) = output;
        % Step 5. The rate goes in here, where there are far fewer numbers than in dW.
        margin = (rate / batch_size) * (Y(first:last, :) - output);
        if strcmp(options.rule, 'gradient')
            [dW, db] = backpropagate(W_new, activations, nodes, margin);
        elseif strcmp(options.rule, 'listing')
            [dW, db] = listing_rule(W_new, activations, nodes, margin);
        end
        for k = 1:numel(W)
            W_new{k} = W_new{k} * kept;
            W_new{k} = W_new{k} + dW{k};
            if options.biases
                b_new{k} = b_new{k} + db{k};
            end
        end
    end
end
