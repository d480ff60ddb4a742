import math


def isa_density(metres):
    return 1.225 * (1 - 0.0065 * metres / 288.15) ** 4.2559


def polar(parasitic, lift, slenderness):
    return parasitic + lift**2 / (0.85 * math.pi * slenderness)


def glide_range(plane, height, layer, flaps_below):
    distance = seconds = 0.0
    while height > 0:
        lost = min(layer, height)
        if height <= flaps_below:
            lift = 1.3
            drag = polar(plane["cdFlap"], lift, plane["aspect"])
        else:
            lift = 0.7
            drag = polar(plane["cd0"], lift, plane["aspect"])
        path = math.atan2(drag, lift)
        dynamic = plane["weight"] * math.cos(path) / (plane["area"] * lift)
        airspeed = math.sqrt(2 * dynamic / isa_density(height - lost / 2))
        seconds += lost / airspeed / math.sin(path)
        distance += lost * (lift / drag)
        height -= lost
    return distance, seconds
