"""Which statements of the .m code feed which, read from their names alone."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property

from pyport.crosscheck.source import RANDOM_FUNCTIONS
from pyport.crosscheck.trace.recording import Trace
from pyport.crosscheck.trace.sites import Kind


class Flow:
    def __init__(self, trace: Trace) -> None:
        self.sites = trace.sites
        self._outputs = trace.function_outputs
        self._writers: dict[tuple[str, str], list[int]] = defaultdict(list)
        for index, site in enumerate(self.sites):
            if trace.times[index]:
                self._writers[site.function, site.variable.partition(".")[0]].append(index)

    def writers(self, function: str, name: str) -> list[int]:
        """The sites that give `name` its value, as a variable of `function` or as a call."""
        name = "varargout" if name.startswith("varargout") else name
        return (
            self._writers.get((function, name))
            or [
                s
                for output in self._outputs.get(name, ())
                for s in self._writers.get((name, output), ())
            ]
            or self._writers.get(("", name), [])
        )

    def operands(self, index: int, steering: bool = False) -> list[list[int]]:
        """The writers of each name that a site reads; with `steering`, its conditions too."""
        site = self.sites[index]
        if site.kind is Kind.ARGUMENT:
            callers = [caller for caller in self.sites if site.function in caller.reads]
            return [
                self.writers(caller.function, name)
                for caller in callers
                for name in caller.reads
                if name != site.function
            ]
        names = site.reads + site.steers * steering
        if site.kind in (Kind.WHOLE, Kind.FILLED):
            names += (site.variable,)
        return [self.writers(site.function, name) for name in names]

    @cached_property
    def readers(self) -> list[list[int]]:
        """Per site, the sites that use its value."""
        readers: list[list[int]] = [[] for _ in self.sites]
        for index in range(len(self.sites)):
            for writer in {writer for writers in self.operands(index) for writer in writers}:
                readers[writer].append(index)
        return readers

    def follows_draw(self, index: int) -> bool:
        return any(map(self.draws, self.upstream([index], lambda _: True)))

    def upstream(self, start: Iterable[int], through: Callable[[int], bool]) -> set[int]:
        """The sites that feed `start`, itself included, by way of sites that pass `through`."""
        found = {index for index in start if through(index)}
        waiting = list(found)
        while waiting:
            for writers in self.operands(waiting.pop(), steering=True):
                new = [index for index in writers if index not in found and through(index)]
                found.update(new)
                waiting += new
        return found

    def calls(self, index: int, functions: frozenset[str]) -> list[str]:
        """Which of Octave's `functions` a site, or a condition around it, calls."""
        site = self.sites[index]
        named = functions.intersection(site.reads + site.steers)
        return sorted(name for name in named if not self.writers(site.function, name))

    def draws(self, index: int) -> list[str]:
        return self.calls(index, RANDOM_FUNCTIONS)
