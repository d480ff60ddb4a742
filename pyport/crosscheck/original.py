"""`Original`: a .m file with what is declared about it. It runs in Octave, and records cases."""

import math
import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from pyport.crosscheck import limits
from pyport.crosscheck.call import LiveCall
from pyport.crosscheck.conventions import Conventions
from pyport.crosscheck.errors import CouldNotRun
from pyport.crosscheck.octave.session import Octave, absolute_folders, checked_timeout
from pyport.crosscheck.reference import Reference, live_reference
from pyport.crosscheck.source import Source, read_source
from pyport.crosscheck.values import Value

Names = str | Iterable[str]
PathLike = str | os.PathLike[str]

_octave = Octave()  # one for the whole process; it starts on first use


class Original:
    def __init__(
        self,
        m_file: PathLike,
        *,
        paths: Iterable[PathLike] = (),
        columns: Names = (),
        zero_based: Names = (),
        int64: Names = (),
        arg_order: Names = (),
        output_order: Names = (),
        nargout: int | None = None,
        timeout: float = limits.TIMEOUT,
        trace_limit: float = limits.TRACE_MEGABYTES,
    ) -> None:
        """docs/check.md describes the options."""
        self.m_file = Path(os.path.abspath(m_file))
        self.paths = absolute_folders(paths)
        declared = (columns, zero_based, int64, arg_order, output_order)
        self.conventions = Conventions(*map(_names, declared))
        self.nargout, self.timeout = nargout, checked_timeout(timeout)
        if not 0 < trace_limit < math.inf:
            raise CouldNotRun(f"trace_limit must be a positive number of MB, not {trace_limit}")
        self.trace_limit = trace_limit
        if signature := self.source().signature:
            self.conventions.validate(signature)

    def source(self) -> Source:
        return read_source(self.m_file, self.paths)

    def inputs(self, source: Source, args: Sequence[object]) -> dict[str, Value]:
        if source.signature:
            return self.conventions.inputs(source.signature, args)
        if args:
            raise CouldNotRun(f"{source.path.name} is a script, and takes no arguments")
        return {}

    def run(
        self, source: Source, inputs: dict[str, Value], nargout: int | None = None
    ) -> Reference:
        names: list[str] = []
        if signature := source.signature:
            nargout = self.nargout if nargout is None else nargout
            if nargout is None and (chosen := self.conventions.output_order):
                possible = signature.output_names(len(signature.outputs) + 100)
                nargout = max(map(possible.index, chosen)) + 1
            names = signature.output_names(nargout)
        call = LiveCall(_octave, source, inputs, names, self.timeout, self.trace_limit)
        return live_reference(call)

    def record(self, path: PathLike, *args: object) -> None:
        """Have Octave run these arguments, and write all that a later check needs to `path`."""
        from pyport.crosscheck.case import Case, write_case
        from pyport.crosscheck.forms import form_of

        source = self.source()
        reference = self.run(source, self.inputs(source, args), self.count_outputs(source, args))
        names = (
            self.conventions.argument_names(source.signature, len(args)) if source.signature else []
        )
        forms = dict(zip(names, map(form_of, args), strict=True))
        indices = [name for name in names if name in self.conventions.zero_based]
        write_case(path, source, Case(reference, forms, indices))

    def record_again(self, old: PathLike, new: PathLike | None = None) -> None:
        """Record the inputs of a case anew. One that MATLAB saved is never written over."""
        from pyport.crosscheck.case import Case, read_case, write_case

        source = self.source()
        case = read_case(old, source, allow_stale=True)
        if case.by_hand and (new is None or (os.path.exists(new) and os.path.samefile(old, new))):
            raise CouldNotRun(f"{old} was not recorded by pyport: give another file to write to")
        has_rest = source.signature and "varargout" in source.signature.outputs
        reference = self.run(
            source, case.reference.inputs, len(case.reference.outputs) if has_rest else None
        )
        write_case(new or old, source, Case(reference, case.forms, case.zero_based))

    def count_outputs(self, source: Source, args: Sequence[object]) -> int | None:
        """How many outputs to ask for, where neither the signature nor the user says."""
        return None


def _names(names: Names) -> tuple[str, ...]:
    return tuple(names.replace(",", " ").split() if isinstance(names, str) else names)
