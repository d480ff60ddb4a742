"""`View`: all that the page shows of one check."""

import inspect
import linecache
import os
import traceback
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from pyport.crosscheck.assignments import whole_lockstep
from pyport.crosscheck.check import Check
from pyport.crosscheck.errors import NoTrace
from pyport.crosscheck.judge import judge
from pyport.crosscheck.port import PortTimeout
from pyport.crosscheck.report import Divergence, Report, Verdict
from pyport.crosscheck.trace.lockstep import Lockstep
from pyport.crosscheck.trace.sites import Line
from pyport.page.counterparts import counterparts, keep_unmatched
from pyport.page.layout import Listing, Partners, Row, lay_out
from pyport.page.passes import Passes
from pyport.page.readings import read_tracks
from pyport.page.statements import Statement, split

VALUE_BYTES = 1e6  # of a page; past it, passes are left out

Place = tuple[Path, int]


@dataclass
class View:
    report: Report  # with bare file names: a page gets passed on
    listings: list[Listing]
    steps: Lockstep | None
    untraced: str  # why there are no values, if there are none
    divergent: Row | None = None
    loop: Line | None = None  # what the slider steps through
    total: int = 1  # of its passes
    passes: list[int] = field(default_factory=lambda: [1])  # those kept, from 1
    opening: int = 1

    @property
    def verdict(self) -> Verdict:
        return self.report.verdict


def view_of(check: Check, budget: float = VALUE_BYTES) -> View:
    report = judge(check)
    steps, untraced = _follow(check)
    pairs = counterparts(steps, report.divergence) if steps else {}
    originals, ports = _statements(check, steps, report.divergence)
    at = {
        (statement.file, line.number): statement
        for statements in (*originals.values(), *ports.values())
        for statement in statements
        for line in statement.lines
    }
    partners: Partners = {}
    for ours, theirs in _matching_places(steps, pairs, report.divergence):
        if ours in at and theirs in at:
            partners.setdefault(at[ours], at[theirs])
    listings = lay_out(originals, list(ports.values()), partners)
    view = View(_without_folders(report, check, [*originals, *ports]), listings, steps, untraced)

    rows = {
        (listing.file, line.number): row
        for listing in listings
        for row in listing.rows
        for line in row.m_lines
    }
    if found := report.divergence:
        view.divergent = rows.get((Path(found.m_file), found.m_line))
    if steps:
        keep_unmatched(check, steps, pairs)
        _add_values(view, rows, steps, pairs, Passes(steps.trace, steps.matched, found), budget)
    return view


def _follow(check: Check) -> tuple[Lockstep | None, str]:
    if isinstance(check.plain.error, PortTimeout):
        return None, "the port did not finish"
    try:
        return whole_lockstep(check, keep=True).steps, ""
    except NoTrace as reason:
        return None, str(reason)


def _statements(
    check: Check, steps: Lockstep | None, found: Divergence | None
) -> tuple[dict[Path, list[Statement]], dict[Path, list[Statement]]]:
    """Of the .m files and of the Python files: the two given, and any others that ran."""
    starts: dict[Path, set[int]] = {check.source.path: set()}
    code = getattr(inspect.unwrap(check.port), "__code__", None) if callable(check.port) else None
    for file in (code.co_filename if code else check.port, found and found.py_file):
        if isinstance(file, str | Path):
            starts[Path(file)] = set()
    if steps:
        sites = (*steps.trace.sites, *steps.stage.port)
        for site, ran in zip(sites, (*steps.trace.times, *steps.seen), strict=True):
            if ran:
                starts.setdefault(_place(site.line)[0], set()).add(site.line.number)
    originals, ports = {}, {}
    for path, numbers in starts.items():
        if path in check.source.files:
            originals[path] = split(
                path, check.source.files[path].decode(errors="replace"), numbers
            )
        else:
            linecache.checkcache(str(path))
            ports[path] = split(path, "".join(linecache.getlines(str(path))), numbers)
    return originals, ports


def _matching_places(
    steps: Lockstep | None, pairs: dict[int, int], found: Divergence | None
) -> Iterator[tuple[Place, Place]]:
    if found and found.py_file and found.py_line:
        yield (Path(found.m_file), found.m_line), (Path(found.py_file), found.py_line)
    if steps:
        for m, py in pairs.items():
            yield _place(steps.trace.sites[m].line), _place(steps.stage.port[py].line)


def _add_values(
    view: View,
    rows: dict[Place, Row],
    steps: Lockstep,
    pairs: dict[int, int],
    passes: Passes,
    budget: float,
) -> None:
    positions, tracks = read_tracks(steps, passes, budget)
    for track in tracks:
        if track.index in pairs:
            track.port = steps.stage.port[pairs[track.index]]
        if row := rows.get(_place(track.site.line)):
            row.tracks.append(track)
    view.loop = None if passes.loop is None else steps.trace.sites[passes.loop].line
    view.total, view.opening = len(passes.starts), passes.opening + 1
    view.passes = [position + 1 for position in positions]


def _place(line: Line) -> Place:
    return Path(line.file), line.number


def _without_folders(report: Report, check: Check, files: list[Path]) -> Report:
    raised = traceback.extract_tb(check.plain.error.__traceback__) if check.plain.error else []
    folders = {path.parent for path in (*files, *(Path(frame.filename) for frame in raised))}

    def bare(text: str) -> str:
        for folder in sorted((str(f) for f in folders if f.name), key=len, reverse=True):
            text = text.replace(folder + os.sep, "")
        return text

    def bare_line(line: Line | None) -> Line | None:
        return line and replace(line, file=bare(line.file))

    found = report.divergence and replace(
        report.divergence,
        m_file=bare(report.divergence.m_file),
        py_file=report.divergence.py_file and bare(report.divergence.py_file),
        last_agreed=bare_line(report.divergence.last_agreed),
        first_unmatched=bare_line(report.divergence.first_unmatched),
    )
    notes = [bare(note) for note in report.notes]
    return replace(report, summary=bare(report.summary), divergence=found, notes=notes)
