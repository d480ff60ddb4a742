"""Steps 2 to 4 of docs/verdicts.md: outputs differ, so follow both programs to say why."""

from collections.abc import Callable, Sequence

import numpy as np

from pyport.crosscheck.report import Divergence, Report, Verdict
from pyport.crosscheck.trace.allowance import Excuse
from pyport.crosscheck.trace.locate import Locator
from pyport.crosscheck.trace.noise import lay_beside
from pyport.crosscheck.trace.runner import Outcome, Runner
from pyport.crosscheck.trace.sites import Kind
from pyport.crosscheck.trace.trial import Cause, known_counterparts
from pyport.crosscheck.untraced import excuse_outputs

# The signs and order of what these return are arbitrary; for the last two, the whole basis is.
_DECOMPOSITIONS = frozenset("eig eigs hess null orth qr roots schur svd svds".split())
_BASES = frozenset({"null", "orth"})

DIFFERS = "the port computes something else."
UNSTABLE = (
    "this input amplifies rounding, and the port's statements do not match the .m file's closely "
    "enough to follow it. Try a shorter run or a better conditioned input."
)
_CANCELLED = (
    "this line loses over half its digits on this input, too many to tell rounding from a fault. "
    "Try a better conditioned input."
)
RANDOM = (
    "the difference starts at {}, and the two languages draw different random numbers. "
    "Make the draws outside, and pass them to both as an argument."
)
_ARBITRARY = (
    "the signs and order of what {} returns are arbitrary, and the two sides chose differently. "
    "Fix them on both sides, or compare something that does not depend on them."
)


def explain(runner: Runner, finer: Callable[[], Runner]) -> tuple[Report, Outcome]:
    """`finer` makes a runner that also probes the parts of expressions."""
    outcome = runner.lockstep(None)  # most correct ports need no measure of the noise
    if outcome.wrong:
        outcome = runner.lockstep(Excuse.BUILT_UP)
    report = _judge(runner, outcome)
    is_loose = report.divergence is None or report.divergence.loose
    if not report.agrees and is_loose and not runner.stage.drew_random:
        runner = finer()
        finer_outcome = runner.lockstep(Excuse.BUILT_UP)
        finer_report = _judge(runner, finer_outcome)
        if finer_report.agrees or finer_report.divergence:
            return finer_report, finer_outcome
    return report, outcome


def _judge(runner: Runner, outcome: Outcome) -> Report:
    if not outcome.wrong:
        return Report(Verdict.ROUNDING, "in lockstep, every difference is within rounding.")
    locator, wrong = Locator(runner, outcome), outcome.wrong
    if runner.stage.drew_random and not outcome.run.error:
        wrong = [name for name in wrong if not _draws_behind(locator, [name])]
        anywhere = any(map(locator.flow.draws, range(len(locator.trace.sites))))
        if not (wrong and anywhere):
            return _random(locator)

    cause = locator.cause(wrong)
    divergence = locator.divergence(cause) if cause else locator.guess(wrong)
    excuse = _excuse(locator, cause) if cause else Excuse.BUILT_UP
    if excuse <= Excuse.BUILT_UP:  # no single line is at fault
        noise = locator.trace.noise(True).outputs
        excuse = excuse_outputs(runner.expected, outcome.outputs, noise)
        if excuse is Excuse.UNSTABLE and any(_left_last_step(locator, name) for name in wrong):
            excuse = Excuse.NONE
    if cause and excuse > Excuse.BUILT_UP and (function := _arbitrary(locator, cause)):
        return Report(Verdict.UNDECIDED, _ARBITRARY.format(function), divergence=divergence)
    if excuse is Excuse.CANCELLED and outcome.steps.handing is not Excuse.CANCELLED:
        beyond = _judge(runner, runner.lockstep(Excuse.CANCELLED))
        if beyond.verdict is Verdict.DIFFERS and beyond.divergence and not beyond.divergence.loose:
            return beyond
    if excuse <= Excuse.BUILT_UP:
        return Report(Verdict.ROUNDING, "the outputs are within the .m code's own rounding noise.")
    if excuse is Excuse.NONE:
        return Report(Verdict.DIFFERS, DIFFERS, divergence=divergence)
    summary = _CANCELLED if excuse is Excuse.CANCELLED else UNSTABLE
    return Report(Verdict.UNDECIDED, summary, divergence=divergence)


def _excuse(locator: Locator, cause: Cause) -> Excuse:
    found = lay_beside(locator.trace, cause.site, cause.occurrence, cause.actual)
    if not found or found.transposed or cause.zero_based:
        return Excuse.NONE
    return locator.steps.excuses.excuse(found)


def _left_last_step(locator: Locator, output: str) -> bool:
    """Was the port in step up to the output's last assignment? Then no drift explains it."""
    trace, excuses = locator.trace, locator.steps.excuses
    writers = locator.flow.writers(trace.entry, output)
    site = max(writers, key=lambda writer: trace.times[writer][-1], default=None)
    if site is None or trace.sites[site].kind is not Kind.ASSIGN:
        return False
    last = len(trace.times[site]) - 1
    found = lay_beside(trace, site, last, locator.outcome.outputs.get(output), vectorised=False)
    in_step = excuses.operands_matched(site, trace.times[site][last])
    return bool(found and in_step and excuses.excuse(found) is Excuse.NONE)


def _draws_behind(locator: Locator, outputs: Sequence[str]) -> list[int]:
    return [site for site in locator.suspects(outputs) if locator.flow.draws(site)]


def _random(locator: Locator) -> Report:
    sites = _draws_behind(locator, locator.outcome.wrong)
    divergence: Divergence | None = None
    if sites:
        counterpart = next(iter(known_counterparts(locator.steps, sites[0])), None)
        divergence = locator.place(sites[0], locator.unmatched[sites[0]], counterpart)
    function = locator.flow.draws(sites[0])[0] if sites else "a random draw"
    return Report(Verdict.UNDECIDED, RANDOM.format(function), divergence=divergence)


def _arbitrary(locator: Locator, cause: Cause) -> str | None:
    """The decomposition whose free choices explain the cause, if one does."""
    behind = locator.flow.upstream([cause.site], locator.unmatched.__contains__)
    functions = [name for site in behind for name in locator.flow.calls(site, _DECOMPOSITIONS)]
    found = lay_beside(locator.trace, cause.site, cause.occurrence, cause.actual)
    if not functions or not found or len(found.leaves) != 1 or found.transposed:
        return None
    expected, actual = found.leaves[0].expected, found.leaves[0].actual
    if _BASES.intersection(functions):
        return min(_BASES.intersection(functions))
    for ours, theirs in ((expected, actual), (expected.T, actual.T)):
        if expected.ndim == 2 and _same_columns(ours, theirs):
            return min(functions)
    return None


@np.errstate(all="ignore")
def _same_columns(expected: np.ndarray, actual: np.ndarray) -> bool:
    """Are the columns the same but for their order and a factor of modulus 1 each?"""
    lengths = np.outer(np.linalg.norm(expected, axis=0), np.ones(actual.shape[1]))
    other_lengths = np.linalg.norm(actual, axis=0)
    overlap = np.abs(expected.conj().T @ actual)
    same = np.isclose(overlap, lengths * other_lengths, 1e-9, 0) & np.isclose(
        lengths, other_lengths, 1e-7, 1e-12 * lengths.max()
    )
    return bool(same.any(axis=0).all() and same.any(axis=1).all())
