"""The part of a check that needs both traces."""

import contextlib
import traceback
from typing import Any

import numpy as np

from pyport.crosscheck.check import Check
from pyport.crosscheck.compare import Leaf, Unlike, agree, align
from pyport.crosscheck.conventions import PRINTED
from pyport.crosscheck.difference import outline
from pyport.crosscheck.errors import NoTrace
from pyport.crosscheck.port import PortTimeout
from pyport.crosscheck.report import Divergence, Report, Verdict, short_path
from pyport.crosscheck.trace.aliasing import locate_change
from pyport.crosscheck.trace.allowance import SLACK_UNMATCHED, Excuse, Gap
from pyport.crosscheck.trace.explain import DIFFERS, RANDOM, UNSTABLE, explain
from pyport.crosscheck.trace.locate import Locator
from pyport.crosscheck.trace.lockstep import Stage
from pyport.crosscheck.trace.python_probes import ProbedPort
from pyport.crosscheck.trace.runner import TOO_SLOW, Outcome, Runner
from pyport.crosscheck.trace.sites import SAMPLES
from pyport.crosscheck.trace.trial import known_counterparts
from pyport.crosscheck.trace.twins import match_by_name
from pyport.crosscheck.untraced import excuse_by_conditioning, excuse_outputs
from pyport.crosscheck.values import Value

_TOO_FEW_CLUES = (
    "the outputs differ by no more than rounding might cause, but without a trace that cannot be "
    "shown. State a tolerance if you accept the difference."
)
_TIPPED = (
    "a rounding difference tips a comparison or a rounding step, and so changes an output that "
    "should be exact. Try an input that is not on the edge."
)


def follow(check: Check, actual: dict[str, Any]) -> Report:
    """The report on a port that raised, changed an argument or gave other outputs."""
    error, changed = check.plain.error, check.changed_argument
    if not actual and not error:
        return Report(Verdict.DIFFERS, check.wrong_count())
    failure = f"the port changes its argument {changed}; MATLAB never does." if changed else ""
    if error:
        failure = f"the port raises {_describe_error(error)}, where Octave runs."
    try:
        runner = make_runner(check)
        if changed and not error:
            divergence = locate_change(Locator(runner, runner.lockstep(None)), changed)
            return Report(Verdict.DIFFERS, failure, divergence=divergence)
        report, outcome = explain(runner, lambda: make_runner(check, terms=True))
    except NoTrace as reason:
        report = Report(Verdict.DIFFERS, failure) if failure else _without_lines(check, actual)
        report.notes.append(f"No line can be given: {reason}.")
        return report
    if failure:
        return Report(Verdict.DIFFERS, failure, divergence=report.divergence)
    if report.agrees:
        report.ulps, report.drift = outcome.steps.largest_ulps, _drift(check, actual)
        if not np.isfinite(report.drift):
            return Report(
                Verdict.UNDECIDED, _TIPPED, divergence=_last_writer(runner, outcome, actual)
            )
        if (stretch := outcome.steps.excuses.first_stretch) and _half_lost(check, actual):
            index = next(iter(known_counterparts(outcome.steps, stretch.site)), None)
            divergence = Locator(runner, outcome).place(stretch.site, stretch.occurrence, index)
            return Report(Verdict.UNDECIDED, UNSTABLE, divergence=divergence)
        report.summary += (
            f" Left alone, the outputs drift apart by {report.drift:.2g} of their size."
        )
    return report


def make_runner(check: Check, terms: bool = False, sampling: bool = True) -> Runner:
    trace = check.reference.trace if sampling else check.reference.follow(False)
    probed = ProbedPort(check.port, terms)
    outputs = check.conventions.output_order or list(check.reference.outputs)
    stage = Stage(
        trace,
        probed.sites,
        match_by_name(trace, probed.sites, probed.entry, outputs),
        check.reference.drew_random,
        SAMPLES * sampling,
    )
    runner = Runner(
        stage, probed, check.args, check.expected, check.outputs_of, check.timeout, check.tolerance
    )
    idle = runner.run(lambda _, value: value)
    if isinstance(idle.error, PortTimeout):
        raise NoTrace(TOO_SLOW)
    before, after = check.outputs_of(check.plain), check.outputs_of(idle)
    is_repeatable = _same_outputs(before, after, check.expected) and type(idle.error) is type(
        check.plain.error
    )
    if not is_repeatable and not check.reference.drew_random:
        raise NoTrace(
            "the port gave other outputs when it ran again from its source "
            "(does it keep state, draw random numbers, or was it edited after its import?)"
        )
    return runner


def _without_lines(check: Check, actual: dict[str, Any]) -> Report:
    if check.reference.drew_random:
        return Report(Verdict.UNDECIDED, RANDOM.format("a random draw"))
    noise = None
    with contextlib.suppress(NoTrace):
        noise = check.reference.trace.noise(True).outputs
    if noise:
        excuse, undecided = excuse_outputs(check.expected, actual, noise), UNSTABLE
    else:
        excuse = excuse_by_conditioning(
            check.expected, actual, check.args, lambda args: check.outputs_of(check.run(args))
        )
        undecided = _TOO_FEW_CLUES
    if excuse is Excuse.BUILT_UP:
        summary = "the outputs are within the .m code's own rounding noise."
        return Report(Verdict.ROUNDING, summary, drift=_drift(check, actual))
    return (
        Report(Verdict.DIFFERS, DIFFERS)
        if excuse is Excuse.NONE
        else Report(Verdict.UNDECIDED, undecided)
    )


def _drift(check: Check, actual: dict[str, Any]) -> float:
    """The largest gap in an output over that output's size; infinite if one should be exact."""
    try:
        leaves = _output_leaves(check, actual)
    except Unlike:
        return np.inf
    if any(leaf.beyond().any() and leaf.holds_counts() for leaf in leaves):
        return np.inf
    gaps = [(leaf.gaps.max(initial=0.0), leaf.largest()) for leaf in leaves]
    return float(
        max(
            (gap / (size or gap) if gap < np.inf else gap for gap, size in gaps if gap), default=0.0
        )
    )


def _half_lost(check: Check, actual: dict[str, Any]) -> bool:
    """Left alone, is an output's element wrong in half its digits, and above the noise floor?"""
    for leaf in _output_leaves(check, actual):
        gap, floor = Gap([leaf]), SLACK_UNMATCHED * leaf.ulp.max(initial=0.0)
        if (gap.loses_an_element() & (gap.gaps > floor)).any():
            return True
    return False


def _output_leaves(check: Check, actual: dict[str, Any]) -> list[Leaf]:
    names = [name for name in check.expected if name != PRINTED]
    return [leaf for name in names for leaf in align(check.expected[name], actual[name])]


def _last_writer(runner: Runner, outcome: Outcome, actual: dict[str, Any]) -> Divergence | None:
    """The line that gives the first wrong output its value."""
    name = next(name for name, value in runner.expected.items() if not agree(value, actual[name]))
    return Locator(runner, outcome).guess([name])


def _same_outputs(
    first: dict[str, Any], second: dict[str, Any], expected: dict[str, Value]
) -> bool:
    """Do two runs stand alike beside Octave's outputs, to the bit?"""

    def beside(outputs: dict[str, Any], name: str) -> object:
        try:
            return [leaf.actual.tobytes() for leaf in align(expected[name], outputs.get(name))]
        except Unlike as unlike:
            return unlike.path, outline(unlike.actual).partition(" at 0x")[0]

    return all(beside(first, name) == beside(second, name) for name in expected)


def _describe_error(error: BaseException) -> str:
    frames = [
        f
        for f in traceback.extract_tb(error.__traceback__)[1:]
        if "site-packages" not in f.filename
    ]
    where = f" at {short_path(frames[-1].filename)}:{frames[-1].lineno}" if frames else ""
    return f"{type(error).__name__} ({str(error).strip()[:200]}){where}"
