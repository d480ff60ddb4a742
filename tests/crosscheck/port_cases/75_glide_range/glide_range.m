function [range, flight] = glide_range(craft, altitude, drop, flapHeight)
% Still-air glide in steps of height, with flaps out near the ground.
range = 0;
flight = 0;
while altitude > 0
    dh = min(drop, altitude);
    rho = air_density(altitude - dh / 2);
    if altitude > flapHeight
        cl = 0.7;
        cd = drag_polar(cl, craft.cd0, craft.aspect);
    else
        cl = 1.3;
        cd = drag_polar(cl, craft.cdFlap, craft.aspect);
    end
    slope = atan(cd / cl);
    speed = sqrt(2 * craft.weight * cos(slope) / (rho * craft.area * cl));
    range = range + dh * cl / cd;
    flight = flight + dh / (speed * sin(slope));
    altitude = altitude - dh;
end
end
