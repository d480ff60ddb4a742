"""Seconds per epoch: `fit` against scikit-learn's MLP.

Both sides get the same float64 data, sigmoid layers, batch size and one BLAS thread, and otherwise
their defaults. An epoch's time is the difference between a long fit and a short one, which leaves
out each side's checking and preparing of the data.
"""

import statistics
import time
import warnings

import numpy as np
from sklearn.datasets import load_digits
from sklearn.neural_network import MLPClassifier
from sklearn.preprocessing import scale
from threadpoolctl import threadpool_limits

from pyport.network import fit

REPEATS = 5


def workloads():
    """Name, X, Y, hidden units, batch size, epochs to time, and the ratio to reach."""
    xor = np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]])
    yield "XOR", scale(xor), np.array([0.0, 1, 1, 0]), 8, 4, 500, 2.0
    pixels, digit = load_digits(return_X_y=True)
    yield "digits", scale(pixels), np.eye(10)[digit], 32, 32, 30, 2.0
    random = np.random.default_rng(0)
    X = random.normal(size=(10_000, 784))
    label = (X @ random.normal(size=(784, 10))).argmax(axis=1)
    yield "10,000 x 784", X, np.eye(10)[label], 128, 200, 15, 1.5


def ours(X, Y, hidden, batch_size, epochs):
    model = fit(X, Y, hidden=(hidden,), batch_size=batch_size, epochs=epochs, tolerance=0)
    assert len(model.errors) == epochs + 1


def peer(X, Y, hidden, batch_size, epochs):
    model = MLPClassifier(
        (hidden,),
        activation="logistic",
        batch_size=batch_size,
        max_iter=epochs,
        n_iter_no_change=epochs,
        random_state=0,
    ).fit(X, Y)
    assert model.n_iter_ == epochs


def seconds_per_epoch(train, work, epochs):
    start = time.perf_counter()
    train(*work, 1)
    middle = time.perf_counter()
    train(*work, 1 + epochs)
    return ((time.perf_counter() - middle) - (middle - start)) / epochs


def rows():
    for name, *work, epochs, target in workloads():
        with threadpool_limits(1), warnings.catch_warnings(action="ignore"):
            for train in (ours, peer):
                train(*work, 1)  # a first call's one-off costs would be subtracted from its epochs
            times = [
                [seconds_per_epoch(train, work, epochs) for train in (ours, peer)]
                for _ in range(REPEATS)
            ]
        ours_seconds, peer_seconds = map(statistics.median, zip(*times, strict=True))
        yield f"one epoch, {name}", "scikit-learn", ours_seconds, peer_seconds, target
