"""Timing shared by the benchmarks."""

import statistics
import time


def in_turn(ours, peer, rounds, calls=1):
    """Each side's median seconds per call. Taking turns gives both the same share of any load."""

    def seconds(work):
        start = time.perf_counter()
        for _ in range(calls):
            work()
        return (time.perf_counter() - start) / calls

    ours(), peer()
    times = [(seconds(ours), seconds(peer)) for _ in range(rounds)]
    return tuple(map(statistics.median, zip(*times, strict=True)))


def duration(seconds):
    return f"{seconds:.3g} s" if seconds >= 1 else f"{seconds * 1e3:.3g} ms"
