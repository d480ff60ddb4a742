import numpy as np
from scipy import signal


def defect_rates(shaft, balls, ratio):
    passing = balls * shaft / 2
    return np.array(
        [passing * (1 - ratio), passing * (1 + ratio), shaft * (1 - ratio**2) / (2 * ratio)]
    )


def bearing_survey(raw, fs, cfg):
    n = raw.size
    t = np.arange(n) / fs
    x = raw * (9.80665 / cfg["sensitivity"])
    x = x - np.polyval(np.polyfit(t, x, 1), t)
    b, a = signal.butter(2, cfg["cutoff"], "highpass", fs=fs)
    x = signal.lfilter(b, a, x)

    level = np.sqrt(np.mean(x**2))
    kurt = np.mean((x - x.mean()) ** 4) / x.var() ** 2

    width = cfg["segment"]
    hop = width // 2
    w = signal.get_window("hann", width)
    total = np.zeros(hop + 1)
    starts = range(0, n - width + 1, hop)
    for first in starts:
        piece = x[first : first + width] * w
        total += np.abs(np.fft.rfft(piece)) ** 2
    psd = total / (len(starts) * fs * (w @ w))
    psd[1:] *= 2
    df = fs / width
    f = np.arange(hop + 1) * df

    edges = cfg["edges"]
    bands = []
    for k in range(len(edges) - 1):
        inside = (f >= edges[k]) & (f < edges[k + 1])
        bands.append(np.sqrt(psd[inside].sum() * df))

    env = np.abs(signal.hilbert(x))
    env -= env.mean()
    spectrum = 2 * np.abs(np.fft.rfft(env)) / n
    defects = defect_rates(cfg["shaft"], cfg["balls"], cfg["ratio"])
    tones = np.interp(defects, np.fft.rfftfreq(n, 1 / fs), spectrum)

    grade = "good"
    if kurt > 6 or tones.max() > level:
        grade = "replace"
    elif kurt > 3.5 or tones.max() > 0.2 * level:
        grade = "watch"
    stats = {
        "rms": level,
        "crest": np.abs(x).max() / level,
        "kurtosis": kurt,
        "centroid": np.average(f, weights=psd),
        "tones": tones,
        "source": int(np.argmax(tones)) + 1,
    }
    return psd, np.array(bands), stats, grade
