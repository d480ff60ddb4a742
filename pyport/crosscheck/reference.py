"""`Reference`: what the .m code computed for one set of arguments, live or recorded."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from pyport.crosscheck.conventions import PRINTED
from pyport.crosscheck.octave.session import Octave, Probing, Reply
from pyport.crosscheck.source import Source
from pyport.crosscheck.trace.recording import Trace
from pyport.crosscheck.values import Opaque, Value


@dataclass
class Reference:
    inputs: dict[str, Value]
    outputs: dict[str, Value]
    engine: str
    follow: Callable[[bool], Trace]  # raises NoTrace; False may leave out the sampled sites
    drew_random: bool = False
    notes: list[str] = field(default_factory=list)

    @cached_property
    def trace(self) -> Trace:
        """Made only when asked for: a port whose outputs agree needs none."""
        return self.follow(True)


@dataclass(frozen=True)
class LiveCall:
    """One call of a .m file, which Octave can make plainly or with probes."""

    octave: Octave
    source: Source
    inputs: dict[str, Value]
    output_names: list[str]
    timeout: float
    trace_megabytes: float

    def run(self, times: int = 1, probing: Probing | None = None) -> Reply:
        calls = [list(self.inputs.values())] * times
        nargout = len(self.output_names) if self.source.signature else 1
        return self.octave.run(self.source, calls, nargout, self.timeout * times, probing)

    def outputs(self, reply: Reply, call: int = 0) -> dict[str, Value]:
        if self.source.signature:
            return dict(zip(self.output_names, reply.outputs[call], strict=True))
        variables = reply.outputs[call, 0]
        if not isinstance(variables, dict):  # a jittered run that failed
            return {}
        return {
            name: value
            for name, value in variables.items()
            if name != "ans" and not isinstance(value, Opaque)
        }

    def reference(self) -> Reference:
        reply = self.run()
        outputs = self.outputs(reply)
        notes = [f"Octave skipped the plotting: {', '.join(reply.skipped)}."] * bool(reply.skipped)

        def follow(sampling: bool) -> Trace:
            from pyport.crosscheck.trace.live import record_trace

            return record_trace(self, outputs, notes, sampling)

        printed = {} if self.output_names else {PRINTED: reply.printed}
        engine = f"GNU Octave {self.octave.version}"
        return Reference(self.inputs, outputs | printed, engine, follow, reply.drew_random, notes)
