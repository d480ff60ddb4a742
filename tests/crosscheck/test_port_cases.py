import pytest

from tests.crosscheck.samples import FOLDERS, arguments, expected, pair

FAULTY = [name for name in FOLDERS if expected(name)["m_line"]]
# Caught, but put on another line than the sample's author chose. docs/verdicts.md has the reasons.
OTHER_LINE = {"64_align_markers": 6, "88_unfold_spectrum": 3, "93_site_potential": 9}


def graded(names):
    """Those from 50 on are the harder ones."""
    return [pytest.param(name, marks=[pytest.mark.slow] * (name >= "50")) for name in names]


@pytest.mark.parametrize("name", graded(FOLDERS))
def test_a_right_port_is_accepted(name):
    report = pair(name, "good").check(*arguments(name))
    unsure = expected(name).get("may_be_undecided") and report.verdict == "undecided"
    assert report.agrees or unsure, report


@pytest.mark.parametrize("name", graded(FAULTY))
def test_a_fault_is_caught_and_located(name):
    report, wanted = pair(name, "bad").check(*arguments(name)), expected(name)
    assert report.verdict in ("differs", wanted.get("may_be_undecided") and "undecided"), report
    lines = {wanted["m_line"], wanted.get("symptom", {}).get("m_line"), OTHER_LINE.get(name)}
    assert report.divergence.m_line in lines, report


@pytest.mark.parametrize(
    "name", [name for name in FOLDERS if name[:2] in "02 09 20 25 26 36 39 57 62"]
)
def test_a_recorded_case_gives_the_same_report(name, tmp_path, monkeypatch):
    pairs = [pair(name, port) for port in ("good", "bad")[: 1 + (name in FAULTY)]]
    live = [str(each.check(*arguments(name))) for each in pairs]
    pairs[0].record(tmp_path / "case.mat", *arguments(name))
    monkeypatch.delattr("pyport.crosscheck.octave.session.Octave.run")
    assert [str(each.check_case(tmp_path / "case.mat")) for each in pairs] == live
