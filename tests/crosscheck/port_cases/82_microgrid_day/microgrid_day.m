function [soc, bill, totals] = microgrid_day(site, battery, demand, air, tariff)
% One day of a house with solar panels and a battery, in equal steps.
n = numel(demand);
dt = 24 / n;
hour = ((1:n) - 0.5) * dt;

% Sun and panels
lat = site.latitude * pi / 180;
tilt = site.tilt * pi / 180;
decl = 0.4093 * sin(2 * pi * (284 + site.day) / 365);
solar = zeros(1, n);
for k = 1:n
    omega = (hour(k) - 12) * pi / 12;
    cosZenith = sun_cosine(lat, decl, omega);
    if cosZenith > 0.05
        beam = clear_sky(cosZenith);
        facing = max(sun_cosine(lat - tilt, decl, omega), 0);
        diffuse = 0.1 * beam * (1 + cos(tilt)) / 2;
        plane = beam * facing + diffuse;
        panelTemp = air(k) + plane * 25 / 800;
        derate = 1 - 0.004 * (panelTemp - 25);
        solar(k) = site.peak * plane / 1000 * derate;
    end
end
solar = min(solar, site.inverter);

% Dispatch
stored = battery.start * battery.capacity;
reserve = battery.floor * battery.capacity;
oneWay = sqrt(battery.efficiency);
soc = zeros(1, n);
bought = zeros(1, n);
sold = zeros(1, n);
throughput = 0;
for k = 1:n
    surplus = solar(k) - demand(k);
    if surplus >= 0
        room = (battery.capacity - stored) / (oneWay * dt);
        charge = min([surplus, battery.power, room]);
        stored = stored + charge * oneWay * dt;
        sold(k) = surplus - charge;
    else
        available = max(stored - reserve, 0) * oneWay / dt;
        discharge = min([-surplus, battery.power, available]);
        stored = stored - discharge * dt / oneWay;
        bought(k) = -surplus - discharge;
        throughput = throughput + discharge * dt;
    end
    stored = stored * (1 - battery.leak * dt);
    soc(k) = stored / battery.capacity;
end

% Money
cost = 0;
for k = 1:n
    price = price_at(hour(k), tariff);
    cost = cost + price * bought(k) * dt;
end
income = tariff.export * sum(sold) * dt;
wear = battery.wear * throughput;
bill = tariff.standing + cost + wear - income;

% Summary
used = sum(demand) * dt;
imported = sum(bought) * dt;
[~, sunniest] = max(solar);
totals.generated = sum(solar) * dt;
totals.imported = imported;
totals.autonomy = 1 - imported / used;
totals.cycles = throughput / battery.capacity;
totals.sunniest = sunniest;
end

function c = sun_cosine(lat, decl, omega)
c = sin(lat) * sin(decl) + cos(lat) * cos(decl) * cos(omega);
end

function beam = clear_sky(cosZenith)
mass = 1 / cosZenith;
beam = 1353 * 0.7^(mass^0.678);
end

function price = price_at(hour, tariff)
if hour < 7
    price = tariff.night;
elseif hour >= 16 && hour < 20
    price = tariff.peak;
else
    price = tariff.day;
end
end
