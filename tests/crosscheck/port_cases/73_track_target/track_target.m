function [est, P, score] = track_target(z, dt, q, r)
% Constant-velocity Kalman filter; NaN marks a missed detection.
F = [1, dt; 0, 1];
Q = q * [dt^3 / 3, dt^2 / 2; dt^2 / 2, dt];
H = [1, 0];
x = [z(1); 0];
P = diag([r, 25]);
est = zeros(numel(z), 2);
score = 0;
for k = 1:numel(z)
    x = F * x;
    P = F * P * F' + Q;
    if ~isnan(z(k))
        innovation = z(k) - H * x;
        S = H * P * H' + r;
        K = P * H' / S;
        x = x + K * innovation;
        P = (eye(2) - K * H) * P;
        score = score - (log(2 * pi * S) + innovation^2 / S) / 2;
    end
    est(k, :) = x';
end
end
