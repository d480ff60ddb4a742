function [coef, fitted, gains, between] = sensor_calibration(mv, temp, query)
% Calibrate a thermocouple three ways: a quartic, a physical model and a spline.
coef = polyfit(mv, temp, 4);
fitted = polyval(coef, mv);
A = [ones(numel(mv), 1), mv(:), sqrt(mv(:))];
gains = A \ temp(:);
between = interp1(mv, temp, query, 'spline');
end
