"""Parsing .m files with tree-sitter, and editing their bytes."""

import re
from collections.abc import Iterator
from pathlib import Path

import tree_sitter_matlab
from tree_sitter import Language, Node, Parser

from pyport.crosscheck.errors import NoTrace

_MATLAB = Language(tree_sitter_matlab.language())
# Octave's own statements, which the grammar takes for commands without complaint.
_DIALECT = re.compile(
    r"\w+\s*([-+*/^|&]=|\+\+|--)|(end(if|for|while|function|switch)|do|until|unwind_protect)\b"
)
# The grammar reads 1./x as 1. / x. A name of the same length keeps the dot with its operator.
_BEFORE_DOTTED_OPERATOR = re.compile(rb"(?<![\w.])(?<![\d.][eEdD][+-])\d+(?=\.[*/\\^'])")


def parse(path: Path, code: bytes) -> Node:
    """The file's tree. A tree with errors is never probed: the copy could mean something else."""
    if path.parent.name.startswith(("+", "@")):
        raise NoTrace(f"{path.name} is in a package or class folder")
    # Bytes beyond ASCII stand only in comments and strings, where one letter is as good as another.
    code = re.sub(rb"[\x80-\xff]", b"x", code)
    code = _BEFORE_DOTTED_OPERATOR.sub(lambda digits: b"Z" * len(digits[0]), code)
    tree = Parser(_MATLAB).parse(code + b"\n").root_node
    for node in descendants(tree, "ERROR", "command", "class_definition"):
        if node.type == "class_definition":
            raise NoTrace(f"{path.name} is a classdef")
        if node.type == "ERROR" or _DIALECT.match(text(node)):
            line = node.start_point.row + 1
            raise NoTrace(f"{path.name} is not plain MATLAB (Octave's dialect?) near line {line}")
    if tree.has_error:
        raise NoTrace(f"{path.name} is not plain MATLAB (Octave's dialect?)")
    return tree


def local_functions(path: Path, script: bytes) -> bytes:
    """A script that only defines this one's functions; empty if it cannot be parsed."""
    try:
        nodes = [
            node for node in parse(path, script).children if node.type == "function_definition"
        ]
    except NoTrace:
        return b""
    return b"\n".join([b"1;", *(script[node.start_byte : node.end_byte] for node in nodes), b""])


def text(node: Node) -> str:
    return (node.text or b"").decode()


def child(node: Node, field: str) -> Node:
    found = node.child_by_field_name(field)
    assert found, f"a {node.type} has a {field}"
    return found


def descendants(node: Node, *types: str) -> Iterator[Node]:
    waiting = [node]
    while waiting:
        node = waiting.pop()
        if node.type in types:
            yield node
        waiting += reversed(node.named_children)


def names_read(node: Node) -> tuple[str, ...]:
    """The variables and functions that an expression names; not its fields."""
    names = (text(name) for name in descendants(node, "identifier") if not is_field(name))
    return tuple(dict.fromkeys(names))


def is_field(name: Node) -> bool:
    while name.parent and name.parent.child_by_field_name("name") == name:  # s.field(i)
        name = name.parent
    return bool(name.prev_sibling and name.prev_sibling.type == ".")


def may_be_list(node: Node) -> bool:
    """`c{:}` and `s.field` can be several values, which a call around them would spread."""
    is_indexed_cell = node.type == "function_call" and text(node).endswith("}")
    return is_indexed_cell or node.type == "field_expression"


def root_name(node: Node) -> str:
    return next((text(name) for name in descendants(node, "identifier")), "")


def targets(left: Node) -> list[str]:
    """The variables that the left side of an assignment sets."""
    several = left.type == "multioutput_variable"
    return [root_name(item) for item in (left.named_children if several else [left])]


class Edits:
    """Changes to a source. Of those at one place, the first made ends up outermost."""

    def __init__(self) -> None:
        self._edits: list[tuple[int, int, int, int, str]] = []

    def before(self, node: Node, new: str) -> None:
        self._edits.append((node.start_byte, 2, len(self._edits), node.start_byte, new))

    def after(self, node: Node, statement: str) -> None:
        self._edits.append((node.end_byte, 1, len(self._edits), node.end_byte, statement))

    def around(self, node: Node, opening: str, closing: str) -> None:
        self.before(node, opening)
        self._edits.append((node.end_byte, 0, -len(self._edits), node.end_byte, closing))

    def replace(self, node: Node, new: str) -> None:
        self._edits.append((node.start_byte, 3, 0, node.end_byte, new))

    def apply(self, code: bytes) -> bytes:
        pieces, done = [], 0
        for start, _, _, end, new in sorted(self._edits):
            if start >= done:
                pieces += [code[done:start], new.encode()]
                done = end
        return b"".join([*pieces, code[done:], b"\n"])
