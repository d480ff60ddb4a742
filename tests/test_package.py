"""What is shipped, and which way its imports run."""

import ast
import graphlib
import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parent.parent
MAY_IMPORT = {
    "crosscheck": {"files"},
    "network": set(),
    "page": {"bundled", "crosscheck", "errata", "network"},
}


def imports():
    """Each module's imports from pyport, those inside functions too, but not those for types."""
    for path in (ROOT / "pyport").rglob("*.py"):
        tree = ast.parse(path.read_bytes())
        tree.body = [node for node in tree.body if not isinstance(node, ast.If)]
        found = {node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)}
        name = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        # `from package import module` names the package too, which is no dependency on it.
        yield name, {m for m in found if m.startswith("pyport.") and not name.startswith(f"{m}.")}


def test_imports_run_one_way():
    graph = dict(imports())
    graphlib.TopologicalSorter(graph).prepare()  # raises on a cycle
    for part, allowed in MAY_IMPORT.items():
        used = [graph[name] for name in graph if name.startswith(f"pyport.{part}")]
        assert {module.split(".")[1] for module in set().union(*used)} <= {part, *allowed}


def test_the_wheel_works_by_itself(tmp_path):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path)
    code = "from pyport import bundled, cli; print(bundled.matlab_ref()); cli.main(['run'])"
    printed = subprocess.check_output(
        [sys.executable, "-c", code], cwd=tmp_path, env=os.environ | {"PYTHONUTF8": "1"}, text=True
    )
    assert Path(printed.splitlines()[0]).samefile(tmp_path / "pyport" / "matlab_ref")
    assert "Result: 0.012862" in printed
    assert (tmp_path / "pyport" / "page" / "templates" / "page.js").exists()
