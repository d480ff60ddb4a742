function [thrust, isp] = nozzle_thrust(p0, T0, g, R, throat, M, pa)
% Ideal rocket nozzle with exit Mach number M; G is the ratio of specific heats.
t = 1 + (g - 1) / 2 * M^2;
T = T0 / t;
p = p0 / t^(g / (g - 1));
v = M * sqrt(g * R * T);
t = (g + 1) / (2 * (g - 1));
m = p0 * throat * sqrt(g / (R * T0)) * (2 / (g + 1))^t;
A = m * R * T / (p * v);
thrust = m * v + (p - pa) * A;
isp = thrust / (m * 9.80665);
end
