function [A, centroid, Ixx] = section_properties(x, y)
% Area, centroid and second moment of a polygonal cross-section.
xn = x([2:end, 1]);
yn = y([2:end, 1]);
twice = x .* yn - xn .* y;
A = sum(twice) / 2;
cx = sum((x + xn) .* twice) / (6 * A);
cy = sum((y + yn) .* twice) / (6 * A);
centroid = [cx, cy];
Ixx = sum((y.^2 + y .* yn + yn.^2) .* twice) / 12 - A * cy^2;
end
