"""Lay each .m file's statements beside the port's, in rows."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import Path

from pyport.page.readings import Track
from pyport.page.statements import SourceLine, Statement

Partners = dict[Statement, Statement]  # .m statement to Python statement, surest first

_IN_PYTHON = {"function": "def", "elseif": "elif", "fprintf": "print", "disp": "print"}


@dataclass(eq=False)
class Row:
    """A statement of either side, or one of each."""

    m: Statement | None
    py: Statement | None
    partner: Statement | None  # of `m`; in another row, if the port has another order
    tracks: list[Track] = field(default_factory=list)

    @property
    def m_lines(self) -> list[SourceLine]:
        return self.m.lines if self.m else []


@dataclass
class Listing:
    file: Path
    rows: list[Row]

    @property
    def ports(self) -> list[Path]:
        return list(dict.fromkeys(row.py.file for row in self.rows if row.py))


def lay_out(
    originals: dict[Path, list[Statement]], ports: Sequence[list[Statement]], partners: Partners
) -> list[Listing]:
    """A listing for each .m file. Every statement of both sides is in exactly one row."""
    owners = {py: m for m, py in reversed(partners.items())}
    beside: dict[Path, list[Statement]] = {file: [] for file in originals}
    placed = [part for port in ports for part in _placed(port, owners, next(iter(originals)))]
    for file, _, statements in sorted(placed, key=lambda part: part[1]):
        beside[file] += statements
    return [
        Listing(file, list(_rows(statements, beside[file], partners, owners)))
        for file, statements in originals.items()
    ]


def _placed(
    port: list[Statement], owners: Partners, entry: Path
) -> Iterator[tuple[Path, float, list[Statement]]]:
    """Each function of a port, with the .m file and line where it belongs."""
    parts: list[list[Statement]] = []
    for statement in port:
        is_top = bool(statement.lines) and not statement.lines[0].indent
        if not parts or (is_top and (_defines(statement) or _defines(parts[-1][0]))):
            parts.append([])
        parts[-1].append(statement)
    homes = [next((owners[py] for py in part if py in owners), None) for part in parts]
    home = next(filter(None, homes), None)
    for part, own in zip(parts, homes, strict=True):
        home = own or home  # what matches nothing stays with its neighbour
        yield (home.file, home.lines[0].number, part) if home else (entry, float("inf"), part)


def _defines(statement: Statement) -> bool:
    return statement.code.startswith(("def ", "class "))


def _rows(
    ours: list[Statement], theirs: list[Statement], partners: Partners, owners: Partners
) -> Iterator[Row]:
    """Partners line up where their order allows; the rest go by their first word."""
    matcher = SequenceMatcher(
        None,
        [partners.get(m) or _first_word(m) for m in ours],
        [py if py in owners else _first_word(py) for py in theirs],
    )
    for verb, m_from, m_to, py_from, py_to in matcher.get_opcodes():
        left, right = ours[m_from:m_to], theirs[py_from:py_to]
        if verb == "equal":
            yield from map(Row, left, right, right)
        else:
            yield from (Row(m, None, partners.get(m)) for m in left)
            yield from (Row(None, py, None) for py in right)


def _first_word(statement: Statement) -> str:
    word = re.split(r"\W", statement.code.lstrip("["), maxsplit=1)[0]
    return _IN_PYTHON.get(word, word)
