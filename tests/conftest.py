import textwrap

import pytest
from hypothesis import HealthCheck, settings

from pyport.crosscheck import Pair
from pyport.crosscheck.octave.process import find_octave

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def needs_octave():
    """For tests that meet Octave only in another process, behind an exit status or in @given."""
    find_octave()


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            text if isinstance(text, bytes) else textwrap.dedent(text).lstrip("\n").encode()
        )
        return path

    return write


@pytest.fixture
def pair_of(write):
    """A pair from the text of f.m and of f.py, whose line 1 is an added import of numpy."""

    def pair_of(matlab, python, **options):
        port = write("f.py", "import numpy as np\n" + textwrap.dedent(python).lstrip("\n"))
        return Pair(write("f.m", matlab), port, **options)

    return pair_of
