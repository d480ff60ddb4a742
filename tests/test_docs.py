"""Run the manual. In an empty folder, each page's blocks are taken in turn:

a block with title="NAME" is written to that file, a `python` block is run, and each `$ command`
of a `console` block must print what follows it, where ... stands for anything.
"""

import doctest
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from pyport.cli import main
from pyport.crosscheck.octave.process import find_octave

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.M | re.S)
WITH_EXAMPLES = [
    page for page in PAGES if re.search(r"```(console|python)\n", page.read_text("utf-8"))
]


def run(command, capsys):
    program, *words = shlex.split(command)
    if program == "pyport":
        main(words)
        return "".join(capsys.readouterr())
    return subprocess.run(
        [sys.executable, "-m", program, *words], capture_output=True, text=True
    ).stdout


@pytest.mark.parametrize("page", WITH_EXAMPLES, ids=lambda page: page.name)
def test_the_examples_work(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    variables = {}
    for language, title, text in BLOCK.findall(page.read_text("utf-8")):
        if title.endswith(".m"):
            find_octave()
        if title:
            Path(title).write_text(text, "utf-8")
        elif language == "python":
            exec(text, variables)
        elif language == "console":
            for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.M):
                printed = run(command, capsys)
                assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), (
                    f"{command}\n{printed}"
                )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(
        r"<pre>.*?</pre>|<code>.*?</code>|`.*?`", "", BLOCK.sub("", page.read_text("utf-8"))
    )
    targets = re.findall(r"\]\((?!http)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
