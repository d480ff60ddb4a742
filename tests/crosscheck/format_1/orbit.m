function [x, path] = orbit(x, model)
% The logistic map, which is chaotic: a right port needs the trace and its noise to pass.
path = zeros(1, model.steps);
for k = 1:model.steps
    x = model.r * x * (1 - x);
    path(k) = x;
end
end
