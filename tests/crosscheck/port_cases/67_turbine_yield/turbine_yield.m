function [energy, factor] = turbine_yield(wind, mast, hub, curve)
% Energy from ten-minute wind speeds and a power curve.
shear = (hub / mast)^(1/7);
v = wind * shear;
v = filter([0.6, 0.3, 0.1], 1, v);
power = interp1(curve.speed, curve.power, v, 'linear', 0);
power = 0.97 * power;
energy = sum(power) / 6;
factor = mean(power) / max(curve.power);
end
