"""Attach notes.toml and the errata to the rows that they speak of."""

import tomllib
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any

from pyport.crosscheck.errors import CouldNotRun
from pyport.errata import ERRATA, Erratum
from pyport.page.layout import Listing, Row


class LostNote(CouldNotRun):
    """A source changed, and its note did not."""


@dataclass(frozen=True)
class Note:
    at: str  # the MATLAB statement
    text: str
    step: int | None = None  # of the article's eleven
    formula: str = ""
    port: str = ""  # what to watch for in Python
    opens: str = ""  # the part of the lesson that starts here


@dataclass
class Annotations:
    notes: dict[Row, Note] = field(default_factory=dict)
    errata: dict[Row, list[Erratum]] = field(default_factory=dict)
    glosses: dict[str, str] = field(default_factory=dict)

    def gloss(self, text: str) -> str:
        return "; ".join(english for chinese, english in self.glosses.items() if chinese in text)


def read_notes() -> dict[str, Any]:
    return tomllib.loads((files("pyport.page") / "notes.toml").read_text(encoding="utf-8"))


def annotate(listings: dict[str, Listing], written: dict[str, Any]) -> Annotations:
    found = Annotations(glosses=written["glosses"])
    for name, entries in written["notes"].items():
        # One pass over the rows, so that a repeated statement takes its notes in order.
        rows = iter(listings[name].rows if name in listings else ())
        for note in (Note(**entry) for entry in entries):
            row = next((r for r in rows if r.m and _bare(r.m.code) == _bare(note.at)), None)
            if row is None or (note.port and row.py is None):
                raise LostNote(
                    f"notes.toml: the note on `{note.at}` in {name} has lost its statement"
                )
            found.notes[row] = note

    everything = [(listing, row) for listing in listings.values() for row in listing.rows]
    lines = {
        (listing.file.name, line.number): (row, line.text)
        for listing, row in everything
        for line in (row.m.lead + row.m.lines if row.m else ())
    }
    for erratum in ERRATA:
        row, text = lines.get((erratum.file, erratum.line), (None, ""))
        if row is None or erratum.fixed.splitlines()[-1] not in text:
            raise LostNote(f"the erratum `{erratum.printed}` in {erratum.file} has lost its line")
        found.errata.setdefault(row, []).append(erratum)
    for chinese in found.glosses:
        if not any(chinese in text for _, text in lines.values()):
            raise LostNote(f"notes.toml: the gloss of {chinese} has lost its comment")
    return found


def _bare(code: str) -> str:
    return "".join(code.split()).rstrip(";")
