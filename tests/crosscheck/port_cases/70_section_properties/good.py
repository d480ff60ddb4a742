import numpy as np


def section_properties(us, vs):
    corners = len(us)
    wedges = []
    for i in range(corners):
        j = (i + 1) % corners
        wedges.append(us[i] * vs[j] - us[j] * vs[i])
    size = 0.0
    for i in range(corners):
        size += wedges[i] / 2
    first_u = first_v = second = 0.0
    for i, wedge in enumerate(wedges):
        j = (i + 1) % corners
        first_u += (us[i] + us[j]) * wedge
        first_v += (vs[i] + vs[j]) * wedge
        second += (vs[i] ** 2 + vs[i] * vs[j] + vs[j] ** 2) * wedge
    u_bar = first_u / (6 * size)
    v_bar = first_v / (6 * size)
    return size, np.array([u_bar, v_bar]), second / 12 - size * v_bar**2
