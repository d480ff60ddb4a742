"""What the user declares about a port's arguments and outputs, and the translation it implies."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from pyport.crosscheck.errors import CouldNotRun
from pyport.crosscheck.source import Signature
from pyport.crosscheck.values import Value, to_matlab

PRINTED = "printed text"  # an output of scripts, and of functions that have no other


@dataclass(frozen=True)
class Conventions:
    """Each field holds names from the .m file."""

    columns: tuple[str, ...] = ()
    zero_based: tuple[str, ...] = ()
    int64: tuple[str, ...] = ()
    arg_order: tuple[str, ...] = ()
    output_order: tuple[str, ...] = ()

    def declared(self) -> dict[str, tuple[str, ...]]:
        return {f.name: getattr(self, f.name) for f in fields(self) if getattr(self, f.name)}

    def validate(self, signature: Signature) -> None:
        for option, names in self.declared().items():
            inputs = () if option == "output_order" else signature.inputs
            outputs = signature.outputs if option in ("output_order", "zero_based") else ()
            for name in names:
                if not {name, name.rstrip("0123456789")} & {*inputs, *outputs}:
                    known = ", ".join(dict.fromkeys(inputs + outputs)) or "none"
                    raise CouldNotRun(f"{option} names {name}, but {signature.name} has: {known}")
            if len(set(names)) < len(names):
                raise CouldNotRun(f"{option} names something twice: {', '.join(names)}")

    def argument_names(self, signature: Signature, count: int) -> list[str]:
        """The .m file's name for each of the port's arguments, in the port's order."""
        if count > len(signature.inputs) and "varargin" not in signature.inputs:
            takes = ", ".join(signature.inputs) or "nothing"
            raise CouldNotRun(f"{count} arguments were given, but {signature.name} takes {takes}")
        names = signature.input_names(count)
        if self.arg_order and sorted(self.arg_order[:count]) != sorted(names):
            raise CouldNotRun(f"for {count} arguments, arg_order must list {', '.join(names)}")
        return list(self.arg_order[:count]) or names

    def inputs(self, signature: Signature, args: Sequence[object]) -> dict[str, Value]:
        """The port's arguments as Octave is to get them, in its order."""
        named = dict(zip(self.argument_names(signature, len(args)), args, strict=True))
        return {name: self.input(name, named[name]) for name in signature.input_names(len(args))}

    def input(self, name: str, arg: object) -> Value:
        if name in self.int64 and isinstance(arg, int | list | tuple):
            arg = np.asarray(arg)
        value = to_matlab(arg, f"the argument {name}", keep_int64=name in self.int64)
        if name in self.columns and np.shape(value)[:-1] == (1,):
            value = value.T
        return self.rebased(name, value, +1)

    def rebased(self, name: str, value: Any, step: int) -> Any:
        return _shifted(value, step) if name in self.zero_based else value

    def outputs(self, names: Sequence[str], result: Any, printed: str) -> dict[str, object] | None:
        """A function's result by Octave's names; None if it has another number of outputs."""
        if list(names) == [PRINTED]:
            return {PRINTED: printed}
        order = self.output_order or names
        if isinstance(result, Mapping) and len(order) > 1 and set(order) <= result.keys():
            result = [result[name] for name in order]
        if len(order) == 1:
            result = [result]
        if not isinstance(result, tuple | list) or len(result) != len(order):
            return None
        return {
            name: self.rebased(name, item, +1) for name, item in zip(order, result, strict=True)
        }


def _shifted(value: Any, step: int) -> Any:
    if isinstance(value, list | tuple):
        return [_shifted(item, step) for item in value]
    numeric = (
        isinstance(value, int | float) or getattr(value, "dtype", np.dtype("U")).kind in "iufO"
    )
    return value + step if numeric else value
