function [flows, total] = flue_gas(fuel, excess, T)
% Mass flows of N2, CO2, H2O, O2 and a trace of NO from burning methane.
molar = [28.014, 44.009, 18.015, 31.998, 30.006];
burnt = fuel / 16.043;
oxygen = 2 * burnt * (1 + excess);
moles = zeros(1, 5);
moles(1) = 3.76 * oxygen;
moles(2) = burnt;
moles(3) = 2 * burnt;
moles(4) = oxygen - 2 * burnt;
Kp = 21.9 * exp(-21900 / T);
moles(5) = sqrt(Kp * moles(1) * moles(4));
flows = moles .* molar;
total = sum(flows);
end
