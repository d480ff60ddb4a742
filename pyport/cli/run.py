"""`pyport run`."""

import argparse

_SHOWN = (0, 1, 2, 3, 10, 100, 1000)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    pass


def run(options: argparse.Namespace) -> int:
    from pyport import bundled
    from pyport.cli.check import exit_status
    from pyport.crosscheck.assignments import whole_lockstep
    from pyport.crosscheck.judge import judge

    check = bundled.example("mypredict")
    report = judge(check)
    if not report.agrees:
        print(report)
        return exit_status([report])

    steps = whole_lockstep(check, keep=True).steps
    trace, kept = steps.trace, steps.kept or {}
    events = sorted(
        (time, value.item())
        for site, times, values in zip(trace.sites, trace.times, trace.values, strict=True)
        if site.variable == "output_node"
        for time, value in zip(times, values, strict=True)
    )
    print("The article's network is given the input [1 1], and learns to answer 0.\n")
    print("  pass  Python    Octave")
    for number in _SHOWN:
        time, octave = events[number]
        print(f"  {number:4}  {kept[time][1].item():f}  {octave:f}")
    live = "recorded" not in report.engine
    source = "run just now" if live else "from the fixtures, as Octave is not installed"
    print(f"\nResult: {check.plain.result.item():f}")
    print(f"It agrees with {report.engine.removesuffix(', recorded')} ({source}).")
    print(f"{report.verdict}: {report.summary}")
    return 0
