import numpy as np


def _incidence(phi, delta, angle):
    return np.sin(phi) * np.sin(delta) + np.cos(angle) * np.cos(delta) * np.cos(phi)


def _pv_output(place, clock, celsius):
    phi, slope = np.radians(place["latitude"]), np.radians(place["tilt"])
    delta = 0.4093 * np.sin(2 * np.pi * (284 + place["day"]) / 365)
    angle = np.pi / 12 * (clock - 12)
    height = _incidence(phi, delta, angle)
    up = height > 0.05
    direct = 1353 * 0.7 ** ((1 / height[up]) ** 0.678)
    aim = np.maximum(_incidence(phi - slope, delta, angle[up]), 0)
    irradiance = direct * (aim + 0.05 * (1 + np.cos(slope)))
    heated = celsius[up] + irradiance / 32
    kw = np.zeros(clock.size)
    kw[up] = place["peak"] * irradiance / 1000 * (1 - 0.004 * (heated - 25))
    return np.minimum(kw, place["inverter"])


def microgrid_day(place, pack, usage, celsius, rates):
    step = 24 / usage.size
    clock = (np.arange(usage.size) + 0.5) * step
    pv = _pv_output(place, clock, celsius)

    full = pack["capacity"]
    kwh = pack["start"] * full
    eta = np.sqrt(pack["efficiency"])
    levels = []
    from_grid, to_grid = np.zeros(usage.size), np.zeros(usage.size)
    delivered = 0.0
    for i, net in enumerate(pv - usage):
        if net < 0:
            usable = max(kwh - pack["floor"] * full, 0) * eta / step
            drawn = min(-net, pack["power"], usable)
            delivered += drawn * step
            from_grid[i] = -net - drawn
            kwh -= drawn / eta * step
        else:
            absorbed = min(net, pack["power"], (full - kwh) / (eta * step))
            to_grid[i] = net - absorbed
            kwh += absorbed * eta * step
        kwh *= 1 - pack["leak"] * step
        levels.append(kwh / full)

    unit_cost = np.select(
        [clock < 7, (clock >= 16) & (clock < 20)], [rates["night"], rates["peak"]], rates["day"]
    )
    owed = rates["standing"] + (unit_cost @ from_grid) * step + pack["wear"] * delivered
    owed -= rates["export"] * to_grid.sum() * step
    digest = {
        "generated": pv.sum() * step,
        "imported": from_grid.sum() * step,
        "autonomy": 1 - from_grid.sum() / usage.sum(),
        "cycles": delivered / full,
        "sunniest": int(pv.argmax()) + 1,
    }
    return np.array(levels), owed, digest
