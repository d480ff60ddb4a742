"""A place in either language where a probe sits."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum


class Kind(StrEnum):
    ASSIGN = "assign"  # x = ...
    PART = "part"  # what goes into x(i) or x.field
    WHOLE = "whole"  # all of x after x(i) = ...; sampled, or a long loop would be quadratic
    FILLED = "filled"  # all of x after the loop that fills it
    ARGUMENT = "argument"  # what a helper was given; sampled
    LOOP = "loop"  # the start of a pass
    JUMP = "jump"  # break, continue or return, in a loop
    TERM = "term"  # a part of a Python expression


SAMPLED = (Kind.WHOLE, Kind.ARGUMENT)
MARKERS = (Kind.LOOP, Kind.JUMP)
SAMPLES = 64  # a sampled site records only its first values, and fewer if they are large


@dataclass(frozen=True)
class Line:
    file: str
    number: int
    text: str


@dataclass(frozen=True)
class Site:
    line: Line
    function: str  # "" in a script
    variable: str
    kind: Kind
    reads: tuple[str, ...] = ()  # the variables and functions that the statement names
    steers: tuple[str, ...] = ()  # those that the conditions around it name
    guard: Line | None = None  # the condition that it is under, inside its loop
    loop: int | None = None  # the site that marks the passes of its innermost loop


@dataclass(frozen=True)
class Context:
    """Where a statement sits, for the walks that place probes."""

    function: str = ""
    steers: tuple[str, ...] = ()
    guard: Line | None = None
    loop: int | None = None

    def site(self, line: Line, variable: str, kind: Kind, reads: tuple[str, ...] = ()) -> Site:
        return Site(line, self.function, variable, kind, reads, self.steers, self.guard, self.loop)

    def under(self, guard: Line, reads: tuple[str, ...]) -> "Context":
        return Context(self.function, self.steers + reads, guard, self.loop)

    def within(self, loop: int, reads: tuple[str, ...]) -> "Context":
        return Context(self.function, self.steers + reads, None, loop)


def loops_around(sites: Sequence[Site], index: int) -> list[int]:
    """Innermost first."""
    loops = []
    while (loop := sites[index].loop) is not None:
        loops.append(index := loop)
    return loops
