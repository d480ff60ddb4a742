"""`Pair`: a .m file and its port."""

import copy
import math
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal

from pyport.crosscheck.check import Check
from pyport.crosscheck.errors import CouldNotRun
from pyport.crosscheck.forms import in_form, usual_form
from pyport.crosscheck.judge import by_outputs, judge
from pyport.crosscheck.original import Original, PathLike
from pyport.crosscheck.port import Function, Port, load_port, run_port
from pyport.crosscheck.reference import Reference
from pyport.crosscheck.report import Report, short_path
from pyport.crosscheck.source import Source

if TYPE_CHECKING:
    from pyport.crosscheck.search import Search


class Pair(Original):
    """Checks a port against its original, live or from recorded cases.

    >>> pair = Pair("matlab_ref/sigmoid.m", sigmoid)
    >>> pair.check(x).verdict
    """

    def __init__(
        self,
        m_file: PathLike,
        port: Function | PathLike,
        *,
        rtol: float = 0.0,
        atol: float = 0.0,
        arrays: Literal["1d", "2d"] = "1d",
        **options: Any,
    ) -> None:
        """`port` is a function, or `FILE.py[:function]`. docs/check.md describes the options."""
        super().__init__(m_file, **options)
        if not (0 <= rtol < math.inf and 0 <= atol < math.inf):
            raise CouldNotRun(f"a tolerance must be finite and not negative: {rtol=}, {atol=}")
        if arrays not in ("1d", "2d"):
            raise CouldNotRun(f"arrays must be '1d' or '2d', not {arrays!r}")
        self.tolerance = {name: value for name, value in (("rtol", rtol), ("atol", atol)) if value}
        self.arrays = arrays
        signature = self.source().signature
        self.port: Port = (
            port if callable(port) else load_port(port, signature.name if signature else None)
        )

    def check(self, *args: object, lockstep: bool = False) -> Report:
        """Run both on the port's arguments. `lockstep` compares lines even if outputs agree."""
        return judge(self.live(*args), lockstep)

    def check_case(self, path: PathLike, lockstep: bool = False) -> Report:
        """The same against a recorded case, without Octave."""
        return judge(self.recorded(path), lockstep)

    def assert_agrees(self, *args: object) -> Report:
        __tracebackhide__ = True
        report = self.check(*args)
        if not report.agrees:
            raise AssertionError(f"\n{report}")
        return report

    def assert_cases(self, path: PathLike) -> list[Report]:
        """Check a recorded case, or each one in a folder."""
        __tracebackhide__ = True
        from pyport.crosscheck.case import case_files

        reports = {file: self.check_case(file) for file in case_files(path)}
        if failed := [f"\n{short_path(file)}: {r}" for file, r in reports.items() if not r.agrees]:
            raise AssertionError("\n".join(failed))
        return list(reports.values())

    def search(
        self,
        *example: object,
        examples: int = 100,
        seed: int = 0,
        progress: Callable[[], object] = lambda: None,
    ) -> "Search":
        """Check variations of `example`, and shrink the first on which the port differs."""
        from pyport.crosscheck.search import search

        def check(args: Sequence[object], timeout: float) -> Report:
            hasty = copy.copy(self)
            hasty.timeout = min(self.timeout, timeout)
            tried = hasty.live(*args)
            # Once both sides are known to end, following them takes as long as it takes.
            return self.check(*args) if by_outputs(tried) is None else judge(tried)

        return search(check, example, examples, seed, progress)

    def live(self, *args: object) -> Check:
        source = self.source()
        reference = self.run(source, self.inputs(source, args), self.count_outputs(source, args))
        return self._beside(source, reference, args)

    def recorded(self, path: PathLike) -> Check:
        from pyport.crosscheck.case import read_case

        source = self.source()
        case = read_case(path, source)
        inputs, args = case.reference.inputs, []
        if missing := set(self.conventions.output_order) - case.reference.outputs.keys():
            raise CouldNotRun(f"{path} lacks {', '.join(sorted(missing))}: record it again")
        if undeclared := [n for n in case.zero_based if n not in self.conventions.zero_based]:
            case.reference.notes.append(
                f"Declared zero-based in the recording, but not here: {', '.join(undeclared)}."
            )
        for name in (
            self.conventions.argument_names(source.signature, len(inputs))
            if source.signature
            else ()
        ):
            value = self.conventions.rebased(name, inputs[name], -1)
            usual = usual_form(value) if self.arrays == "1d" else None
            if name in self.conventions.zero_based and usual and usual[0] == "array":
                usual[1] = "int64"
            args.append(in_form(value, case.forms.get(name, usual)))
        return self._beside(source, case.reference, args)

    def count_outputs(self, source: Source, args: Sequence[object]) -> int | None:
        """With varargout, as many as the port returns."""
        declared = self.nargout is not None or self.conventions.output_order
        if declared or not (source.signature and "varargout" in source.signature.outputs):
            return None
        result = run_port(self.port, args, self.timeout).result if callable(self.port) else None
        return (
            max(len(result), len(source.signature.output_names()))
            if isinstance(result, tuple)
            else None
        )

    def _beside(self, source: Source, reference: Reference, args: Sequence[object]) -> Check:
        return Check(
            source, reference, self.port, args, self.conventions, self.timeout, self.tolerance
        )
