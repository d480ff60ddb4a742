"""`LiveCall`: one call of a .m file, which Octave can make plainly or with probes."""

from dataclasses import dataclass

from pyport.crosscheck.octave.session import Octave, Probing, Reply
from pyport.crosscheck.source import Source
from pyport.crosscheck.values import Opaque, Value


@dataclass(frozen=True)
class LiveCall:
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
