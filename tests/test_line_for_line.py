"""Each port has one statement for each of its .m file's, in the same order, with the same names."""

import ast
import re
from pathlib import Path

import pytest

import pyport
from pyport import bundled
from pyport.crosscheck.matlab_syntax import parse, root_name, text

PREAMBLE = ("clear", "close", "clc")


def matlab_statements(block):
    is_body = block.type in ("block", "source_file")
    for node in block.named_children:
        match node.type:
            case "assignment":
                target = node.child_by_field_name("left")
                several = target.named_children if target.type == "multioutput_variable" else None
                yield ", ".join(root_name(part) or "_" for part in several or [target])
            case "for_statement":
                yield f"for {root_name(node.named_children[0])}"
            case "if_statement" | "elseif_clause":
                yield "if"
            case "while_statement" | "break_statement" | "continue_statement":
                yield node.type.removesuffix("_statement")
            case "function_call" | "field_expression" | "command" | "identifier" if is_body:
                if not text(node).startswith(PREAMBLE):
                    yield "call"
        if re.fullmatch(r"block|function_definition|\w+_(statement|clause)", node.type):
            yield from matlab_statements(node)


def python_statements(body):
    def root(target):
        return target.id if isinstance(target, ast.Name) else root(target.value)

    for node in body:
        match node:
            case (
                ast.Assign([target]) | ast.AugAssign(target) | ast.AnnAssign(target, _, ast.expr())
            ):
                yield ", ".join(map(root, getattr(target, "elts", [target])))
            case ast.For(target):
                yield f"for {root(target)}"
            case ast.Expr(ast.Call()):
                yield "call"
            case ast.Import() | ast.ImportFrom() | ast.FunctionDef() | ast.Expr(ast.Constant()):
                pass
            case ast.AnnAssign(_, _, None) | ast.Return(ast.Name() | ast.Tuple()):
                pass  # a bare type, or a return of names: neither computes anything
            case _:
                yield type(node).__name__.lower()
        yield from python_statements(getattr(node, "body", []) + getattr(node, "orelse", []))


def port_tree(name):
    return ast.parse((Path(pyport.__file__).parent / f"{name}.py").read_bytes())


@pytest.mark.parametrize("name", bundled.names())
def test_statements_correspond(name):
    m_file = bundled.matlab_ref() / f"{name}.m"
    original = list(matlab_statements(parse(m_file, m_file.read_bytes())))
    assert original
    assert list(python_statements(port_tree(name).body)) == original


@pytest.mark.parametrize("name", bundled.names())
def test_a_port_imports_only_numpy_and_other_ports(name):
    ports = {f"pyport.{other.replace('/', '.')}" for other in bundled.names()}
    nodes = list(ast.walk(port_tree(name)))
    imported = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    imported |= {a.name for node in nodes if isinstance(node, ast.Import) for a in node.names}
    assert imported <= {"numpy", "typing", *ports}
