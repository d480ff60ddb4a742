"""Fill the templates. HTML is escaped by default; Markdown goes through `_markdown_code`."""

import re
from collections.abc import Hashable
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape
from markupsafe import Markup, escape

from pyport.page import xor
from pyport.page.excerpts import Excerpt
from pyport.page.figures import Chart
from pyport.page.lesson import Lesson
from pyport.page.notes import Annotations
from pyport.page.readings import Reading, State, Track
from pyport.page.statements import Statement
from pyport.page.view import View

FORMATS = (".html", ".md")
SIGNATURE = "Written by `pyport page`"


class Data:
    """What page.js reads. Many values recur, so each is stored once and goes by its number."""

    def __init__(self) -> None:
        self.values: dict[Excerpt, int] = {}
        self.tracks: list[list[object]] = []
        self._numbers: dict[Track, int] = {}
        self._links: dict[Hashable, int] = {}

    def track(self, track: Track) -> int:
        if track not in self._numbers:
            self._numbers[track] = len(self.tracks)
            self.tracks.append([reading and self._packed(reading) for reading in track.readings])
        return self._numbers[track]

    def link(self, statement: Statement) -> int:
        """Shared by all that light up with a statement."""
        return self._links.setdefault(statement, len(self._links))

    def _packed(self, reading: Reading) -> list[object]:
        octave, python = (
            self.values.setdefault(side, len(self.values))
            for side in (reading.octave, reading.python)
        )
        if octave == python and reading.state is State.AGREES and reading.ulps == 0:
            return [reading.run, octave]
        ulps = reading.ulps
        distance = float(f"{ulps:.3g}") if ulps is not None and ulps < 1e300 else None
        return [reading.run, octave, python, distance, int(reading.state)]


def render(subject: Lesson | View, suffix: str) -> bytes:
    environment = Environment(
        loader=PackageLoader("pyport.page"),
        autoescape=select_autoescape(["html"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "allow_nan": False}
    environment.filters |= {
        "prose": _prose,
        "code": _markdown_code,
        "roughly": _roughly,
        "commas": "{:,}".format,
        "name": lambda file: Path(file).name,
    }
    environment.globals |= {"signature": SIGNATURE, "data": Data()}
    if isinstance(subject, Lesson):
        environment.globals |= {"view": subject.article, "annotations": subject.annotations}
        page = environment.get_template(f"lesson{suffix}").render(
            lesson=subject, Chart=Chart, xor=xor
        )
    else:
        environment.globals |= {"view": subject, "annotations": Annotations()}
        page = environment.get_template(f"pair{suffix}").render()
    return page.encode(errors="replace")


def _prose(text: str) -> Markup:
    """A note's `code` as HTML."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def _roughly(number: float) -> Markup:
    digits, _, power = f"{number:.2g}".partition("e")
    text = f"{digits}&nbsp;&times;&nbsp;10<sup>{int(power)}</sup>" if power else digits
    return Markup(text.replace("-", "&minus;"))


def _markdown_code(text: str) -> str:
    """A code span that nothing in `text` can end, nor the table cell around it."""
    ticks = "`" * (max(map(len, re.findall("`+", text)), default=0) + 1)
    text = " ".join(text.strip().splitlines()).replace("|", r"\|")
    return f"{ticks} {text} {ticks}" if "`" in text else f"`{text}`" if text else ""
