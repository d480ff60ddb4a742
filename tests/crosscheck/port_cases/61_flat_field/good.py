import numpy as np


def _to_byte(values):
    return np.clip(np.floor(values + 0.5), 0, 255).astype(np.uint8)


def flat_field(image, bias, white):
    lifted = np.maximum(image, bias) - bias
    sensitivity = white.astype(float) - bias
    corrected = _to_byte(lifted * (sensitivity.mean() / sensitivity))
    return corrected, np.count_nonzero(corrected == 255)
