"""Check a Python port against its MATLAB original, run by GNU Octave."""

from importlib import import_module
from typing import TYPE_CHECKING

from pyport.crosscheck.errors import CouldNotRun, OctaveError, OctaveNotFound, OctaveTimeout

if TYPE_CHECKING:
    from pyport.crosscheck.octave.session import Octave
    from pyport.crosscheck.pair import Pair
    from pyport.crosscheck.report import Report, Verdict
    from pyport.crosscheck.strategies import like

__all__ = [
    "CouldNotRun",
    "Octave",
    "OctaveError",
    "OctaveNotFound",
    "OctaveTimeout",
    "Pair",
    "Report",
    "Verdict",
    "like",
]

# Loaded on first use: pytest imports this package in every run, for the plugin.
_HOMES = {
    "Octave": "octave.session",
    "Pair": "pair",
    "Report": "report",
    "Verdict": "report",
    "like": "strategies",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
