function [ranges, damage] = fatigue_cycles(peaks, strength, slope)
% Closed cycles of a load history by the four-point rainflow rule, and Miner's sum.
stack = [];
ranges = [];
for k = 1:numel(peaks)
    stack(end + 1) = peaks(k);
    while numel(stack) >= 4
        before = abs(stack(end - 2) - stack(end - 3));
        inner = abs(stack(end - 1) - stack(end - 2));
        after = abs(stack(end) - stack(end - 1));
        if inner <= before && inner <= after
            ranges(end + 1) = inner;
            stack(end - 2:end - 1) = [];
        else
            break
        end
    end
end
damage = sum((ranges / strength).^slope);
end
