function [f, drop] = pipe_friction(flow, D, L, rough, nu)
% Colebrook's equation by fixed-point iteration.
v = 4 * flow / (pi * D^2);
Re = v * D / nu;
f = 0.02;
err = 1;
while err > 1e-8
    rhs = -2 * log10(rough / (3.7 * D) + 2.51 / (Re * sqrt(f)));
    fnew = 1 / rhs^2;
    err = abs(fnew - f) / fnew;
    f = fnew;
end
drop = f * L / D * v^2 / (2 * 9.81);
end
