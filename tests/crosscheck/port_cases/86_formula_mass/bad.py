import numpy as np


def formula_mass(compounds, weights):
    results = []
    for text in compounds:
        grams, pos = 0.0, 0
        while pos < len(text):
            width = 2 if text[pos + 1 : pos + 2].islower() else 1
            element = text[pos : pos + width]
            pos += width
            atoms = 0
            while pos < len(text) and text[pos].isdigit():
                atoms = atoms + int(text[pos])
                pos += 1
            grams += (atoms or 1) * weights[element]
        results.append(grams)
    return np.array(results), compounds[int(np.argmax(results))]
