function [counts, busiest] = occupancy_grid(px, py, pitch, half)
% Count range-finder returns on a square grid centred on the sensor.
side = 2 * half;
counts = zeros(side, side);
for k = 1:numel(px)
    row = floor(py(k) / pitch) + half + 1;
    col = floor(px(k) / pitch) + half + 1;
    if row < 1 || row > side || col < 1 || col > side
        continue
    end
    counts(row, col) = counts(row, col) + 1;
end
[~, busiest] = max(counts(:));
end
