function [drive, acc] = servo_integrator(err, ki)
% Fixed-point integral action.
acc = int16(0);
drive = zeros(size(err));
for k = 1:numel(err)
    inc = err(k) * ki;
    acc = acc + inc;
    drive(k) = 12 * double(acc) / 32768;
end
end
