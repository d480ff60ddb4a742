function rho = air_density(h)
T = 288.15 - 0.0065 * h;
rho = 1.225 * (T / 288.15)^4.2559;
end
