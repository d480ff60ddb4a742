function [result, passes] = exchanger_rating(geom, hot, cold)
% Rate a counterflow shell-and-tube exchanger with water on both sides.
% The hot stream is in the tubes. SI units; temperatures in Celsius.

% Geometry
di = geom.outer - 2 * geom.wall;
tubeArea = geom.tubes * pi * di^2 / 4;
surface = geom.tubes * pi * geom.outer * geom.length;
gap = geom.pitch - geom.outer;
shellArea = geom.shell * gap * geom.baffle / geom.pitch;
de = 4 * (geom.pitch^2 - pi * geom.outer^2 / 4) / (pi * geom.outer);
wallRes = geom.outer * log(geom.outer / di) / (2 * geom.conductivity);

% Properties depend on the outlet temperatures, so iterate.
span = hot.inlet - cold.inlet;
hotOut = hot.inlet - span / 3;
coldOut = cold.inlet + span / 3;
change = Inf;
passes = 0;
while change > 1e-6 && passes < 50
    passes = passes + 1;
    hotMean = (hot.inlet + hotOut) / 2;
    coldMean = (cold.inlet + coldOut) / 2;
    [rhoH, muH, kH, cpH] = water(hotMean);
    [rhoC, muC, kC, cpC] = water(coldMean);

    % Tube side
    velocity = hot.flow / (rhoH * tubeArea);
    reTube = rhoH * velocity * di / muH;
    prTube = cpH * muH / kH;
    f = friction(reTube);
    if reTube < 2300
        nu = 3.66;
    else
        top = f / 8 * (reTube - 1000) * prTube;
        bottom = 1 + 12.7 * sqrt(f / 8) * (prTube^(2/3) - 1);
        nu = top / bottom;
    end
    hTube = nu * kH / di;

    % Shell side
    flux = cold.flow / shellArea;
    hShell = shell_film(flux, de, muC, kC, cpC);

    % Overall coefficient, on the outer surface
    resistance = 1 / hShell + cold.fouling + wallRes ...
        + (hot.fouling + 1 / hTube) * geom.outer / di;
    U = 1 / resistance;

    capH = hot.flow * cpH;
    capC = cold.flow * cpC;
    capMin = min(capH, capC);
    ratio = capMin / max(capH, capC);
    ntu = U * surface / capMin;
    eff = effectiveness(ntu, ratio);
    duty = eff * capMin * span;

    newHot = hot.inlet - duty / capH;
    newCold = cold.inlet + duty / capC;
    change = max(abs(newHot - hotOut), abs(newCold - coldOut));
    hotOut = newHot;
    coldOut = newCold;
end

% Pressure drops
head = rhoH * velocity^2 / 2;
tubeDrop = (f * geom.length / di + 4) * head;
crossings = floor(geom.length / geom.baffle);
f = exp(0.576 - 0.19 * log(flux * de / muC));
shellDrop = f * flux^2 * geom.shell * crossings / (2 * rhoC * de);

result.duty = duty;
result.outlets = [hotOut, coldOut];
result.U = U;
result.drops = [tubeDrop, shellDrop];
end

function [rho, mu, k, cp] = water(T)
rho = 1001.1 - 0.0867 * T - 0.0035 * T^2;
mu = 2.414e-5 * 10^(247.8 / (T + 133.15));
k = 0.5636 + 1.946e-3 * T - 8.151e-6 * T^2;
cp = 4209 - 1.31 * T + 0.014 * T^2;
end

function f = friction(re)
if re < 2300
    f = 64 / re;
else
    f = (0.79 * log(re) - 1.64)^(-2);
end
end

function h = shell_film(flux, de, mu, k, cp)
re = flux * de / mu;
pr = cp * mu / k;
h = 0.36 * k / de * re^0.55 * pr^(1/3);
end

function e = effectiveness(ntu, ratio)
if abs(1 - ratio) < 1e-9
    e = ntu / (1 + ntu);
else
    decay = exp(-ntu * (1 - ratio));
    e = (1 - decay) / (1 - ratio * decay);
end
end
