"""The folders of port_cases/: a .m file, a right port, mostly a wrong one, and what to expect."""

import json
import runpy
from pathlib import Path

from pyport.crosscheck import Pair

FOLDERS = {
    path.parent.name: path.parent
    for path in sorted(Path(__file__).parent.glob("port_cases/*/expected.json"))
}


def expected(name):
    return json.loads((FOLDERS[name] / "expected.json").read_text())


def arguments(name):
    return runpy.run_path(str(FOLDERS[name] / "inputs.py"))["ARGS"]


def pair(name, port):
    return Pair(FOLDERS[name] / f"{expected(name)['function']}.m", FOLDERS[name] / f"{port}.py")
