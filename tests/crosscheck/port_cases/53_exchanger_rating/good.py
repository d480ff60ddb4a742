import math

import numpy as np


def water(t):
    rho = 1001.1 - t * (0.0867 + 0.0035 * t)
    mu = 2.414e-5 * 10 ** (247.8 / (t + 133.15))
    k = 0.5636 + 1.946e-3 * t - 8.151e-6 * t**2
    return rho, mu, k, 4209 - 1.31 * t + 0.014 * t**2


def friction(re):
    return 64 / re if re < 2300 else 1 / (0.79 * math.log(re) - 1.64) ** 2


def shell_film(flux, de, mu, k, cp):
    re = flux * de / mu
    pr = cp * mu / k
    return 0.36 * re**0.55 * math.cbrt(pr) * k / de


def effectiveness(ntu, ratio):
    if abs(1 - ratio) < 1e-9:
        return ntu / (1 + ntu)
    decay = math.exp(-ntu * (1 - ratio))
    return (1 - decay) / (1 - ratio * decay)


def exchanger_rating(geom, hot, cold):
    do, pitch, length = geom["outer"], geom["pitch"], geom["length"]
    di = do - 2 * geom["wall"]
    tube_area = geom["tubes"] * math.pi * (di / 2) ** 2
    surface = geom["tubes"] * math.pi * do * length
    shell_area = geom["shell"] * (pitch - do) * geom["baffle"] / pitch
    de = 4 * (pitch**2 - math.pi * do**2 / 4) / (math.pi * do)
    wall_res = do * math.log(do / di) / (2 * geom["conductivity"])
    flux = cold["flow"] / shell_area

    span = hot["inlet"] - cold["inlet"]
    hot_out = hot["inlet"] - span / 3
    cold_out = cold["inlet"] + span / 3
    passes = 0
    while passes < 50:
        passes += 1
        rho_h, mu_h, k_h, cp_h = water((hot["inlet"] + hot_out) / 2)
        rho_c, mu_c, k_c, cp_c = water((cold["inlet"] + cold_out) / 2)

        velocity = hot["flow"] / rho_h / tube_area
        re_tube = rho_h * velocity * di / mu_h
        pr_tube = cp_h * mu_h / k_h
        f = friction(re_tube)
        nu = 3.66
        if re_tube >= 2300:
            nu = f / 8 * (re_tube - 1000) * pr_tube
            nu /= 1 + 12.7 * math.sqrt(f / 8) * (pr_tube ** (2 / 3) - 1)
        h_tube = nu * k_h / di
        h_shell = shell_film(flux, de, mu_c, k_c, cp_c)

        inner = (hot["fouling"] + 1 / h_tube) * do / di
        u = 1 / (inner + wall_res + cold["fouling"] + 1 / h_shell)
        cap_h = hot["flow"] * cp_h
        cap_c = cold["flow"] * cp_c
        cap_min, cap_max = sorted((cap_h, cap_c))
        duty = effectiveness(u * surface / cap_min, cap_min / cap_max) * cap_min * span

        new_hot = hot["inlet"] - duty / cap_h
        new_cold = cold["inlet"] + duty / cap_c
        change = max(abs(new_hot - hot_out), abs(new_cold - cold_out))
        hot_out, cold_out = new_hot, new_cold
        if change <= 1e-6:
            break

    tube_drop = (f * length / di + 4) * 0.5 * rho_h * velocity**2
    crossings = math.floor(length / geom["baffle"])
    f_shell = math.exp(0.576 - 0.19 * math.log(flux * de / mu_c))
    shell_drop = f_shell * flux**2 * geom["shell"] * crossings / (2 * rho_c * de)
    result = {
        "duty": duty,
        "outlets": np.array([hot_out, cold_out]),
        "U": u,
        "drops": np.array([tube_drop, shell_drop]),
    }
    return result, passes
