import copy
import re
from pathlib import Path

import pytest

from pyport import bundled
from pyport.errata import ERRATA
from pyport.page.notes import LostNote, annotate, read_notes
from pyport.page.render import render

ROOT = Path(__file__).parents[2]
ARTICLE = [name for name in bundled.names() if "/" not in name]


def test_the_markdown_is_fresh(lesson):
    written = (ROOT / "docs/side-by-side.md").read_text(encoding="utf-8")
    assert written == render(lesson, ".md").decode(), "run `make docs`"


def test_it_is_made_from_the_fixtures(lesson):
    for view in (lesson.article, *lesson.network.values()):
        assert view.report.engine.endswith("recorded")
        assert view.report.agrees


def test_the_page_is_small_and_holds_no_path(lesson_file):
    assert lesson_file.stat().st_size < 2_000_000
    assert str(ROOT) + "/" not in lesson_file.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", bundled.names())
def test_every_line_of_both_sources_is_shown_once_and_in_order(lesson, name):
    rows = lesson.listings[name].rows
    for side, path in (("m", f"matlab_ref/{name}.m"), ("py", f"pyport/{name}.py")):
        statements = filter(None, (getattr(row, side) for row in rows))
        shown = [line.text for statement in statements for line in statement.lead + statement.lines]
        source = (ROOT / path).read_text(encoding="utf-8").splitlines()
        assert shown == [line for line in source if line.strip()]


def test_every_value_stands_beside_its_port(lesson):
    for listing in lesson.listings.values():
        for row in listing.rows:
            for track in row.tracks:
                assert track.port.line.number == row.py.lines[0].number, track.site.line


def test_the_article_is_fully_annotated(lesson):
    rows = [row for name in ARTICLE for row in lesson.listings[name].rows if row.m]
    notes = lesson.annotations
    assert [row.m.code for row in rows if row not in notes.notes] == []
    assert {notes.notes[row].step for row in rows} == {None, *range(1, 12)}
    assert sum(map(len, notes.errata.values())) == len(ERRATA)
    for line in (line for row in rows for line in row.m.lead + row.m.lines):
        assert line.text.isascii() != bool(notes.gloss(line.text))


@pytest.mark.parametrize("lost", ["margin = 0 - output_node", "p = output_node"])
def test_a_note_that_loses_its_statement_fails_the_build(lesson, lost):
    edited = copy.copy(lesson.listings["mypredict"])
    edited.rows = [row for row in edited.rows if not (row.m and row.m.code == f"{lost};")]
    with pytest.raises(LostNote, match=re.escape(lost)):
        annotate(lesson.listings | {"mypredict": edited}, read_notes())


def test_so_does_a_gloss_that_loses_its_comment(lesson):
    with pytest.raises(LostNote, match="偏置"):
        annotate(lesson.listings, read_notes() | {"glosses": {"偏置": "bias"}})


def test_the_figures_bear_out_the_text(lesson):
    gradient, dividing = lesson.trials
    assert dividing.solved == 0 < gradient.solved < len(gradient.models)
    assert [round(output) for *_, output in gradient.corners] == [0, 1, 1, 0]
    mishap = lesson.mishap
    assert abs(mishap["weight"]) < 1e-3 and mishap["node"] < 1e-9 and abs(mishap["final"]) > 1e9
