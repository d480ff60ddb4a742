function [xyz, baseline] = geodetic_position(lat, lon, h)
% WGS 84 coordinates to Earth-centred ones, and each station's distance from the first.
a = 6378137;
f = 1 / 298.257223563;
e2 = f * (2 - f);
phi = lat(:) * pi / 180;
lam = lon(:) * pi / 180;
N = a ./ sqrt(1 - e2 * sin(phi).^2);
x = (N + h(:)) .* cos(phi) .* cos(lam);
y = (N + h(:)) .* cos(phi) .* sin(lam);
z = (N * (1 - e2) + h(:)) .* sin(phi);
xyz = [x, y, z];
baseline = sqrt(sum((xyz(2:end, :) - xyz(1, :)).^2, 2));
end
