"""From a `Check` to its `Report`, by the steps of docs/verdicts.md."""

from pyport.crosscheck.check import Check
from pyport.crosscheck.errors import NoTrace
from pyport.crosscheck.port import PortTimeout
from pyport.crosscheck.report import Report, Verdict


def judge(check: Check, lockstep: bool = False) -> Report:
    """With `lockstep`, every assignment is compared even if the outputs agree."""
    report = _verdict(check)
    if report.agrees and (names := ", ".join(check.unproved_results())):
        summary = f"the script computes {names}, but the port leaves no variable of that name."
        report = Report(Verdict.UNDECIDED, summary)
    if lockstep and report.agrees:
        from pyport.crosscheck.assignments import count_assignments

        try:
            count_assignments(check, report)
        except NoTrace as reason:
            report.notes.append(f"Only the outputs were compared: {reason}.")
    report.reference, report.engine = str(check.source.path), check.reference.engine
    report.tolerance = check.tolerance or None
    report.notes += check.reference.notes
    if left_out := check.reference.outputs.keys() - check.expected.keys():
        report.notes.append(f"Not compared: {', '.join(sorted(left_out))}.")
    return report


def by_outputs(check: Check) -> Report | None:
    """The verdict, where it needs no trace."""
    if isinstance(check.plain.error, PortTimeout):
        summary = f"the port did not finish in {check.timeout:g} s (see `timeout`)."
        return Report(Verdict.UNDECIDED, summary, timed_out=True)
    actual = check.outputs_of(check.plain)
    return check.agreement(actual) if actual and not check.changed_argument else None


def _verdict(check: Check) -> Report:
    if (report := by_outputs(check)) is not None:
        return report
    from pyport.crosscheck.following import follow  # the parsers load only when they are needed

    actual = check.outputs_of(check.plain)
    report = follow(check, actual)
    if actual and not report.agrees:
        report.output = check.first_difference(actual)
    return report
