"""`fit`: check the data, standardise it, make the random draws, and call the ports."""

import math
import warnings
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from pyport.network import validation
from pyport.network.forward import forward
from pyport.network.is_near import is_near
from pyport.network.model import Model
from pyport.network.standardise import standardise
from pyport.network.train_network import train_network
from pyport.network.weight_range import weight_range

# Targets are of order 1 by the time the network sees them, and an untrained one misses by tens
RUNAWAY_MISS = 1e3


class Diverged(ArithmeticError):
    """Training drove the weights or the error out of all bounds."""


class StoppedShort(UserWarning):
    """The epochs ran out before every output was near its target. The model is usable."""


def fit(
    X: ArrayLike,
    Y: ArrayLike,
    *,
    hidden: int | Sequence[int] = (8,),
    activation: str = "sigmoid",
    output: str = "sigmoid",
    biases: bool = True,
    rule: str = "gradient",
    epochs: int | None = None,
    tolerance: float = 0.05,
    rate: float = 2.0,
    adapt: bool = True,
    batch_size: int | None = None,
    decay: float | None = None,
    standardise_inputs: bool = True,
    seed: int | None = 0,
    report: Callable[[int, int, float], object] | None = None,
) -> Model:
    """Train a network to give the rows of Y from the rows of X.

    hidden: the units in each hidden layer.
    activation, output: "sigmoid" or "tanh" for the hidden layers; these or "linear" for the last.
    rule: "gradient" is backpropagation. "listing" is the article's dividing update, which is not.
    epochs: the most passes; unless given, 300, or as many as make 5,000 updates if that is more.
    tolerance: stop once every output is so near its target.
        A linear output learns standardised targets: tolerance and errors are in those units.
    rate, adapt: the first learning rate, and whether it then follows the error (step 10).
    batch_size: rows per update; 32 unless given, or 1 for the listing's rule.
    decay: how hard each update pulls the weights towards 0, which holds back overfitting.
        Unless given, 5e-4 for a sigmoid output, and 0 for the others, whose fit it blurs.
    seed: fixes the starting weights and the order of the rows.
    report: called after each epoch with its number, the most there will be, and its error.

    Raises ValueError for bad input and Diverged for a runaway; warns with StoppedShort.
    """
    widths = list(hidden) if isinstance(hidden, Sequence | np.ndarray) else [hidden]
    if batch_size is None:
        batch_size = 1 if rule == "listing" else 32
    if decay is None:
        decay = 5e-4 if output == "sigmoid" else 0
    for width in widths:
        validation.check_count("each size in hidden", width)
    validation.check_choice("activation", activation, validation.HIDDEN_ACTIVATIONS)
    validation.check_choice("output", output, validation.OUTPUT_RANGES)
    validation.check_choice("rule", rule, validation.RULES)
    validation.check_count("batch_size", batch_size)
    validation.check_number("tolerance", tolerance)
    validation.check_number("rate", rate, zero=False)
    validation.check_number("decay", decay, below=0.1)
    if seed is not None:
        validation.check_count("seed", seed, least=0)
    inputs, targets = validation.as_table("X", X), validation.as_table("Y", Y)
    validation.check_targets(inputs, targets, output)
    if rule == "listing":
        validation.check_listing_limits(len(widths), targets.shape[1], batch_size)
    if epochs is None:  # a small table makes few updates per epoch, so it needs more of them
        epochs = max(300, 5000 // math.ceil(len(inputs) / batch_size))
    validation.check_count("epochs", epochs)

    inputs, X_centre, X_spread = _rescale(inputs, standardise_inputs)
    targets, Y_centre, Y_spread = _rescale(targets, output == "linear")

    random = np.random.default_rng(seed)
    shapes = list(pairwise([inputs.shape[1], *map(int, widths), targets.shape[1]]))
    W = [weight_range(*shape) * random.uniform(-1, 1, shape) for shape in shapes]
    b = [np.zeros((1, units)) for _, units in shapes]
    order = random.permutation(len(inputs))  # data sorted by class would make lopsided batches
    inputs, targets = inputs[order], targets[order]

    activations = [activation] * len(widths) + [output]
    options: dict[str, Any] = {
        "rule": rule,
        "batch_size": int(batch_size),
        "biases": biases,
        "decay": float(decay),
        "epochs": int(epochs),
        "tolerance": float(tolerance),
        "rate": float(rate),
        "adapt": adapt,
    }
    if report is not None:
        options["report"] = lambda epoch, error: report(epoch, epochs, error)
    W, b, errors = train_network(W, b, activations, inputs, targets, options)

    outputs, _ = forward(W, b, activations, inputs)
    finite = all(np.isfinite(values).all() for values in [errors, *W, *b])
    if not (finite and is_near(targets, outputs, RUNAWAY_MISS)):
        advice = "use the gradient rule" if rule == "listing" else f"lower the rate from {rate:g}"
        raise Diverged(f"training diverged by epoch {errors.size - 1}; {advice}")
    reached_goal = is_near(targets, outputs, tolerance)
    if not reached_goal:
        unit = " standard deviations" if output == "linear" else ""
        warnings.warn(
            f"stopped short of the goal after {epochs} epochs: the worst output is"
            f" {np.abs(targets - outputs).max():.3g}{unit} from its target, and the tolerance"
            f" is {tolerance:g}",
            StoppedShort,
            stacklevel=2,
        )
    parameters = {
        "W": W,
        "b": b,
        "activations": activations,
        "X_centre": X_centre,
        "X_spread": X_spread,
        "Y_centre": Y_centre,
        "Y_spread": Y_spread,
    }
    return Model(parameters, errors[0].copy(), reached_goal, flat_targets=np.ndim(Y) == 1)


def _rescale(table: np.ndarray, wanted: bool) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    if wanted:
        return standardise(table)
    return table, np.zeros((1, table.shape[1])), np.ones((1, table.shape[1]))
