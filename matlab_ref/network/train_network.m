function [W, b, errors] = train_network(W, b, activations, X, Y, options)
% TRAIN_NETWORK  Steps 10 and 11: repeat, back off when the error rises, stop when near Y.
%   An epoch measures the error of the weights that it starts from, on its way, so new
%   weights are on trial until the next one. Hence the extra pass: errors(1) is epoch 0.
%   Takes the options of TRAIN_EPOCH, and:
%   options.epochs     the most epochs to train for
%   options.tolerance  stop once every output is this near its target
%   options.rate       the learning rate to start with
%   options.adapt      false skips step 10: the rate is fixed, and every update is kept
%   options.report     optional: a function of the epoch and its error, called after each
% Part of pyport, not one of the article's listings.
    rate = options.rate;
    % A rise this small is rounding or, with mini-batches, the jitter between updates
    slack = 1e-12 + 0.01 * (options.batch_size < size(X, 1));
    standing = sse(Y, forward(W, b, activations, X));
    errors = zeros(1, options.epochs + 1);
    W_trial = W;
    b_trial = b;
    for epoch = 0:options.epochs
        [W_next, b_next, seen] = train_epoch(W_trial, b_trial, activations, X, Y, rate, options);
        measured = sse(Y, seen);
        if measured <= standing * (1 + slack) || ~options.adapt
            if measured < standing * (1 - 1e-12) && options.adapt
                rate = rate * 1.1;
            end
            W = W_trial;
            b = b_trial;
            W_trial = W_next;
            b_trial = b_next;
            standing = measured;
        else % the error rose, or is NaN
            rate = rate / 2;
            W_trial = W;
            b_trial = b;
            standing = sse(Y, forward(W, b, activations, X));
        end
        errors(1, epoch + 1) = standing;
        if isfield(options, 'report')
            options.report(epoch, standing);
        end
        if ~isfinite(standing)
            break
        end
        % seen costs nothing, but it mixes the weights of many updates: confirm it
        if is_near(Y, seen, options.tolerance)
            if is_near(Y, forward(W, b, activations, X), options.tolerance)
                break
            end
        end
    end
    errors = errors(:, 1:epoch + 1);
end
