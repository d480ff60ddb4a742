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

NAMES = ("sigmoid", "sigmoid_derivative", "mypredict")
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
    for statement in ast.walk(ast.parse(source).body[-1]):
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
    """The ports as one namespace, from files of their own."""
    namespace = {"__name__": "mutant"}
    folder.mkdir()
    for name, source in sources.items():
        source = source.replace("from pyport", "# from pyport")
        (folder / f"{name}.py").write_text(source)
        exec(compile(source, str(folder / f"{name}.py"), "exec"), namespace)
    return namespace["mypredict"]


@pytest.mark.slow
def test_every_mutant_is_caught_and_nearly_all_are_located(tmp_path):
    sources, m_lines = {}, {}
    for name in NAMES:
        matlab = (matlab_ref() / f"{name}.m").read_text().replace("1:1000", f"1:{PASSES}")
        (tmp_path / f"{name}.m").write_text(matlab)
        sources[name] = (
            Path(pyport.__file__)
            .with_name(f"{name}.py")
            .read_text()
            .replace("1001", str(PASSES + 1))
        )
        ours = [
            n
            for n, line in enumerate(matlab.splitlines(), 1)
            if not line.strip().startswith(("%", "end", "function"))
        ]
        theirs = sorted(
            node.lineno
            for node in ast.walk(ast.parse(sources[name]))
            if isinstance(node, ast.Assign | ast.For | ast.If)
            or (isinstance(node, ast.AnnAssign) and node.value)
        )
        m_lines[name] = dict(zip(theirs, ours, strict=True))

    original = load(sources, tmp_path / "original")
    right = Pair(tmp_path / "mypredict.m", original).live(*ARGS)
    assert judge(right).agrees
    changed, elsewhere = 0, []
    for name in NAMES:
        for number, (line, source) in enumerate(mutants(sources[name])):
            port = load(sources | {name: source}, tmp_path / f"{name}{number}")
            check = replace(right, port=port)
            report = judge(check)
            if not check.plain.error and np.array_equal(check.plain.result, right.plain.result):
                continue  # the same behaviour, as .T on a 1x1
            changed += 1
            assert report.verdict == "differs", f"{source.splitlines()[line - 1]}\n{report}"
            found = report.divergence
            if (Path(found.m_file).stem, found.m_line) != (name, m_lines[name][line]):
                elsewhere.append(f"{source.splitlines()[line - 1].strip()}  ->  {found.m_text}")
    print(f"{changed} mutants caught, {changed - len(elsewhere)} located", *elsewhere, sep="\n")
    assert changed > 150
    assert len(elsewhere) <= 0.05 * changed
