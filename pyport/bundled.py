"""The pairs that ship with pyport, and their fixtures."""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pyport.crosscheck.check import Check
    from pyport.crosscheck.pair import Pair

_PACKAGE = Path(__file__).parent


def matlab_ref() -> Path:
    """Inside the package in a wheel, beside it in a checkout."""
    inside = _PACKAGE / "matlab_ref"
    return inside if inside.is_dir() else _PACKAGE.parent / "matlab_ref"


def names() -> list[str]:
    """Such as "sigmoid" and "network/forward"; the article's come first."""
    files = sorted(matlab_ref().rglob("*.m"), key=lambda path: (len(path.parts), path))
    return [path.relative_to(matlab_ref()).with_suffix("").as_posix() for path in files]


def pair(name: str) -> "Pair":
    from pyport.crosscheck import Pair
    from pyport.crosscheck.source import read_source

    m_file = matlab_ref() / f"{name}.m"
    if read_source(m_file).signature is None:
        return Pair(m_file, _PACKAGE / f"{name}.py")
    module = import_module(f"pyport.{name.replace('/', '.')}")
    return Pair(m_file, getattr(module, m_file.stem))


def fixture(name: str, case: str = "example") -> Path:
    return matlab_ref() / "fixtures" / name / f"{case}.mat"


def example(name: str) -> "Check":
    """A pair on its example: run by Octave if that is installed, or else from the fixture."""
    from pyport.crosscheck import OctaveNotFound

    bundled = pair(name)
    recorded = bundled.recorded(fixture(name))
    try:
        return bundled.live(*recorded.args)
    except OctaveNotFound:
        return recorded
