function [field, power] = laser_cavity(gain, n)
% Ikeda's map of light in a ring cavity.
x = 0.3;
y = -0.2;
power = zeros(1, n);
for k = 1:n
    phase = 0.41887902047864 - 6 / (1 + x * x + y * y);
    c = cos(phase);
    s = sin(phase);
    xr = x * c - y * s;
    yr = x * s + y * c;
    x = 1 + gain * xr;
    y = gain * yr;
    power(k) = x * x + y * y;
end
field = [x, y];
end
