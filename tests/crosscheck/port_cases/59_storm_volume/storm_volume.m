function [volume, peak] = storm_volume(area, depth, lag, dt, horizon)
% Runoff from a gamma-shaped unit hydrograph.
shape = 3.7;
qp = 0.208 * area * depth / lag;
t = 0:dt:horizon;
ratio = t / lag;
q = qp * (ratio .* exp(1 - ratio)).^shape;
peak = max(q);
volume = 3600 * trapz(t, q);
end
