"""`make bench`: the tables of docs/performance.md. Name parts to run only those."""

import sys
from importlib import import_module

from tests.benchmarks.timing import duration

parts = sys.argv[1:] or ["scaling", "calls", "training"]
if "scaling" in parts:  # first: a child process starts with its parent's peak memory
    import_module("tests.benchmarks.scaling").main()
if against_peers := [part for part in parts if part != "scaling"]:
    print("\n| Work | Against | pyport | Peer | Ratio | Target |\n" + "| --- " * 6 + "|")
for part in against_peers:
    for work, peer, ours, theirs, target in import_module(f"tests.benchmarks.{part}").rows():
        ratio, goal = f"{theirs / ours:.3g}x", f"{target:g}x"
        if target < 1:
            ratio, goal = f"{ours / theirs:.2g}x the time", f"at most {1 / target:g}x"
        missed = "" if theirs / ours >= target else ", missed"
        cells = [work, peer, duration(ours), duration(theirs), ratio, goal + missed]
        print(f"| {' | '.join(cells)} |", flush=True)
