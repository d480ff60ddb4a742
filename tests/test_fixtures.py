"""Every bundled port against what Octave recorded. `make fixtures` runs this to record."""

import pytest

from pyport import bundled
from tests.examples import EXAMPLES

CASES = [(name, case) for name, cases in EXAMPLES.items() for case in cases]


@pytest.mark.parametrize(("name", "case"), CASES)
def test_port_agrees_with_its_fixture(recorded, name, case):
    path = bundled.fixture(name, case)
    report = recorded(bundled.pair(name), *EXAMPLES[name][case], path=path)
    assert not (case == "example" and report.only_nan)


def test_every_pair_has_an_example():
    assert {name for name, case in CASES if case == "example"} == set(bundled.names())
