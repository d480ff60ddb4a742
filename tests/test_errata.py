"""The errata are the whole difference between the printed listings and matlab_ref/."""

from pathlib import Path

import pytest

from pyport.errata import ERRATA

ROOT = Path(__file__).parent.parent
LISTINGS = ("execution.m", "mypredict.m", "sigmoid.m", "sigmoid_derivative.m")


def read(path):
    return (ROOT / path).read_text(encoding="utf-8")


@pytest.mark.parametrize("name", LISTINGS)
def test_the_printed_listing_and_its_errata_give_the_file(name):
    text = read(f"tests/article/{name.removesuffix('.m')}.txt")
    for erratum in ERRATA:
        if erratum.file == name:
            assert text.count(erratum.printed) == 1
            before = text.partition(erratum.printed)[0]
            assert (before + erratum.fixed).count("\n") + 1 == erratum.line
            text = text.replace(erratum.printed, erratum.fixed)
    assert text.splitlines() == [line.lstrip() for line in read(f"matlab_ref/{name}").splitlines()]


def test_the_manual_lists_exactly_these_errata():
    def cell(code):
        return "<br>".join(f"`{line}`" for line in code.splitlines())

    assert [line for line in read("docs/errata.md").splitlines() if line.startswith("| `")] == [
        f"| `{e.file}` | {e.line} | {cell(e.printed)} | {cell(e.fixed)} | {e.reason} |"
        for e in ERRATA
    ]
