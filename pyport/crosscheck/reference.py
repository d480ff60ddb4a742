"""`Reference`: what the .m code computed for one set of arguments, live or recorded."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from pyport.crosscheck.call import LiveCall
from pyport.crosscheck.conventions import PRINTED
from pyport.crosscheck.trace.recording import Trace
from pyport.crosscheck.values import Value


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


def live_reference(call: LiveCall) -> Reference:
    reply = call.run()
    outputs = call.outputs(reply)
    notes = [f"Octave skipped the plotting: {', '.join(reply.skipped)}."] * bool(reply.skipped)
    if call.output_names and reply.printed:
        notes.append("What the function prints is not compared.")

    def follow(sampling: bool) -> Trace:
        from pyport.crosscheck.trace.live import record_trace

        return record_trace(call, outputs, notes, sampling)

    printed = {} if call.output_names else {PRINTED: reply.printed}
    engine = f"GNU Octave {call.octave.version}"
    return Reference(call.inputs, outputs | printed, engine, follow, reply.drew_random, notes)
