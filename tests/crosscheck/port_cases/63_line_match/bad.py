import numpy as np


def seen_through(termination, surge, electrical_length):
    tangent = np.tanh(electrical_length)
    return surge * ((termination + surge * tangent) / (surge + termination * tangent))


def s11(impedance, system=50):
    return (impedance - system) / (impedance + system)


def line_match(hertz, cable, termination, taps):
    s = 2j * np.pi * hertz
    z_per_m = cable["R"] + s * cable["L"]
    y_per_m = cable["G"] + s * cable["C"]
    propagation = np.sqrt(z_per_m * y_per_m)
    at_source = seen_through(termination, np.sqrt(z_per_m / y_per_m), propagation * cable["length"])
    combined = np.vdot(s11(at_source), taps)
    return at_source, combined, -20 * np.log10(abs(combined))
