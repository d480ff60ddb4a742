"""`Report`: the one result of a check, for the terminal, JSON and pytest alike."""

import json
import os
from dataclasses import asdict, dataclass, field
from enum import StrEnum

from pyport.crosscheck.difference import Difference
from pyport.crosscheck.trace.sites import Line

_WIDTH = 160  # of a source line; the report is to fit one screen


class Verdict(StrEnum):
    IDENTICAL = "identical"
    ROUNDING = "rounding"
    DIFFERS = "differs"
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Divergence:
    """Where the port first goes wrong in a way that reaches an output."""

    m_file: str
    m_line: int
    m_text: str
    py_file: str | None
    py_line: int | None
    py_text: str | None
    variable: str
    occurrence: int  # the how-manieth time that Octave ran the line, from 1
    loop_pass: int | None = None  # of the innermost loop around it, from 1
    difference: Difference | None = None
    detail: str = ""
    loose: bool = False  # the fault may be anywhere from `first_unmatched` to this line
    last_agreed: Line | None = None
    first_unmatched: Line | None = None


@dataclass
class Report:
    verdict: Verdict
    summary: str
    reference: str = ""  # the .m file
    engine: str = ""
    output: Difference | None = None  # the first output that differs, left alone
    divergence: Divergence | None = None
    ulps: float | None = None  # the largest difference: in the outputs, or at a line in lockstep
    drift: float | None = None  # of the outputs left alone, as a share of their size
    assignments: tuple[int, int] | None = None  # in lockstep: how many agree, of how many
    tolerance: dict[str, float] | None = None
    only_nan: bool = False
    timed_out: bool = False  # the port did
    notes: list[str] = field(default_factory=list)

    @property
    def agrees(self) -> bool:
        return self.verdict in (Verdict.IDENTICAL, Verdict.ROUNDING)

    def __bool__(self) -> bool:
        """So that `assert pair.check(...)` cannot pass a wrong port."""
        return self.agrees

    def to_dict(self) -> dict[str, object]:
        # JSON has no Infinity or NaN.
        data: dict[str, object] = json.loads(
            json.dumps(asdict(self)), parse_constant=lambda _: None
        )
        return data

    def __str__(self) -> str:
        lines = [f"{self.verdict}: {self.summary}"]
        if self.divergence:
            lines += ["", *_divergence_lines(self.divergence)]
        if self.output and not (self.divergence and self.divergence.difference == self.output):
            lines += ["", *_difference_lines(self.output, "output ")]
        notes = list(self.notes)
        if self.only_nan:
            notes.append("Every number compared is NaN, so this agreement shows little.")
        if self.tolerance:
            stated = ", ".join(f"{name}={value:g}" for name, value in self.tolerance.items())
            notes.append(f"Your tolerance: {stated}.")
        return "\n".join(lines + [""] * bool(notes and len(lines) > 1) + [f"  {n}" for n in notes])


def _divergence_lines(found: Divergence) -> list[str]:
    places = [(_place(found.m_file, found.m_line), found.m_text)]
    if found.py_file and found.py_line:
        places.append((_place(found.py_file, found.py_line), found.py_text or ""))
    width = max(len(place) for place, _ in places)
    lines = [f"  {place:{width}}  {text[:_WIDTH]}" for place, text in places]
    when = f", in pass {found.loop_pass:,}" if found.loop_pass else ""
    if found.occurrence > 1 and found.occurrence != found.loop_pass:
        when += f", run {found.occurrence:,} of this line"
    if found.difference:
        lines += ["", *_difference_lines(found.difference, "", when)]
    if found.detail:
        lines += ["", f"  {found.detail}"]
    if found.loose:
        lines += ["", "  The match is loose: the port has no counterpart for some lines."]
        for label, line in (
            ("last that agrees", found.last_agreed),
            ("first without one", found.first_unmatched),
        ):
            if line:
                lines.append(
                    f"    {label:17}  {_place(line.file, line.number)}  {line.text[:_WIDTH]}"
                )
    return lines


def _difference_lines(difference: Difference, label: str, when: str = "") -> list[str]:
    extent = f" ({difference.extent})" if difference.extent else ""
    return [
        f"  {label}{difference.element}{when}{extent}",
        f"    Octave  {difference.octave}",
        f"    Python  {difference.python}",
        *([f"    pattern: {difference.pattern}"] if difference.pattern else []),
    ]


def short_path(path: str | os.PathLike[str]) -> str:
    """Relative to the current folder, if it is inside it."""
    return os.fspath(path).removeprefix(os.getcwd() + os.sep)


def _place(file: str, line: int) -> str:
    return f"{short_path(file)}:{line}"
