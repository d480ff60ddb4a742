"""`pyport check`."""

import argparse
import json
import shlex
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pyport.cli.pairs import DECLARATIONS, add_pair_arguments, arguments, flag, make_pair
from pyport.crosscheck import CouldNotRun

if TYPE_CHECKING:
    from pyport.crosscheck import Report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pair_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    parser.add_argument(
        "--lockstep",
        action="store_true",
        help="compare every assignment, even if the outputs agree",
    )
    group = parser.add_argument_group("search")
    group.add_argument(
        "--examples", type=int, metavar="N", help="try N variations of the arguments"
    )
    group.add_argument("--seed", type=int, default=0, help="another seed gives other examples")
    group.add_argument("--save", metavar="FILE.mat", help="record the failing example as a case")


def run(options: argparse.Namespace) -> int:
    if options.save and options.examples is None:
        raise CouldNotRun("--save records what a search finds: add --examples N")
    if not options.m_file:
        if options.args or options.case or options.examples is not None:
            raise CouldNotRun("give the .m file and its port: REF.m PORT.py")
        return _bundled(options)
    if options.examples is not None:
        return _search(options)
    pair = make_pair(options)
    if not options.case:
        report = pair.check(*arguments(options), lockstep=options.lockstep)
    else:
        from pyport.crosscheck.case import case_files

        files = case_files(options.case)
        reports = {str(file): pair.check_case(file, options.lockstep) for file in files}
        if files[0].parent.samefile(options.case):
            return _print_all(reports, options)
        (report,) = reports.values()
    print(json.dumps(report.to_dict(), indent=2) if options.json else report)
    return exit_status([report])


def exit_status(reports: "Sequence[Report]") -> int:
    verdicts = {report.verdict for report in reports}
    return 1 if "differs" in verdicts else 3 if "undecided" in verdicts else 0


def _print_all(reports: "dict[str, Report]", options: argparse.Namespace) -> int:
    if options.json:
        print(json.dumps({name: report.to_dict() for name, report in reports.items()}, indent=2))
    else:
        print("\n".join(f"{name}: {report}" for name, report in reports.items()))
    return exit_status(list(reports.values()))


def _bundled(options: argparse.Namespace) -> int:
    from pyport import bundled
    from pyport.crosscheck.judge import judge

    reports = {name: judge(bundled.example(name), lockstep=True) for name in bundled.names()}
    if options.json:
        return _print_all(reports, options)
    width = max(map(len, reports))
    print(f"{'pair':{width}}  verdict    assignments that agree  largest difference")
    for name, report in reports.items():
        counts = "{:,} of {:,}".format(*report.assignments) if report.assignments else ""
        ulps = f"{report.ulps:.3g} ulps" if report.ulps is not None else ""
        print(f"{name:{width}}  {report.verdict:9}  {counts:>22}  {ulps:>18}")
    print(f"\nIn lockstep with {next(iter(reports.values())).engine}.")
    for name, report in reports.items():
        if not report.agrees:
            print(f"\n{name}: {report}")
    return exit_status(list(reports.values()))


def _search(options: argparse.Namespace) -> int:
    from rich.console import Console
    from rich.progress import Progress

    from pyport.crosscheck.literals import as_python

    pair = make_pair(options)
    example = pair.recorded(options.case).args if options.case else arguments(options)
    console = Console(file=sys.stderr)
    with Progress(
        console=console, transient=True, disable=not console.is_terminal, redirect_stdout=False
    ) as progress:
        bar = progress.add_task("Searching", total=options.examples)
        result = pair.search(
            *example,
            examples=options.examples,
            seed=options.seed,
            progress=lambda: progress.advance(bar),
        )
    command = None
    if result.args is not None:
        command = _command(options, ", ".join(map(as_python, result.args)))
        if options.save:
            pair.record(options.save, *result.args)
    if options.json:
        search = {"counts": result.counts, "seed": options.seed, "command": command}
        print(json.dumps(result.report.to_dict() | {"search": search}, indent=2))
    else:
        print(result.report)
        if command:
            print(f"\nTo see it again:\n  {command}")
        if command and options.save:
            print(f"Recorded as {options.save}.")
    return exit_status([result.report])


def _command(options: argparse.Namespace, args: str) -> str:
    words = ["pyport", "check", options.m_file, options.port, f"--args={args}"]
    for option in (*DECLARATIONS, "nargout", "rtol", "atol"):
        if value := getattr(options, option):
            words += [flag(option), str(value)]
    words += [word for folder in options.path for word in ("--path", folder)]
    return shlex.join(words).replace("'--args=", "--args='", 1)
