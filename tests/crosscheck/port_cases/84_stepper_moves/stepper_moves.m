function [pulses, left] = stepper_moves(targets, pitch, perTurn)
% Whole motor steps for each move, carrying the remainder forward.
quantum = pitch / perTurn;
here = 0;
pulses = zeros(size(targets));
for k = 1:numel(targets)
    wanted = targets(k) - here;
    whole = fix(wanted / quantum);
    here = here + whole * quantum;
    pulses(k) = whole;
end
left = targets(end) - here;
end
