"""How soon the search finds five faults. Run `python -m tests.benchmarks.search`."""

import numpy as np

from tests.crosscheck.samples import expected, pair

# On these, the faulty ports agree.
HARMLESS = {
    "02_adc_model": (np.array([0.1, 0.6, -0.11, 0.33, 1.3, -0.9]), 0.25, 7.0),
    "05_export_audio": (np.array([0.1, -0.3, 0.2]), 1.0),
    "12_relative_load": (np.array([4.0, 9.5, 8.7, 2.0]), 0.5),
    "14_top_bids": (np.array([0.11, 0.93, 0.55, 0.22, 0.68]), np.arange(10.0, 60, 10), 2),
    "21_freight_charge": (np.array([3.2, 25.0, 12.4, 7.7]), 20.0),
}

if __name__ == "__main__":
    for name, example in HARMLESS.items():
        searches = [pair(name, "bad").search(*example, examples=500, seed=s) for s in range(10)]
        lines = [found.report.divergence and found.report.divergence.m_line for found in searches]
        print(f"{name}: the faulty line for {lines.count(expected(name)['m_line'])} seeds of 10")
