"""`pyport train`: learn XOR, or the X and Y of a MAT-file."""

import argparse
import inspect
import warnings
from pathlib import Path
from typing import Any

import numpy as np
from rich.console import Console
from rich.progress import Progress

from pyport.crosscheck import matfile
from pyport.crosscheck.errors import CouldNotRun
from pyport.network import Diverged, Model, StoppedShort, fit, validation

XOR = np.array([[0, 0], [0, 1], [1, 0], [1, 1]]), np.array([[0], [1], [1], [0]])
FIT_PARAMETERS = inspect.signature(fit).parameters
ERRORS_SHOWN = 6


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "data",
        nargs="?",
        type=Path,
        metavar="FILE.mat",
        help="holds X and Y, a row per sample (default: XOR)",
    )
    parser.add_argument(
        "-o", dest="weights", type=Path, metavar="WEIGHTS.mat", help="save for apply_model.m"
    )

    def add(flag: str, **details: Any) -> None:
        setting = parser.add_argument(flag, **details)
        setting.default = FIT_PARAMETERS[setting.dest].default

    add("--hidden", type=_layer_sizes, metavar="N,N", help="units in each hidden layer")
    add("--activation", choices=validation.HIDDEN_ACTIVATIONS, help="of the hidden layers")
    add(
        "--output-activation",
        dest="output",
        choices=validation.OUTPUT_RANGES,
        help="linear for quantities",
    )
    add("--no-biases", dest="biases", action="store_false", help="as in the article's listing")
    add("--rule", choices=validation.RULES, help="backpropagation, or the listing's dividing rule")
    add("--epochs", type=int, help="the most passes over the data")
    add("--tolerance", type=float, help="stop once all outputs are so near (default: %(default)s)")
    add("--rate", type=float, help="the first learning rate (default: %(default)s)")
    add("--batch-size", type=int, help="rows per update")
    add("--decay", type=float, help="the pull of weights towards 0")
    add("--seed", type=int, help="fixes the random draws (default: %(default)s)")


def run(options: argparse.Namespace) -> int:
    X, Y = XOR if options.data is None else _read_data(options.data)
    if options.weights is not None:
        _check_destination(options.weights, options.data)

    with warnings.catch_warnings(record=True) as shortfalls:
        warnings.simplefilter("always", StoppedShort)
        model = _fit_with_progress(X, Y, options)

    _print_errors(model.errors)
    if options.data is None:
        _print_truth_table(X, Y, model.predict(X))
    if model.reached_goal:
        print(f"reached the goal: every output is within the tolerance of {options.tolerance:g}")
    for shortfall in shortfalls:
        print(shortfall.message)
    if options.weights is not None:
        matfile.write(options.weights, model.parameters)
        print(f"wrote {options.weights}")
    return 0


def _layer_sizes(text: str) -> list[int]:
    try:
        return [int(size) for size in text.split(",")]
    except ValueError:
        raise argparse.ArgumentTypeError(f"expected sizes such as 16,8, not {text!r}") from None


def _read_data(path: Path) -> tuple[np.ndarray, np.ndarray]:
    variables = matfile.read(path)
    if not {"X", "Y"} <= variables.keys():
        raise CouldNotRun(
            f"{path} must hold X and Y, but holds {', '.join(variables) or 'nothing'}"
        )
    return variables["X"], variables["Y"]


def _check_destination(weights: Path, data: Path | None) -> None:
    """Refuse before training, so that no long run is lost to a mistyped path."""
    if weights.is_dir() or not weights.parent.is_dir():
        raise CouldNotRun(f"cannot write {weights}: give a file name in a folder that exists")
    if data is not None and weights.exists() and weights.samefile(data):
        raise CouldNotRun(f"-o {weights} would overwrite the data; choose another name")


def _fit_with_progress(X: np.ndarray, Y: np.ndarray, options: argparse.Namespace) -> Model:
    settings = {name: value for name, value in vars(options).items() if name in FIT_PARAMETERS}
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task("training", total=None)

        def report(epoch: int, epochs: int, error: float) -> None:
            progress.update(task, completed=epoch, total=epochs, description=f"SSE {error:<10.4g}")

        try:
            return fit(X, Y, report=report, **settings)
        except (ValueError, Diverged, MemoryError) as error:
            raise CouldNotRun(str(error)) from error


def _print_errors(errors: np.ndarray) -> None:
    print("epoch  SSE")
    for epoch in np.unique(np.linspace(0, len(errors) - 1, ERRORS_SHOWN, dtype=int)):
        print(f"{epoch:5}  {errors[epoch]:.4g}")
    print()


def _print_truth_table(X: np.ndarray, Y: np.ndarray, outputs: np.ndarray) -> None:
    print("a  b  XOR  output")
    for (a, b), (target,), (output,) in zip(X, Y, outputs, strict=True):
        print(f"{a}  {b}  {target:3}  {output:6.3f}")
    print()
