function rate = tank_rates(h, inflow, valve)
out = valve .* sqrt(2 * 9.81 * h);
rate = [inflow, out(1:end - 1)] - out;
end
