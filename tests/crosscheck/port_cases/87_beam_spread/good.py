import numpy as np


def beam_spread(field, dx, wavelength, z):
    n = len(field)
    index = np.arange(n) - n // 2
    x = index * dx
    k = np.fft.ifftshift(index) * (2 * np.pi / (n * dx))
    spectrum = np.fft.fft(field)
    spectrum *= np.exp(-1j * wavelength * z / (4 * np.pi) * k**2)
    out = np.fft.ifft(spectrum)
    intensity = out.real**2 + out.imag**2
    centre = np.average(x, weights=intensity)
    return intensity, 2 * np.sqrt(np.average((x - centre) ** 2, weights=intensity))
