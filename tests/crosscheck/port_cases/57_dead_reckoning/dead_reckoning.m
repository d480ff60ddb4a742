function [pos, wound] = dead_reckoning(commands, legs)
% Follow turn commands in degrees, ignoring whole revolutions; WOUND is the cable twist.
heading = 0;
wound = 0;
pos = [0, 0];
for k = 1:numel(commands)
    turn = rem(commands(k), 360);
    wound = wound + turn;
    heading = mod(wound, 360);
    pos = pos + legs(k) * [sin(heading * pi / 180), cos(heading * pi / 180)];
end
end
