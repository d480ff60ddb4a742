function [zin, echo, loss] = line_match(f, line, zload, weights)
% Input impedance of a lossy line, and the weighted sum of its reflections.
w = 2 * pi * f;
series = line.R + 1i * w * line.L;
shunt = line.G + 1i * w * line.C;
z0 = sqrt(series ./ shunt);
gamma = sqrt(series .* shunt);
zin = transform_load(zload, z0, gamma * line.length);
rho = reflection(zin, 50);
echo = rho * weights.';
loss = -20 * log10(abs(echo));
end
