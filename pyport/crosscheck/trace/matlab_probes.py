"""Copies of .m files with a probe on every assignment.

The copies get new names and live in Octave's temporary folder, so the user's folder stays the
current one. Edits are made on bytes, and comments in any encoding pass through.
"""

import hashlib
import re
from dataclasses import dataclass, replace
from pathlib import Path

from tree_sitter import Node

from pyport.crosscheck.errors import NoTrace
from pyport.crosscheck.matlab_syntax import (
    Edits,
    child,
    descendants,
    is_field,
    may_be_list,
    names_read,
    parse,
    root_name,
    targets,
    text,
)
from pyport.crosscheck.source import Source
from pyport.crosscheck.trace.matlab_jitter import Jitter
from pyport.crosscheck.trace.sites import SAMPLED, Context, Kind, Line, Site


@dataclass(frozen=True)
class Probed:
    entry: str
    functions: dict[str, bytes]
    sites: list[Site]
    function_outputs: dict[str, list[str]]
    untraced: list[str]  # why some of the files that it calls have no probes
    sampling: bool


def add_probes(source: Source, jitter: bool, sampling: bool) -> Probed:
    """With `jitter`, every operation also passes through pyport_jitter.m.

    Without `sampling`, the sites that serve only to locate a fault get no probe.
    """
    trees, untraced = {}, []
    for path, code in source.files.items():
        try:
            trees[path] = parse(path, code)
        except NoTrace as reason:
            if path == source.path:
                raise
            untraced.append(str(reason))
    stamp = hashlib.sha256(repr((source.files, jitter, sampling)).encode()).hexdigest()[:16]
    new_names = {path.stem: f"pyport_{stamp}_{i}" for i, path in enumerate(trees)}
    probed = Probed(new_names[source.path.stem], {}, [], {}, untraced, sampling)
    if source.signature is None:
        probed.function_outputs[""] = []
    for path, tree in trees.items():
        prober = _Prober(probed, path, source.files[path], tree, new_names, jitter)
        prober.block(tree, Context())
        prober.rename(tree)
        probed.functions[new_names[path.stem]] = prober.edits.apply(source.files[path])
    return probed


class _Prober:
    def __init__(
        self,
        probed: Probed,
        path: Path,
        code: bytes,
        tree: Node,
        new_names: dict[str, str],
        jitter: bool,
    ) -> None:
        self.probed, self.path, self.code, self.new_names = probed, path, code, new_names
        self.edits = Edits()
        self.variables = _variables(tree)
        own = {text(child(f, "name")) for f in descendants(tree, "function_definition")}
        self.jitter = Jitter(self.edits, self.variables, own | set(new_names)) if jitter else None
        self.filled: dict[str, Site] = {}

    def block(self, block: Node, context: Context) -> None:
        for node in block.named_children:
            match node.type:
                case "function_definition":
                    self.function(node)
                case "assignment":
                    self.assignment(node, context)
                case "for_statement" | "while_statement":
                    self.loop(node, context)
                case "if_statement" | "switch_statement":
                    self.branches(node, context)
                case "break_statement" | "continue_statement" | "return_statement" if (
                    context.loop is not None
                ):
                    site = context.site(self.line(node), text(node), Kind.JUMP)
                    self.edits.before(node, f"{self.probe(site)}0); ")
                case "block" | "try_statement" | "catch_clause":
                    self.block(node, context)

    def function(self, node: Node) -> None:
        name = text(child(node, "name"))
        parts = {part.type: part for part in node.named_children}
        is_entry = not self.probed.function_outputs
        outputs = names_read(parts["function_output"]) if "function_output" in parts else ()
        if node == _first_statement(node.parent):
            name = self.path.stem  # a file's first function goes by the file's name
        self.probed.function_outputs[name] = list(outputs)
        context = Context(name)
        if "block" in parts and "function_arguments" in parts and not is_entry:
            for position, argument in enumerate(parts["function_arguments"].named_children, 1):
                if argument.type == "identifier" and text(argument) != "varargin":
                    probe = self.reprobe(
                        context.site(self.line(node), text(argument), Kind.ARGUMENT)
                    )
                    guarded = f"if nargin >= {position}, {probe} end; "
                    self.edits.before(parts["block"], guarded if probe else "")
        self.block(node, context)

    def assignment(self, node: Node, context: Context) -> None:
        target, value = child(node, "left"), child(node, "right")
        line, reads, name = self.line(node), names_read(value), root_name(target)
        if target.type == "multioutput_variable":
            for item in target.named_children:
                if item.type == "identifier":
                    site = context.site(line, text(item), Kind.ASSIGN, reads)
                    self.edits.after(node, f"; {self.reprobe(site)}")
                elif item.type == "function_call" and context.loop is not None:
                    whole = context.site(line, root_name(item), Kind.WHOLE, reads)
                    self.filled.setdefault(whole.variable, whole)
        elif target.type == "identifier":
            grows = value.type in ("matrix", "cell") and name in reads and context.loop is not None
            site = context.site(line, name, Kind.WHOLE if grows else Kind.ASSIGN, reads)
            if grows:
                self.filled.setdefault(name, site)
            if not may_be_list(value):
                self.edits.around(value, self.probe(site), ")")
            else:
                self.edits.after(node, f"; {self.reprobe(site)}")
        else:
            reads += names_read(target)
            if not re.fullmatch(r"\[\s*\]|''", text(value)):  # that would be a deletion
                site = context.site(line, _variable(target), Kind.PART, reads)
                self.edits.around(value, self.probe(site), ")")
            whole = context.site(line, name, Kind.WHOLE, reads)
            if re.match(r"\w+\s*\(", text(target)) and target.type == "function_call":
                self.edits.after(node, f"; {self.reprobe(whole)}")
            if context.loop is not None:
                self.filled.setdefault(name, whole)
        if self.jitter:
            self.jitter.value(value, several=target.type == "multioutput_variable")

    def loop(self, node: Node, context: Context) -> None:
        parts = {part.type: part for part in node.named_children}
        if "block" not in parts:
            return
        header = parts.get("iterator") or node.named_children[0]
        reads = names_read(header)
        counter = reads[0] if "iterator" in parts else ""
        site = context.site(self.line(node), counter or "while", Kind.LOOP, reads[bool(counter) :])
        marker = len(self.probed.sites)
        self.edits.before(parts["block"], f"{self.probe(site)}{counter or 0}); ")
        self.block(parts["block"], context.within(marker, site.reads))
        if context.loop is None:
            for name, whole in self.filled.items():
                probe = self.probe(replace(whole, kind=Kind.FILLED, guard=None, loop=None))
                exists = f"builtin('exist', '{name}', 'var')"
                self.edits.after(node, f"; if {exists}, {probe}{name}); end;")
            self.filled = {}

    def branches(self, node: Node, context: Context) -> None:
        if condition := node.child_by_field_name("condition"):
            context = context.under(self.line(node), names_read(condition))
        for part in node.named_children:
            if part.type == "block":
                self.block(part, context)
            elif part.type.endswith("_clause"):
                if condition := part.child_by_field_name("condition"):
                    context = context.under(self.line(part), names_read(condition))
                self.block(part, context)

    def rename(self, tree: Node) -> None:
        for node in descendants(tree, "identifier", "command_name"):
            name = text(node)
            if is_field(node):
                continue
            if name in self.new_names and name not in self.variables:
                self.edits.replace(node, self.new_names[name])
            elif name == "mfilename" and node.parent:  # the copy must answer as the original
                call = node.parent if node.parent.child_by_field_name("name") == node else node
                answer = self.path.with_suffix("") if "fullpath" in text(call) else self.path.stem
                codes = list(str(answer).encode("utf-8", "surrogateescape"))
                self.edits.replace(call, f"char({codes})")

    def probe(self, site: Site) -> str:
        """The start of a call that records its second argument and returns it."""
        self.probed.sites.append(site)
        number = len(self.probed.sites)
        return f"pyport_probe({-number if site.kind in SAMPLED else number}, "

    def reprobe(self, site: Site) -> str:
        statement = f"{site.variable} = {self.probe(site)}{site.variable});"
        return statement if self.probed.sampling or site.kind not in SAMPLED else ""

    def line(self, node: Node) -> Line:
        lines = self.code[node.start_byte : node.end_byte].decode(errors="replace").splitlines()
        if node.type != "assignment":
            lines = lines[:1]
        return Line(str(self.path), node.start_point.row + 1, " ".join(map(str.strip, lines)))


def _first_statement(parent: Node | None) -> Node | None:
    statements = parent.named_children if parent and parent.type == "source_file" else []
    return next((node for node in statements if node.type != "comment"), None)


def _variables(tree: Node) -> set[str]:
    names = {root_name(node) for node in descendants(tree, "iterator")}
    for node in descendants(tree, "assignment"):
        names.update(targets(child(node, "left")))
    for node in descendants(tree, "function_arguments", "global_operator", "persistent_operator"):
        names |= set(names_read(node))
    for node in descendants(tree, "lambda"):
        names |= {n for part in node.named_children[:-1] for n in names_read(part)}
    return names


def _variable(target: Node) -> str:
    """`s.a` for `s(k).a(2)`."""
    if target.type != "field_expression":
        return root_name(target)
    return ".".join(root_name(part) for part in target.named_children)
