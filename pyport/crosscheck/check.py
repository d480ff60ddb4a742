"""`Check`: one reference run and one port run, side by side."""

import contextlib
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from pyport.crosscheck.compare import Unlike, agree, align, identical
from pyport.crosscheck.conventions import PRINTED, Conventions
from pyport.crosscheck.difference import Difference, describe, outline
from pyport.crosscheck.errors import CannotCross
from pyport.crosscheck.port import Port, PortRun, run_port, script_function
from pyport.crosscheck.reference import Reference
from pyport.crosscheck.report import Report, Verdict
from pyport.crosscheck.source import Source
from pyport.crosscheck.values import Value

_COMMENT_OR_LABEL = re.compile(r"^\s*[%#].*|[%#][^;\n]*$|'[^'\n;]*=[^'\n;]*'", re.M)


@dataclass
class Check:
    source: Source
    reference: Reference
    port: Port
    args: Sequence[object]
    conventions: Conventions
    timeout: float
    tolerance: dict[str, float]

    @cached_property
    def plain(self) -> PortRun:
        """The unmodified port's run, to which the verdict belongs."""
        return self.run(self.args)

    def run(self, args: Sequence[object]) -> PortRun:
        function = script_function(self.port) if isinstance(self.port, Path) else self.port
        return run_port(function, args, self.timeout)

    @cached_property
    def expected(self) -> dict[str, Value]:
        """The outputs to compare. Of a script: what it prints, and the variables both leave."""
        outputs = self.reference.outputs
        if self.source.signature:
            chosen = self.conventions.output_order
            return {name: value for name, value in outputs.items() if name in (chosen or outputs)}
        left = self.outputs_of(self.plain)
        common = [name for name in outputs if name in left or self.plain.error]
        return {name: outputs[name] for name in common if not self._is_counter(name)}

    def _is_counter(self, name: str) -> bool:
        """Only `for` assigns it, so it counts from 0 in Python."""
        code = self.source.files[self.source.path].decode("latin-1")
        code = _COMMENT_OR_LABEL.sub("", code)
        rest_of_target = r"(?:\([^=;\n]*|[\w ,~]*\])?"  # k(2) = ..., [k, ~] = ...
        assignments = re.findall(rf"(\bfor\b[ (]*)?\b{name}\b{rest_of_target}\s*=(?!=)", code)
        return bool(assignments) and all(assignments)

    def unproved_results(self) -> list[str]:
        """What a script computes and the port does not leave: agreeing inputs prove nothing."""
        outputs = self.reference.outputs
        left_out = [name for name in outputs if name not in self.expected]
        if self.source.signature or not left_out:
            return []
        from pyport.crosscheck.script import unproved

        # A plot's handle is empty, since Octave skips the plotting.
        holding = [name for name in left_out if getattr(outputs[name], "size", 1)]
        return unproved(self.source, [n for n in holding if not self._is_counter(n)], self.expected)

    def outputs_of(self, run: PortRun) -> dict[str, Any]:
        """The port's outputs by Octave's names; none if it raised or returned too few."""
        names, conventions = list(self.reference.outputs), self.conventions
        if run.error:
            return {}
        if self.source.signature:
            return conventions.outputs(names, run.result, run.printed) or {}
        variables = run.result if isinstance(run.result, dict) else {}
        left = {n: conventions.rebased(n, variables[n], +1) for n in names if n in variables}
        return left | {PRINTED: run.printed}

    def agreement(self, actual: dict[str, Any]) -> Report | None:
        """Step 1: outputs that are the same, or a few ulps apart, need no trace."""
        try:
            leaves = [
                leaf for name, value in self.expected.items() for leaf in align(value, actual[name])
            ]
        except Unlike:
            return None
        apart = [leaf for leaf in leaves if not leaf.same_bits]
        if all(name == PRINTED and not text for name, text in self.expected.items()):
            return Report(Verdict.UNDECIDED, "there is nothing to compare: no output, no printing.")
        if not apart:
            report = Report(Verdict.IDENTICAL, "the outputs have the same bits.", ulps=0.0)
        elif any(leaf.beyond(**self.tolerance).any() for leaf in apart):
            return None
        else:
            ulps = max(leaf.ulps() for leaf in apart)
            within = (
                "your tolerance"
                if any(leaf.beyond().any() for leaf in apart)
                else f"{ulps:.3g} ulps"
            )
            report = Report(Verdict.ROUNDING, f"the outputs agree within {within}.", ulps=ulps)
        numbers = [leaf.expected for leaf in leaves if leaf.expected.size]
        report.only_nan = bool(numbers) and all(np.isnan(array).all() for array in numbers)
        return report

    @cached_property
    def changed_argument(self) -> str | None:
        if not self.source.signature:
            return None
        names = self.conventions.argument_names(self.source.signature, len(self.args))
        for name, before, after in zip(names, self.args, self.plain.args, strict=True):
            with contextlib.suppress(CannotCross):  # as it is now, it may be anything
                same_layout = getattr(before, "shape", None) == getattr(after, "shape", None)
                values = (self.conventions.input(name, arg) for arg in (before, after))
                if same_layout and identical(*values):
                    continue
            return name
        return None

    def first_difference(self, actual: dict[str, Any]) -> Difference | None:
        # One output may merely round differently, and a later one be wrong: show that one.
        for name in sorted(self.expected, key=lambda n: agree(self.expected[n], actual[n], 1e-9)):
            if difference := describe(name, self.expected[name], actual[name], **self.tolerance):
                for other, value in self.expected.items():
                    if (
                        other != name
                        and agree(value, actual[name], 1e-9)
                        and not agree(value, actual[other], 1e-9)
                    ):
                        return replace(
                            difference,
                            pattern=f"outputs swapped: the port's {name} is Octave's {other}",
                        )
                return difference
        return None

    def wrong_count(self) -> str:
        wanted = self.conventions.output_order or list(self.reference.outputs)
        return (
            f"the port returns {outline(self.plain.result)}, where {len(wanted)} outputs are due "
            f"({', '.join(wanted)}). If that is meant, declare `output_order`."
        )
