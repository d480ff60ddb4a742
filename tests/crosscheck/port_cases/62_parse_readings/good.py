import numpy as np

SCALES = {"m": 1e-3, "k": 1e3, "M": 1e6}


def parse_readings(lines):
    names, values = [], []
    for line in lines:
        entry = line.strip()
        if not entry or entry.startswith("%"):
            continue
        key, rest = entry.split("=")
        number, unit = rest.split()
        prefix = unit[0]
        names.append(key.strip().upper())
        values.append(float(number) * SCALES.get(prefix, 1))
    at = int(np.argmax(values))
    summary = f"{len(values)} readings, largest {names[at]} = {values[at]:.4g}"
    return names, np.array(values), summary
