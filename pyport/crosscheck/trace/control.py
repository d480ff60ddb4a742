"""Find where the port took another branch, or made another number of passes."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from pyport.crosscheck.trace.lockstep import Lockstep
from pyport.crosscheck.trace.recording import Trace
from pyport.crosscheck.trace.sites import Kind, Line, Site, loops_around


@dataclass(frozen=True)
class Fork:
    time: int
    site: int  # what one side ran and the other did not
    m_line: Line
    py_line: Line
    loop_pass: int | None
    detail: str
    cut_short: bool  # the port's part ends early, as it would if the port had raised


def fork_behind(
    steps: Lockstep, site: int, time: int, feeding: set[int], raised: bool
) -> Fork | None:
    """The fork that explains a wrong value at `site`, whose operands `feeding` writes."""
    trace, pairs = steps.trace, _pairs(steps)
    forks = sorted(_forks(steps, pairs), key=lambda fork: (fork.time, fork.m_line.number))
    loops = {fork.site: fork for fork in forks if trace.sites[fork.site].kind is Kind.LOOP}
    for fork in forks:
        if raised and fork.cut_short:
            continue
        forked = trace.sites[fork.site]
        region = {Kind.LOOP: fork.site, Kind.JUMP: forked.loop}.get(forked.kind)
        reached = [s for s in feeding if s == fork.site or region in loops_around(trace.sites, s)]
        if fork.time <= time and reached and not _was_harmless(steps, fork, reached, site, time):
            if forked.kind is not Kind.LOOP and forked.loop in loops:
                counter = trace.sites[forked.loop].variable
                first = steps.first_counter.get(pairs[forked.loop])
                if (
                    counter in forked.steers
                    and isinstance(first, int)
                    and first != trace.values[forked.loop][0]
                ):
                    return loops[forked.loop]  # the condition is right, on a wrong counter
            return fork

    # A counted loop that starts at the wrong place goes wrong in its first pass.
    loop = trace.sites[site].loop
    counted = not any(
        s.kind is Kind.JUMP or s.variable == "while" for s in (*trace.sites, *steps.stage.port)
    )
    if loop in loops and counted and not raised and pass_of(trace, loop, time) == 1:
        return loops[loop]
    return None


def _was_harmless(steps: Lockstep, fork: Fork, reached: list[int], site: int, time: int) -> bool:
    """Did the sites behind a fork agree again by `time`? In a filled array, every pass counts."""
    trace = steps.trace
    since = [
        trace.times[s][bisect_right(trace.times[s], fork.time) : bisect_left(trace.times[s], time)]
        for s in reached
        if steps.cursors[s] and trace.sites[s].kind not in (Kind.WHOLE, Kind.FILLED)
    ]
    if trace.sites[site].kind is Kind.FILLED:
        return any(times and all(steps.matched[t] for t in times) for times in since)
    return any(times and steps.matched[times[-1]] for times in since)


def pass_of(trace: Trace, loop: int | None, time: int) -> int | None:
    """Which pass of its current run a loop was in at `time`, from 1."""
    if loop is None or not (passes := bisect_right(trace.times[loop], time)):
        return None
    outer, counters = trace.sites[loop].loop, trace.values[loop]
    if outer is not None:
        outer_start = trace.times[outer][bisect_right(trace.times[outer], time) - 1]
        return passes - bisect_left(trace.times[loop], outer_start)
    if trace.sites[loop].function != trace.entry and trace.sites[loop].variable != "while":
        # In a helper that is called again, the counter starts again.
        return next(
            n for n in range(1, passes + 1) if np.array_equal(counters[passes - n], counters[0])
        )
    return passes


def _pairs(steps: Lockstep) -> dict[int, int]:
    """.m site to port site, where each stands for the other alone; their loops too."""
    ours, theirs = steps.trace.sites, steps.stage.port
    pairs = {s: p for s, p in steps.stage.twins.sole.items() if ours[s].kind is not Kind.LOOP}
    voted: dict[int, int] = {}
    for (site, index), _ in steps.votes.most_common():
        if site not in voted and index not in voted.values():
            voted[site] = index
    pairs = {s: p for s, p in pairs.items() if p not in voted.values()} | voted
    pairs = {
        s: p
        for s, p in pairs.items()
        if ours[s].kind is theirs[p].kind and ours[s].kind not in (Kind.WHOLE, Kind.ARGUMENT)
    }
    for site, index in list(pairs.items()):
        our_loops, their_loops = loops_around(ours, site), loops_around(theirs, index)
        if len(our_loops) != len(their_loops):
            del pairs[site]
        else:
            pairs = dict(zip(our_loops, their_loops, strict=True)) | pairs
    return pairs


def _forks(steps: Lockstep, pairs: dict[int, int]) -> Iterator[Fork]:
    trace = steps.trace
    for site, index in pairs.items():
        ours, theirs, times = trace.sites[site], steps.stage.port[index], trace.times[site]
        starts = [] if ours.loop is None else trace.times[ours.loop]
        our_passes, their_passes = np.searchsorted(starts, times).tolist(), steps.passes[index]
        lines = (ours.line, theirs.line) if ours.kind is Kind.LOOP else (ours.guard, theirs.guard)
        if our_passes == their_passes or lines[0] is None or lines[1] is None:
            continue
        both = list(zip(our_passes, their_passes, strict=False))
        same = next((n for n, (a, b) in enumerate(both) if a != b), len(both))
        octave_ran = same < len(our_passes) and (
            same == len(their_passes) or our_passes[same] < their_passes[same]
        )
        in_pass = (our_passes if octave_ran else their_passes)[same]
        if in_pass > len(starts):
            continue  # in a pass that Octave never made: the loop's own fork comes first
        if octave_ran and (ours.kind is Kind.LOOP or not in_pass):
            time = times[same]
        elif ours.kind is Kind.LOOP and same and our_passes[same - 1] == in_pass:
            time = _last_before(trace, times[same - 1], ours, None, site)
        else:
            start = starts[in_pass - 1] if in_pass else -1
            time = _last_before(trace, start, ours, lines[0], ours.loop)
        if ours.kind is Kind.LOOP:
            counts = [passes.count(in_pass) for passes in (our_passes, their_passes)]
            detail = f"Octave makes {counts[0]:,} passes of this loop, and the port {counts[1]:,}."
        else:
            when = f"In pass {pass_of(trace, ours.loop, time):,}, " if in_pass else "Here "
            who = (
                "Octave runs line {} and the port does not"
                if octave_ran
                else "the port runs its line {1} and Octave does not"
            )
            detail = f"{when}{who.format(ours.line.number, theirs.line.number)}."
        yield Fork(
            time,
            site,
            lines[0],
            lines[1],
            pass_of(trace, ours.loop, time),
            detail,
            same == len(their_passes) and time >= steps.now,
        )


def _last_before(trace: Trace, start: int, site: Site, line: Line | None, loop: int | None) -> int:
    """The last event, from the start of a pass on, that comes before `line` in that pass."""
    for time in range(start + 1, len(trace.order)):
        index = int(trace.order[time])
        event = trace.sites[index]
        if event.function == site.function:
            left_loop = loop is not None and loop not in loops_around(trace.sites, index)
            if left_loop or (line and event.line.number >= line.number):
                return time - 1
    return len(trace.order) - 1
