"""Runs of a probed port against a trace."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from pyport.crosscheck.compare import agree
from pyport.crosscheck.errors import NoTrace
from pyport.crosscheck.port import Function, PortRun, PortTimeout, run_port
from pyport.crosscheck.trace.allowance import Excuse
from pyport.crosscheck.trace.lockstep import Lockstep, Stage, snapshot
from pyport.crosscheck.trace.python_probes import Probe, ProbedPort
from pyport.crosscheck.values import Value

TOO_SLOW = "with probes, the port did not finish in time (see `timeout`)"


@dataclass
class Outcome:
    steps: Lockstep
    run: PortRun
    outputs: dict[str, Any]  # none if the port raised
    wrong: list[str]  # the outputs that disagree


@dataclass
class Runner:
    stage: Stage
    probed: ProbedPort
    args: Sequence[object]
    expected: dict[str, Value]
    outputs_of: Callable[[PortRun], dict[str, Any]]
    timeout: float
    tolerance: dict[str, float]

    def run(self, probe: Probe, function: Function | None = None) -> PortRun:
        with self.probed.reporting_to(probe):
            return run_port(function or self.probed.function, self.args, self.timeout)

    def lockstep(self, handing: Excuse | None, keep: bool = False) -> Outcome:
        outcome = self.follow(Lockstep(self.stage, handing, keep))
        if isinstance(outcome.run.error, PortTimeout):  # our slowness is not the port's fault
            raise NoTrace(TOO_SLOW)
        return outcome

    def follow(self, steps: Lockstep) -> Outcome:
        try:
            run = self.run(steps)
            outputs = {name: snapshot(value) for name, value in self.outputs_of(run).items()}
        finally:
            steps.restore()
        wrong = [
            name
            for name, value in self.expected.items()
            if not agree(value, outputs.get(name), **self.tolerance)
        ]
        return Outcome(steps, run, outputs, wrong)
