function [state, track] = convection_cell(start, sigma, rho, beta, dt, steps)
% Lorenz's convection model by Euler's method.
x = start(1);
y = start(2);
z = start(3);
track = zeros(steps, 1);
for k = 1:steps
    dx = sigma * (y - x);
    dy = x * (rho - z) - y;
    dz = x * y - beta * z;
    x = x + dt * dx;
    y = y + dt * dy;
    z = z + dt * dz;
    track(k) = z;
end
state = [x, y, z];
end
