"""From a lockstep run whose outputs disagree, to the line to show."""

import itertools
import re
import traceback
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from pyport.crosscheck.conventions import PRINTED
from pyport.crosscheck.difference import Difference, describe
from pyport.crosscheck.report import Divergence
from pyport.crosscheck.trace.control import fork_behind, pass_of
from pyport.crosscheck.trace.lockstep import MATCHED
from pyport.crosscheck.trace.runner import Outcome, Runner
from pyport.crosscheck.trace.sites import MARKERS, Kind, Line
from pyport.crosscheck.trace.trial import Cause, first_cause, first_unmatched, known_counterparts
from pyport.crosscheck.values import is_whole

_MOST_GUESSES = 8


class Locator:
    def __init__(self, runner: Runner, outcome: Outcome) -> None:
        self.runner, self.outcome, self.steps = runner, outcome, outcome.steps
        self.trace, self.flow, self.port = runner.stage.trace, runner.stage.flow, runner.stage.port

    @cached_property
    def unmatched(self) -> dict[int, int]:
        """Each .m site that the port did not always match, with the first such occurrence."""
        firsts = {site: first_unmatched(self.steps, site) for site in range(len(self.trace.sites))}
        return {site: first for site, first in firsts.items() if first is not None}

    def time(self, site: int) -> int:
        return self.trace.times[site][self.unmatched.get(site, 0)]

    def suspects(self, outputs: Sequence[str]) -> list[int]:
        """The unmatched sites that feed these outputs, earliest first."""
        if PRINTED in outputs or self.outcome.run.error:
            found = set(self.unmatched)
        else:
            writers = [
                site for name in outputs for site in self.flow.writers(self.trace.entry, name)
            ]
            found = self.flow.upstream(writers, self.unmatched.__contains__)
        return sorted((s for s in found if self.trace.sites[s].kind not in MARKERS), key=self.time)

    def cause(self, outputs: Sequence[str]) -> Cause | None:
        since = {site: self._matters_from(site) for site in self.suspects(outputs)}
        return first_cause(
            self.runner, self.outcome, dict(sorted(since.items(), key=lambda item: item[1]))
        )

    def _matters_from(self, site: int, depth: int = 2) -> int:
        """A value that the port never holds is harmless while all that use it still agree."""
        times, matched = self.trace.times, self.steps.matched
        readers = [
            r
            for r in self.flow.readers[site]
            if times[r] and self.trace.sites[r].kind is not Kind.LOOP
        ]
        variable = self.trace.sites[site].variable
        steers = any(variable in other.steers for other in self.trace.sites)
        if steers or not readers or known_counterparts(self.steps, site):
            return self.time(site)
        harmed = [
            self._matters_from(r, depth - 1) if depth else self.time(r)
            for r in readers
            if r in self.unmatched and self.trace.sites[r].kind is not Kind.WHOLE
        ]
        before = bisect_left(times[site], min(harmed)) - 1 if harmed else len(times[site]) - 1
        return next(
            (t for t in times[site][max(before, 0) :] if matched[t] != MATCHED), self.time(site)
        )

    def without_counterpart(self, site: int) -> list[int]:
        """What feeds a site and is nowhere in the port, earliest first. Indices do not count."""
        line, time = self.trace.sites[site].line, self.time(site)

        def is_missing(other: int) -> bool:
            return other == site or (
                other in self.unmatched
                and self.time(other) < time
                and not self.steps.cursors[other]
            )

        missing = [
            s
            for s in self.flow.upstream([site], is_missing)
            if self.trace.sites[s].line != line and self._is_telling(s)
        ]
        return sorted(
            (s for s in missing if self.trace.sites[s].kind is not Kind.ARGUMENT), key=self.time
        )

    def _is_telling(self, site: int) -> bool:
        """Indices, counts and a start at NaN are missing from many a right port."""
        values = self.trace.values[site][:50]
        return not all(
            is_whole(np.nan_to_num(v) if isinstance(v, np.ndarray) else v) for v in values
        )

    def divergence(self, cause: Cause) -> Divergence:
        """A confirmed cause, or the branch or loop that led to it."""
        site, time = cause.site, self.trace.times[cause.site][cause.occurrence]
        found = self.place(site, cause.occurrence, cause.port_site)
        if cause.expected is not None:
            difference = describe(found.variable, cause.expected, cause.actual)
            detail = (
                "Octave's value is shown counted from 0, as the port counts." * cause.zero_based
            )
            found = replace(found, difference=difference, detail=detail)
            for writer in self._field_writers(self.trace.sites[site].function, difference)[:1]:
                if self.trace.sites[site].kind in (Kind.WHOLE, Kind.FILLED):
                    found = _at(found, self.trace.sites[writer].line, None)
        feeding = {s for writers in self.flow.operands(site) for s in writers}
        feeding |= {site} | self.flow.upstream([site], self.unmatched.__contains__)
        if fork := fork_behind(self.steps, site, time, feeding, bool(self.outcome.run.error)):
            found = replace(_at(found, fork.m_line, fork.py_line), detail=fork.detail)
            if fork.site == site:
                found = replace(found, difference=None, loop_pass=fork.loop_pass)
            return found
        if missing := self.without_counterpart(site):
            return self._loosened(found, missing[0])
        return found

    def guess(self, outputs: Sequence[str]) -> Divergence | None:
        """With no confirmed cause: where the port raised, or the first line without counterpart."""
        if (index := self.raising_site()) is not None:
            self.steps.passes[index].append(
                self.steps.seen[loop] if (loop := self.port[index].loop) is not None else 0
            )
            for site in self.steps.partners[index]:
                if self.trace.times[site]:
                    times = self.trace.times[site]  # a store fails after its value has matched
                    occurrence = min(bisect_left(times, self.steps.now), len(times) - 1)
                    return self.divergence(Cause(site, occurrence, index))
        suspects = self.suspects(outputs)
        if self.outcome.run.error:
            suspects = [s for s in suspects if self.trace.times[s][-1] > self.steps.now]
        telling = list(filter(self._is_telling, suspects))
        writers = [s for name in outputs for s in self.flow.writers(self.trace.entry, name)]
        if not (
            sites := telling or suspects or sorted(writers, key=lambda s: -self.trace.times[s][-1])
        ):
            return None
        fields = [
            writer
            for name in outputs
            for writer in self._field_writers(
                self.trace.entry,
                describe(name, self.runner.expected[name], self.outcome.outputs.get(name)),
            )
        ]
        feeding = self.flow.upstream(
            fields, lambda s: s in fields or "." not in self.trace.sites[s].variable
        )
        sites = [s for s in sites if s in feeding] or sites
        # A helper that the port has inlined is unmatched from the start: a fork says more.
        guesses = (self._guess_at(site, index) for site in sites[:_MOST_GUESSES])
        first = next(guesses)
        if found := next((g for g in itertools.chain([first], guesses) if g.detail), None):
            return found
        return first if first.loose or not suspects else self._loosened(first, sites[0])

    def _field_writers(self, function: str, difference: Difference | None) -> list[int]:
        """The sites that set the struct field in which a difference lies, if it lies in one."""
        path = re.sub(r"\(.*?\)|\{.*?\}", "", difference.element) if difference else ""
        writers = self.flow.writers(function, path.partition(".")[0])
        return [s for s in writers if "." in path and self.trace.sites[s].variable == path]

    def _guess_at(self, site: int, index: int | None) -> Divergence:
        port_sites = [index] if index is not None else known_counterparts(self.steps, site)
        port_sites += [
            p
            for p, when in self.steps.first_miss.items()
            if when >= self.steps.matched.rfind(MATCHED, 0, self.time(site))
        ]
        return self.divergence(
            Cause(site, self.unmatched.get(site, 0), next(iter(port_sites), None))
        )

    def raising_site(self, error: BaseException | None = None) -> int | None:
        """The probed port statement that the error came from or, failing that, went through."""
        error = error or self.outcome.run.error
        for frame in reversed(traceback.extract_tb(error.__traceback__) if error else []):
            before = [
                (site.line.number, -index)
                for index, site in enumerate(self.port)
                if (site.line.file, site.function)
                == (frame.filename, frame.name.replace("<module>", ""))
                and site.line.number <= (frame.lineno or 0)
                and site.kind not in (Kind.TERM, Kind.ARGUMENT)
            ]
            if before:
                return -max(before)[1]
        return None

    def place(self, site: int, occurrence: int, port_site: int | None) -> Divergence:
        ours, time = self.trace.sites[site], self.trace.times[site][occurrence]
        m_line, py_line = ours.line, None if port_site is None else self.port[port_site].line
        loop = ours.loop
        if ours.kind is Kind.ARGUMENT:  # a wrong argument is the caller's doing
            later = (self.trace.sites[s] for s in self.trace.order[time:])
            if caller := next((s for s in later if ours.function in s.reads), None):
                m_line, loop = caller.line, caller.loop
                if port_site is not None and self.port[port_site].kind is Kind.ARGUMENT:
                    py_line = (
                        self._port_caller(self.trace.sites.index(caller), port_site) or py_line
                    )
        found = Divergence(
            "",
            0,
            "",
            None,
            None,
            None,
            ours.variable,
            occurrence + 1,
            pass_of(self.trace, loop, time),
        )
        return _at(found, m_line, py_line)

    def _port_caller(self, caller: int, argument: int) -> Line | None:
        callers = [
            p for p, site in enumerate(self.port) if self.port[argument].function in site.reads
        ]
        likely = [*known_counterparts(self.steps, caller), *self.steps.first_miss, *callers]
        return next((self.port[p].line for p in likely if p in callers), None)

    def _loosened(self, found: Divergence, missing: int) -> Divergence:
        agreed = self.steps.matched.rfind(MATCHED, 0, self.time(missing))
        last = self.trace.sites[self.trace.order[agreed]].line if agreed >= 0 else None
        return replace(
            found, loose=True, last_agreed=last, first_unmatched=self.trace.sites[missing].line
        )


def _at(found: Divergence, m_line: Line, py_line: Line | None) -> Divergence:
    found = replace(found, m_file=m_line.file, m_line=m_line.number, m_text=m_line.text)
    if py_line:
        found = replace(found, py_file=py_line.file, py_line=py_line.number, py_text=py_line.text)
    return found
