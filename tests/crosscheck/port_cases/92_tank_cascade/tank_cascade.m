function [h, highest] = tank_cascade(h, inflow, valve, dt, steps)
% Levels of three tanks in series, by the classical Runge-Kutta method.
highest = h;
for n = 1:steps
    k1 = tank_rates(h, inflow, valve);
    k2 = tank_rates(h + dt / 2 * k1, inflow, valve);
    k3 = tank_rates(h + dt / 2 * k2, inflow, valve);
    k4 = tank_rates(h + dt * k3, inflow, valve);
    h = h + dt / 6 * (k1 + 2 * k2 + 2 * k3 + k4);
    highest = max(highest, h);
end
end
