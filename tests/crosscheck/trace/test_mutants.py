"""Change each statement of the article's ports in turn: the check must say which.

Run with -s to see the tally and the mutants that land on another line.
"""

import ast
import copy
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import pyport
from pyport.bundled import matlab_ref
from pyport.crosscheck import Pair
from pyport.crosscheck.judge import judge
from tests.examples import W1, W2, row

NAMES = ("sigmoid", "sigmoid_derivative", "mypredict", "execution")
PASSES = 6  # of the 1,000, on both sides: every statement has run by the second
ARGS = (W1, W2, row(0.3, -1.7))
OPERATORS = {
    ast.Add: ast.Sub,
    ast.Sub: ast.Add,
    ast.Mult: ast.Div,
    ast.Div: ast.Mult,
    ast.MatMult: ast.Mult,
}


def changes(node, stored_into):
    """Operators, constants, indices and transposes."""
    match node:
        case ast.BinOp(left, op, right):
            yield ast.BinOp(left, OPERATORS[type(op)](), right)
        case ast.UnaryOp(ast.USub(), operand):
            yield operand
        case ast.Compare(left, _, right):
            yield from (ast.Compare(left, [op], right) for op in (ast.GtE(), ast.Lt()))
        case ast.Constant(int() | float() as number):
            yield from (ast.Constant(number + step) for step in (1, -1))
            if isinstance(number, float):
                yield ast.Constant(number + 1e-9)
        case ast.Attribute(value, "T"):
            yield value
        case ast.Name(name, ast.Load()) if name not in ("np", "range", "i", "jj", *NAMES):
            yield from [] if stored_into else [ast.UnaryOp(ast.USub(), node)]
            yield ast.Attribute(node, "T", ast.Load())


def mutants(source):
    """Each with the one line that it changes."""
    lines = source.splitlines()
    for statement in ast.walk(ast.parse(source)):
        part = {ast.For: "iter", ast.If: "test", ast.Assign: "value", ast.AnnAssign: "value"}.get(
            type(statement)
        )
        roots = [getattr(statement, part, None), *getattr(statement, "targets", ())] if part else []
        for root, node in [(top, node) for top in roots if top for node in ast.walk(top)]:
            for new in changes(node, stored_into=root is not roots[0]):
                line, edited = lines[node.lineno - 1], copy.copy(lines)
                text = f"({ast.unparse(new)})"
                edited[node.lineno - 1] = (
                    line[: node.col_offset] + text + line[node.end_col_offset :]
                )
                yield node.lineno, "\n".join(edited)


def load(sources, folder):
    """The three functions as one namespace, from files of their own; returns mypredict."""
    namespace = {"__name__": "mutant"}
    folder.mkdir()
    for name in NAMES[:-1]:
        source = sources[name].replace("from pyport", "# from pyport")
        (folder / f"{name}.py").write_text(source)
        exec(compile(source, str(folder / f"{name}.py"), "exec"), namespace)
    return namespace["mypredict"]


def shortened(name, folder):
    """Writes the .m file with few passes; returns its port, and the .m line of each port line."""
    matlab = (matlab_ref() / f"{name}.m").read_text("utf-8").replace("1:1000", f"1:{PASSES}")
    (folder / f"{name}.m").write_text(matlab, "utf-8")
    port = Path(pyport.__file__).with_name(f"{name}.py").read_text("utf-8")
    ours = [
        number
        for number, line in enumerate(matlab.splitlines(), 1)
        if not line.strip().startswith(("%", "end", "function", "clear", "fprintf"))
    ]
    theirs = sorted(
        node.lineno
        for node in ast.walk(ast.parse(port))
        if isinstance(node, ast.Assign | ast.For | ast.If)
        or (isinstance(node, ast.AnnAssign) and node.value)
    )
    return port.replace("1001", str(PASSES + 1)), dict(zip(theirs, ours, strict=True))


def behaviour(check):
    return {name: np.asarray(v).tolist() for name, v in check.outputs_of(check.plain).items()}


@pytest.mark.slow
def test_every_mutant_is_caught_and_nearly_all_are_located(tmp_path, monkeypatch):
    sources, m_lines = {}, {}
    for name in NAMES:
        sources[name], m_lines[name] = shortened(name, tmp_path)
    original = load(sources, tmp_path / "original")
    monkeypatch.setattr("pyport.mypredict.mypredict", original)  # for the script to import
    function = Pair(tmp_path / "mypredict.m", original).live(*ARGS)
    script = Pair(tmp_path / "execution.m", Path(pyport.__file__).with_name("execution.py")).live()
    assert judge(function).agrees and judge(script).agrees

    changed, elsewhere = 0, []
    for name in NAMES:
        right = script if name == "execution" else function
        for number, (line, source) in enumerate(mutants(sources[name])):
            port = tmp_path / f"{name}{number}"
            if right is script:
                port.write_text(source, "utf-8")
            else:
                port = load(sources | {name: source}, port)
            check = replace(right, port=port)
            if behaviour(check) == behaviour(right):
                continue  # the same behaviour, as .T on a 1x1
            changed, report = changed + 1, judge(check)
            assert report.verdict == "differs", f"{source.splitlines()[line - 1]}\n{report}"
            found = report.divergence
            if (Path(found.m_file).stem, found.m_line) != (name, m_lines[name][line]):
                elsewhere.append(f"{source.splitlines()[line - 1].strip()}  ->  {found.m_text}")
    print(f"{changed} mutants caught, {changed - len(elsewhere)} located", *elsewhere, sep="\n")
    assert changed > 150
    assert len(elsewhere) <= 0.05 * changed
