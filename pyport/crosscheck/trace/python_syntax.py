"""Rewrite a Python syntax tree so that each value passes through a probe."""

import ast
import linecache
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from pyport.crosscheck.trace.sites import Context, Kind, Line, Site

Node = TypeVar("Node", bound=ast.AST)

PROBE = "__pyport_probe__"
RETURN = "return "  # followed by its position, the variable of a returned expression


class Prober(ast.NodeTransformer):
    def __init__(
        self,
        file: str,
        sites: list[Site],
        entry: str,
        wanted: set[tuple[str, int]] | None,
        terms: bool,
    ) -> None:
        """`wanted` holds the name and first line of the functions to probe; None, a script."""
        self.file, self.sites, self.entry, self.wanted, self.terms = (
            file,
            sites,
            entry,
            wanted,
            terms,
        )
        self.context = Context()
        self.active = wanted is None
        self.filled: dict[str, Site] = {}

    def visit(self, node: ast.AST) -> Any:
        if self.active or isinstance(node, ast.FunctionDef | ast.Lambda):
            return super().visit(node)
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        first_line = min([node.lineno, *(part.lineno for part in node.decorator_list)])
        outer = self.active, self.filled
        self.active, self.filled = self.active or (node.name, first_line) in (self.wanted or ()), {}
        probes: list[ast.stmt] = []
        with self._inside(Context(node.name)):
            if self.active and node.name != self.entry:
                for argument in (*node.args.posonlyargs, *node.args.args):
                    probes.append(self._reprobe(node, argument.arg, Kind.ARGUMENT))
            node.body = probes + self._block(node.body)
        self.active, self.filled = outer
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        if ("<lambda>", node.lineno) in (self.wanted or ()):
            with self._inside(Context("<lambda>")):
                node.body = self._value(node, f"{RETURN}0", Kind.ASSIGN, node.body)
        return node

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        node.value, after = self._assignment(node, node.targets[-1], node.value)
        return [node, *after]

    def visit_AnnAssign(self, node: ast.AnnAssign) -> list[ast.stmt]:
        if node.value is None:
            return [node]
        node.value, after = self._assignment(node, node.target, node.value)
        return [node, *after]

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        target = node.target
        node.value = self._with_terms(node, node.value, whole=True)
        if isinstance(target, ast.Name):
            return [node, self._reprobe(node, target.id, Kind.ASSIGN)]
        if any(isinstance(part, ast.Call | ast.NamedExpr) for part in ast.walk(target)):
            return [node, *self._whole(node, target)]  # reading it again could do something
        part = self._probe(node, _variable(target), Kind.PART, ast.unparse(target))
        store = ast.copy_location(ast.Assign([target], part), node)
        return [node, store, *self._whole(node, target)]

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        match node.value:
            case ast.Call(ast.Attribute(holder, "append"), [item]) as call:
                call.args = [self._value(node, _variable(holder), Kind.PART, item)]
                self._note_filled(node, holder)
        return node

    def visit_Return(self, node: ast.Return) -> list[ast.stmt]:
        def probed(position: int, value: ast.expr) -> ast.expr:
            if isinstance(value, ast.Name | ast.Starred):
                return value
            return self._value(node, f"{RETURN}{position}", Kind.ASSIGN, value)

        leaves_loop = [] if self.context.loop is None else [self._mark(node, "return", Kind.JUMP)]
        if isinstance(node.value, ast.Tuple):
            node.value.elts = [probed(*item) for item in enumerate(node.value.elts)]
        elif node.value:
            node.value = probed(0, node.value)
        return [*leaves_loop, node]

    def visit_If(self, node: ast.If) -> ast.AST:
        with self._inside(self.context.under(self._line(node), _names(node.test))):
            node.body, node.orelse = self._block(node.body), self._block(node.orelse)
        return node

    def visit_For(self, node: ast.For) -> list[ast.stmt]:
        counter = next(iter(_names(node.target)), "")
        if isinstance(node.target, ast.Name):
            return self._loop(node, self._reprobe(node, counter, Kind.LOOP))
        return self._loop(node, self._mark(node, counter, Kind.LOOP))

    def visit_While(self, node: ast.While) -> list[ast.stmt]:
        return self._loop(node, self._mark(node, "while", Kind.LOOP))

    def visit_Break(self, node: ast.Break | ast.Continue) -> list[ast.stmt]:
        return [self._mark(node, ast.unparse(node), Kind.JUMP), node]

    visit_Continue = visit_Break

    def _loop(self, node: ast.For | ast.While, marker: ast.stmt) -> list[ast.stmt]:
        with self._inside(self.context.within(len(self.sites) - 1, ())):
            node.body = [marker, *self._block(node.body)]
        node.orelse = self._block(node.orelse)
        after: list[ast.stmt] = []
        if self.context.loop is None:
            for name, site in self.filled.items():
                self.sites.append(replace(site, kind=Kind.FILLED, guard=None, loop=None))
                probe = f"{PROBE}({len(self.sites) - 1}, {name})"
                after.append(_statement(f"try: {probe}\nexcept NameError: pass", node))
            self.filled = {}
        return [node, *after]

    def _assignment(
        self, node: ast.stmt, target: ast.expr, value: ast.expr
    ) -> tuple[ast.expr, list[ast.stmt]]:
        """The probed value, and the probes that follow the statement."""
        if isinstance(target, ast.Name):
            return self._value(node, target.id, Kind.ASSIGN, value), []
        if not isinstance(target, ast.Tuple | ast.List):
            return self._value(node, _variable(target), Kind.PART, value), self._whole(node, target)
        starred = any(isinstance(part, ast.Starred) for part in ast.walk(node))
        if isinstance(value, ast.Tuple) and len(value.elts) == len(target.elts) and not starred:
            pairs = [
                self._assignment(node, *pair) for pair in zip(target.elts, value.elts, strict=True)
            ]
            value.elts = [item for item, _ in pairs]
            return value, [probe for _, after in pairs for probe in after]
        names = [item.id for item in target.elts if isinstance(item, ast.Name) and item.id != "_"]
        value = self._with_terms(node, value)
        return value, [self._reprobe(node, name, Kind.ASSIGN) for name in names]

    def _whole(self, node: ast.stmt, target: ast.expr) -> list[ast.stmt]:
        match target:
            case ast.Subscript(ast.Name(name) as holder, index):
                self._note_filled(node, holder)
                if not (isinstance(index, ast.Constant) and isinstance(index.value, str)):
                    return [self._mark(node, name, Kind.WHOLE, name)]
        return []

    def _note_filled(self, node: ast.stmt, holder: ast.expr) -> None:
        if self.context.loop is not None and isinstance(holder, ast.Name):
            site = self.context.site(self._line(node), holder.id, Kind.WHOLE)
            self.filled.setdefault(holder.id, site)

    def _value(
        self, node: ast.stmt | ast.expr, variable: str, kind: Kind, value: ast.expr
    ) -> ast.expr:
        return self._probe(node, variable, kind, self._with_terms(node, value))

    def _with_terms(
        self, node: ast.stmt | ast.expr, value: ast.expr, whole: bool = False
    ) -> ast.expr:
        if not self.terms or isinstance(value, ast.Lambda | ast.JoinedStr):
            return value
        for field, part in ast.iter_fields(value):
            if isinstance(part, ast.expr):
                setattr(value, field, self._with_terms(node, part, whole=True))
            elif isinstance(part, list) and all(isinstance(item, ast.expr) for item in part):
                part[:] = [self._with_terms(node, item, whole=True) for item in part]
        match value:
            case ast.Call(ast.Name("range" | "enumerate" | "zip")):  # these steer, and hold nothing
                return value
            case ast.BinOp() | ast.Call() | ast.Compare() | ast.Subscript() if whole:
                return self._probe(node, "", Kind.TERM, value)
        return value

    def _probe(
        self, node: ast.stmt | ast.expr, variable: str, kind: Kind, value: ast.expr | str
    ) -> ast.expr:
        reads = () if isinstance(node, ast.FunctionDef | ast.For | ast.While) else _names(node)
        self.sites.append(self.context.site(self._line(node), variable, kind, reads))
        if isinstance(value, str):
            value = _placed(ast.parse(value, mode="eval").body, node)
        call = ast.Call(ast.Name(PROBE, ast.Load()), [ast.Constant(len(self.sites) - 1), value], [])
        return ast.copy_location(call, node)

    def _reprobe(self, node: ast.stmt, name: str, kind: Kind) -> ast.stmt:
        probe = self._probe(node, name, kind, name)
        return ast.copy_location(ast.Assign([ast.Name(name, ast.Store())], probe), node)

    def _mark(self, node: ast.stmt, variable: str, kind: Kind, value: str = "0") -> ast.stmt:
        return ast.copy_location(ast.Expr(self._probe(node, variable, kind, value)), node)

    def _block(self, statements: list[ast.stmt]) -> list[ast.stmt]:
        holder = ast.Module(statements, [])
        self.generic_visit(holder)
        return holder.body

    def _line(self, node: ast.stmt | ast.expr) -> Line:
        last = node.lineno if hasattr(node, "body") else node.end_lineno or node.lineno
        lines = [linecache.getline(self.file, n).strip() for n in range(node.lineno, last + 1)]
        return Line(self.file, node.lineno, " ".join(lines))

    @contextmanager
    def _inside(self, context: Context) -> Iterator[None]:
        outer, self.context = self.context, context
        yield
        self.context = outer


def _statement(code: str, where: ast.stmt) -> ast.stmt:
    return _placed(ast.parse(code).body[0], where)


def _placed(node: Node, where: ast.AST) -> Node:
    for part in ast.walk(node):
        ast.copy_location(part, where)
    return node


def _names(node: ast.AST) -> tuple[str, ...]:
    names = [getattr(n, "id", None) or getattr(n, "attr", "") for n in ast.walk(node)]
    return tuple(dict.fromkeys(filter(None, names)))


def _variable(target: ast.expr) -> str:
    """`s.a` for `s[k]["a"][2]` and for `s.a`, as the .m side names it."""
    match target:
        case ast.Subscript(holder, ast.Constant(str(field))) | ast.Attribute(holder, field):
            return f"{_variable(holder)}.{field}"
        case ast.Subscript(holder):
            return _variable(holder)
    return getattr(target, "id", "")
