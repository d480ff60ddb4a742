"""The whole network that the article describes: ports of matlab_ref/network, and `fit`."""

from pyport.network.fitting import Diverged, StoppedShort, fit
from pyport.network.model import Model

__all__ = ["Diverged", "Model", "StoppedShort", "fit"]
