"""The `recorded` fixture, and skipping without Octave. It imports nothing slow until it is used."""

import hashlib
import re
from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from pyport.crosscheck.errors import INSTALL_OCTAVE, CouldNotRun, OctaveNotFound

if TYPE_CHECKING:
    from pyport.crosscheck import Pair, Report

_SKIPPED = "pyport needs Octave"


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("pyport")
    group.addoption(
        "--pyport-record",
        action="store_true",
        help="have Octave record the cases of the `recorded` fixture",
    )
    group.addoption(
        "--pyport-require-octave",
        action="store_true",
        help="fail the tests that need Octave if it is missing, instead of skipping them",
    )


class Recorded:
    """`recorded(pair, *args)` checks the port against the case recorded for this test."""

    def __init__(self, request: pytest.FixtureRequest) -> None:
        self._request, self._calls = request, 0

    def __call__(self, pair: "Pair", *args: object, path: str | Path | None = None) -> "Report":
        __tracebackhide__ = True
        from pyport.crosscheck.compare import agree
        from pyport.crosscheck.judge import judge
        from pyport.crosscheck.report import short_path

        path = Path(path or self._default_path())
        again = f"Record it with\n  pytest --pyport-record {self._request.node.nodeid!r}"
        if self._request.config.getoption("pyport_record"):
            pair.record(path, *args)
        if not path.exists():
            pytest.fail(f"There is no case {short_path(path)}. {again}", pytrace=False)
        check = pair.recorded(path)
        # Arguments that a test computes may differ in the last bit on another machine.
        if not agree(check.reference.inputs, pair.inputs(check.source, args)):
            pytest.fail(
                f"{short_path(path)} is stale: it holds other arguments. {again}", pytrace=False
            )
        report = judge(check)
        if not report.agrees:
            pytest.fail(f"{short_path(path)}: {report}", pytrace=False)
        return report

    def _default_path(self) -> Path:
        self._calls += 1
        test = self._request.node.nodeid.partition("::")[2]
        name = re.sub(r"[^a-z0-9_.-]+", "-", test).strip("-")[:100]
        if name != test:  # two tests must never share a file, on any file system
            name += f"-{hashlib.sha256(test.encode()).hexdigest()[:6]}"
        suffix = f".{self._calls}" if self._calls > 1 else ""
        return self._request.path.parent / "cases" / self._request.path.stem / f"{name}{suffix}.mat"


@pytest.fixture
def recorded(request: pytest.FixtureRequest) -> Recorded:
    """Check a pair against a recorded case: recorded(pair, *args). --pyport-record records it."""
    return Recorded(request)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    error = call.excinfo.value if call.excinfo else None
    report = yield
    if not (isinstance(error, CouldNotRun) and report.failed):
        return report
    demanded = item.config.getoption("pyport_require_octave") or item.config.getoption(
        "pyport_record"
    )
    if isinstance(error, OctaveNotFound) and not demanded:
        report.outcome = "skipped"
        report.longrepr = (str(item.path), (item.location[1] or 0) + 1, f"{_SKIPPED}: {error}")
    else:  # the message says it all, and our frames say nothing
        report.longrepr = "\n".join([f"could not run: {error}", *getattr(error, "__notes__", ())])
    return report


def pytest_terminal_summary(terminalreporter: "pytest.TerminalReporter") -> None:
    skipped = [r for r in terminalreporter.stats.get("skipped", ()) if _SKIPPED in str(r.longrepr)]
    if skipped:
        terminalreporter.line(
            f"Skipped {len(skipped)} of the tests, which need Octave: {INSTALL_OCTAVE}.",
            yellow=True,
        )
