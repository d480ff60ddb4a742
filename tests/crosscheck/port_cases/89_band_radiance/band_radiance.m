function [radiance, share] = band_radiance(edges, T)
% Black-body radiance in each band of wavelength.
radiance = zeros(1, numel(edges) - 1);
for k = 1:numel(radiance)
    radiance(k) = gauss3(edges(k), edges(k + 1), T);
end
share = radiance / sum(radiance);
end

function q = gauss3(a, b, T)
node = sqrt(3 / 5);
mid = (a + b) / 2;
half = (b - a) / 2;
values = planck(mid + half * [-node, 0, node], T);
q = half * (values * [5; 8; 5]) / 9;
end

function B = planck(lambda, T)
B = 1.191042972e-16 ./ (lambda.^5 .* (exp(1.438776877e-2 ./ (lambda * T)) - 1));
end
