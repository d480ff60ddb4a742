function [shift, peak, smooth] = ground_motion(acc, dt, period, zeta)
% Baseline-corrected velocity of a record, and the response of one oscillator to it.
t = (0:numel(acc) - 1) * dt;
vel = cumtrapz(t, acc);
p = polyfit(t, vel, 2);
vel = vel - polyval(p, t);
shift = trapz(t, abs(vel));
w = 2 * pi / period;
wd = w * sqrt(1 - zeta^2);
decay = exp(-zeta * w * dt);
b = [0, -dt * decay * sin(wd * dt) / wd];
a = [1, -2 * decay * cos(wd * dt), decay^2];
u = filter(b, a, acc);
peak = max(abs(u));
smooth = conv(u.^2, ones(1, 9) / 9, 'same');
end
