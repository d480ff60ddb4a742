function [intensity, width] = beam_spread(field, dx, lambda, z)
% Paraxial propagation of a one-dimensional beam.
n = numel(field);
index = (0:n - 1) - floor(n / 2);
k = ifftshift(2 * pi * index / (n * dx));
H = exp(-1i * k.^2 * lambda * z / (4 * pi));
out = ifft(fft(field) .* H);
intensity = abs(out).^2;
x = index * dx;
centre = sum(x .* intensity) / sum(intensity);
width = 2 * sqrt(sum((x - centre).^2 .* intensity) / sum(intensity));
end
