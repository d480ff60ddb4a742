"""Cut a source file into highlighted statements.

This goes by Pygments' tokens, not by a syntax tree, so that it also works on files that cannot
be parsed or traced.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from markupsafe import Markup, escape
from pygments.lexer import inherit
from pygments.lexers.matlab import OctaveLexer
from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Number, Operator, String

_STYLES: dict[Any, str] = {
    Comment: "comment",
    String.Doc: "comment",
    String: "text",
    Keyword: "keyword",
    Number: "number",
}
# Imports, decorators and bare type declarations
_PREAMBLE = re.compile(r"(import|from)\s+[\w.]|@|(?!else|try|except|finally)\w+: [^=(]+$")
_CLOSER = re.compile(r"end(if|for|while|function|switch)?[;,]?|return [\w, ]+")


class _MLexer(OctaveLexer):
    """Pygments takes the quote in `c{k}'` for the start of a string, and lets that span lines."""

    tokens: ClassVar[dict[str, list[Any]]] = {
        "root": [
            (r"(?<=\.\.\.).+", Comment),
            (r"(?<=[\w)\]}.])'+", Operator),
            (r"'(''|[^'\n])*'|\"[^\"\n]*\"", String),
            (r"['\"]", Operator),
            (r"\.\.\.", Operator),
            inherit,
        ]
    }


@dataclass
class SourceLine:
    number: int
    pieces: list[tuple[str, str]] = field(default_factory=list)  # style, text
    runs_on: bool = False  # it ends inside a string

    @property
    def text(self) -> str:
        return "".join(text for _, text in self.pieces)

    @property
    def code(self) -> str:
        return "".join(text for style, text in self.pieces if style != "comment").strip()

    @property
    def indent(self) -> int:
        text = self.text.expandtabs(4)
        return len(text) - len(text.lstrip())

    @property
    def html(self) -> Markup:
        """Without the indentation, which the page sets as a margin so that long lines hang."""
        parts: list[Markup] = []
        for style, text in self.pieces:
            if text := text if parts else text.lstrip():
                span = Markup('<span class="{}">{}</span>')
                parts.append(span.format(style, text) if style else escape(text))
        return Markup().join(parts)


@dataclass(eq=False)
class Statement:
    file: Path
    lines: list[SourceLine]  # with any `end` or bare `return` that follows
    lead: list[SourceLine] = field(default_factory=list)  # comments and imports before it
    code: str = ""  # the statement alone, without comments


def split(file: Path, text: str, starts: Collection[int] = ()) -> list[Statement]:
    """`starts` are lines known to begin a statement, whatever the brackets before them suggest."""
    is_matlab = file.suffix == ".m"
    statements: list[Statement] = []
    lead: list[SourceLine] = []
    for lines in _logical_lines(_lines(text, is_matlab), starts, is_matlab):
        code = " ".join(line.code for line in lines)
        if not code or _PREAMBLE.match(code):
            lead += [line for line in lines if line.text.strip()]
            continue
        if statements and _CLOSER.fullmatch(code) and lines[0].number not in starts:
            statements[-1].lines += lead + lines
        else:
            statements.append(Statement(file, lines, lead, code))
        lead = []
    return statements + [Statement(file, [], lead)] * bool(lead)


def _lines(text: str, is_matlab: bool) -> list[SourceLine]:
    lexer = (_MLexer if is_matlab else PythonLexer)(stripnl=False)
    lines = [SourceLine(1)]
    for token, value in lexer.get_tokens(text):
        style = next((style for kind, style in _STYLES.items() if token in kind), "")
        for position, piece in enumerate(value.split("\n")):
            if position:
                lines[-1].runs_on = style == "text"
                lines.append(SourceLine(len(lines) + 1))
            lines[-1].pieces.append((style, piece))
    return lines


def _logical_lines(
    lines: list[SourceLine], starts: Collection[int], is_matlab: bool
) -> list[list[SourceLine]]:
    groups: list[list[SourceLine]] = []
    depth, continued = 0, False
    for line in lines:
        if line.number in starts or not (depth > 0 or continued):
            groups.append([])
            depth = 0
        groups[-1].append(line)
        plain = "".join(text for style, text in line.pieces if not style)
        depth += sum(map(plain.count, "([{")) - sum(map(plain.count, ")]}"))
        continued = line.runs_on or ("..." in plain if is_matlab else plain.endswith("\\"))
    return groups
