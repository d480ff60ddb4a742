import numpy as np
from scipy import integrate


def ground_motion(record, step, natural, damping):
    omega = 2 * np.pi / natural
    ringing = omega * np.sqrt(1 - damping**2)
    fade = np.exp(-damping * omega * step)
    push = -step * fade * np.sin(ringing * step) / ringing
    echo = 2 * fade * np.cos(ringing * step)
    sway = [0.0, push * record[0]]
    for sample in record[1:-1]:
        sway.append(push * sample + echo * sway[-1] - fade**2 * sway[-2])
    sway = np.array(sway)

    clock = step * np.arange(record.size)
    speed = integrate.cumulative_trapezoid(record, clock, initial=0)
    speed -= np.polyval(np.polyfit(clock, speed, 2), clock)
    travel = np.trapezoid(np.abs(speed), clock)
    return travel, np.abs(sway).max(), np.convolve(sway**2, np.ones(9), "same") / 9
