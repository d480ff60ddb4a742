function [principal, angle] = strain_rosette(volts, excitation, factor, E, nu)
% Principal stresses from a 0/45/90 degree rosette, a gauge to a column.
strain = zeros(size(volts));
for g = 1:3
    ratio = volts(:, g) / excitation;
    strain(:, g) = -4 * ratio ./ (factor(g) * (1 + 2 * ratio));
end
centre = (strain(:, 1) + strain(:, 3)) / 2;
shear = strain(:, 2) - centre;
half = (strain(:, 1) - strain(:, 3)) / 2;
radius = sqrt(half.^2 + shear.^2);
principal = E * [centre / (1 - nu) + radius / (1 + nu), centre / (1 - nu) - radius / (1 + nu)];
angle = atan2(shear, half) * 90 / pi;
end
