"""The measurements in docs/network.md. Run `python -m tests.network.figures` (a few minutes)."""

import warnings

import numpy as np
from sklearn import datasets
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from pyport.network import Diverged, fit
from tests.network.examples import XOR_X, XOR_Y

DATA_SETS = ("iris", "wine", "breast_cancer", "digits")
FOLDS = StratifiedKFold(5, shuffle=True, random_state=0)
AS_THE_LISTING = {
    "hidden": (3,),
    "biases": False,
    "standardise_inputs": False,
    "batch_size": 1,
    "rate": 1,
    "adapt": False,
    "decay": 0,
    "epochs": 2000,
    "tolerance": 0.1,
}


def load(name):
    return getattr(datasets, f"load_{name}")(return_X_y=True)


def accuracy(name, **settings):
    X, label = load(name)
    Y = np.eye(label.max() + 1)[label]
    scores = []
    for train, test in FOLDS.split(X, label):
        model = fit(X[train], Y[train], hidden=(32,), **settings)
        scores.append(np.mean(model.predict(X[test]).argmax(axis=1) == label[test]))
    return np.mean(scores)


def peer_accuracy(name):
    peer = MLPClassifier((32,), activation="logistic", max_iter=300, random_state=0)
    return cross_val_score(make_pipeline(StandardScaler(), peer), *load(name), cv=FOLDS).mean()


def solved(X, Y, **settings):
    """Of 100 seeds, how many put every output within 0.1 of its target."""

    def solves(seed):
        try:
            return np.abs(fit(X, Y, seed=seed, **settings).predict(X) - Y).max() <= 0.1
        except Diverged:
            return False

    return int(sum(solves(seed) for seed in range(100)))


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    for name in DATA_SETS:
        ours = [accuracy(name, seed=seed) for seed in range(10)]
        print(
            f"{name}: seed 0 {ours[0]:.3f}; ten seeds {np.mean(ours):.3f}"
            f" ({min(ours):.3f} to {max(ours):.3f}); scikit-learn {peer_accuracy(name):.3f}"
        )
    comparisons = {
        "the row [1 1], as the listing": (XOR_X[3:], XOR_Y[3:], AS_THE_LISTING),
        "XOR, as the listing": (XOR_X, XOR_Y, AS_THE_LISTING),
        "XOR, as the listing with biases": (XOR_X, XOR_Y, AS_THE_LISTING | {"biases": True}),
        "XOR, defaults": (XOR_X, XOR_Y, {}),
    }
    for title, (X, Y, settings) in comparisons.items():
        print(
            title, {rule: solved(X, Y, rule=rule, **settings) for rule in ("gradient", "listing")}
        )
