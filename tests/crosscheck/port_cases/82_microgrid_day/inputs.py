import numpy as np

HOURS = (np.arange(48) + 0.5) / 2
SITE = {"latitude": 47.3, "tilt": 30.0, "day": 110, "peak": 4.2, "inverter": 4.5}
BATTERY = {
    "capacity": 7.0,
    "start": 0.4,
    "floor": 0.1,
    "efficiency": 0.9,
    "power": 2.5,
    "leak": 4e-4,
    "wear": 0.03,
}
TARIFF = {"night": 0.14, "day": 0.27, "peak": 0.41, "export": 0.05, "standing": 0.5}
DEMAND = 0.45 + 2.2 * np.exp(-(((HOURS - 19) / 2) ** 2)) + 0.1 * np.sin(HOURS)
ARGS = (SITE, BATTERY, DEMAND, 11 + 6 * np.sin((HOURS - 9) * np.pi / 12), TARIFF)
