import numpy as np


def strain_rosette(volts, excitation, factor, E, nu):
    ratio = volts / excitation
    strain = np.asarray(-4 * ratio / factor / (1 + 2 * ratio), dtype=np.float32)
    a, b, c = strain.T.astype(float)
    centre = (a + c) / 2
    half = (a - c) / 2
    shear = b - centre
    mean_stress = E * centre / (1 - nu)
    max_shear = E * np.hypot(half, shear) / (1 + nu)
    principal = np.column_stack([mean_stress + max_shear, mean_stress - max_shear])
    return principal, np.degrees(np.arctan2(shear, half)) / 2
