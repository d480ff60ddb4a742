"""Probes on every assignment of a port and of its helpers, without touching a file.

While a run lasts, each function's code is swapped for a probed copy of itself.
"""

import ast
import builtins
import contextlib
import functools
import linecache
import sys
import sysconfig
import threading
import types
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from pyport.crosscheck.errors import NoTrace
from pyport.crosscheck.port import ONE_AT_A_TIME, Function, Port, script_function
from pyport.crosscheck.trace.python_syntax import PROBE, Prober
from pyport.crosscheck.trace.sites import Site

Probe = Callable[[int, Any], Any]

_LIBRARIES = tuple({sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")})
_HARNESS = str(Path(__file__).parent.parent)


class _ProbeFailed(BaseException):
    """Carries an error of ours out through the port, which must not catch it or be blamed."""


class ProbedPort:
    def __init__(self, port: Port, terms: bool = False) -> None:
        """With `terms`, the parts of each expression are probed too."""
        self.sites: list[Site] = []
        self._terms = terms
        self._swaps: list[tuple[types.FunctionType, types.CodeType]] = []
        if isinstance(port, Path):
            self.entry = ""
            tree = _parse(str(port), {})
            if tree is None:
                raise NoTrace(f"{port.name} is not valid Python")
            functions = _user_functions(_imported(tree))
            self.function: Function = script_function(port, self._compile(str(port), tree, None))
        else:
            self.function = port
            functions = _user_functions([port])
            self.entry = functions[0].__name__ if functions else ""
        for file in dict.fromkeys(function.__code__.co_filename for function in functions):
            self._probe_file(file, [f for f in functions if f.__code__.co_filename == file])
        if not self.sites and (self._swaps or isinstance(port, Path)):
            raise NoTrace("the port has no assignment to follow")
        if not self.sites:
            raise NoTrace("the port has no Python source to follow (is it compiled?)")

    def _probe_file(self, file: str, functions: list[types.FunctionType]) -> None:
        if (tree := _parse(file, functions[0].__globals__)) is None:
            return
        wanted = {(f.__code__.co_name, f.__code__.co_firstlineno) for f in functions}
        copies = list(_code_objects(self._compile(file, tree, wanted)))
        for function in functions:
            same = [code for code in copies if _identity(code) == _identity(function.__code__)]
            if len(same) == 1:
                self._swaps.append((function, same[0]))

    def _compile(
        self, file: str, tree: ast.Module, wanted: set[tuple[str, int]] | None
    ) -> types.CodeType:
        prober = Prober(file, self.sites, self.entry, wanted, self._terms)
        probed = ast.fix_missing_locations(prober.visit(tree))
        code: types.CodeType = compile(probed, file, "exec", dont_inherit=True)
        return code

    @contextlib.contextmanager
    def reporting_to(self, probe: Probe) -> Iterator[None]:
        thread = threading.get_ident()

        def own_thread_only(site: int, value: Any) -> Any:
            try:
                return probe(site, value) if threading.get_ident() == thread else value
            except Exception as error:
                raise _ProbeFailed from error

        with ONE_AT_A_TIME:
            originals = [(function, function.__code__) for function, _ in self._swaps]
            setattr(builtins, PROBE, own_thread_only)
            try:
                for function, code in self._swaps:
                    function.__code__ = code
                yield
            except _ProbeFailed as failure:
                raise failure.__cause__ or failure from None
            finally:
                for function, code in originals:
                    function.__code__ = code
                setattr(builtins, PROBE, lambda site, value: value)  # a closure may live on


def _parse(file: str, module_globals: dict[str, Any]) -> ast.Module | None:
    linecache.checkcache(file)
    try:
        return ast.parse("".join(linecache.getlines(file, module_globals)))
    except SyntaxError:
        return None


def _identity(code: types.CodeType) -> tuple[object, ...]:
    return code.co_qualname, code.co_firstlineno, code.co_freevars, code.co_argcount


def _code_objects(code: types.CodeType) -> Iterator[types.CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _code_objects(constant)


def _imported(tree: ast.Module) -> list[object]:
    """What a script imports. It has run once by now, so the modules are loaded."""
    modules = [n.module or "" for n in ast.walk(tree) if isinstance(n, ast.ImportFrom)]
    modules += [node.name for node in ast.walk(tree) if isinstance(node, ast.alias)]
    names = {*modules, *(n.attr for n in ast.walk(tree) if isinstance(n, ast.Attribute))}
    held = [vars(sys.modules[name]) for name in modules if name in sys.modules]
    return [members[name] for members in held for name in sorted(names) if name in members]


def _user_functions(roots: list[object]) -> list[types.FunctionType]:
    """The functions that `roots` lead to, first come first, leaving libraries out."""
    found: list[types.FunctionType] = []
    seen: dict[int, object] = {}
    packages: set[str] = set()  # a port may itself be installed as a library
    waiting = list(roots)

    def is_users(function: types.FunctionType) -> bool:
        file = function.__code__.co_filename
        package = (function.__module__ or "").partition(".")[0]
        if not found and package not in ("numpy", "scipy", *sys.stdlib_module_names):
            packages.add(package)
        outside = not file.startswith(_LIBRARIES) and not file.startswith("<frozen")
        return (outside or package in packages) and not file.startswith(_HARNESS)

    for item in waiting:
        if id(item) in seen:
            continue
        seen[id(item)] = item
        if isinstance(item, types.FunctionType) and "__wrapped__" not in vars(item):
            if is_users(item):
                found.append(item)
                waiting += _referred_to(item)
        elif isinstance(item, type):
            waiting += vars(item).values()
        elif isinstance(item, functools.partial):
            waiting.append(item.func)
        elif isinstance(item, types.MethodType):
            waiting += [item.__func__, type(item.__self__)]
        elif callable(item):
            waiting.append(getattr(item, "__wrapped__", type(item)))
    return found


def _referred_to(function: types.FunctionType) -> list[object]:
    names = sorted({name for code in _code_objects(function.__code__) for name in code.co_names})
    items = [function.__globals__.get(name, sys.modules.get(name)) for name in names]
    for cell in function.__closure__ or ():
        with contextlib.suppress(ValueError):  # not yet assigned
            items.append(cell.cell_contents)
    for module in [item for item in items if isinstance(item, types.ModuleType)]:
        items += [vars(module)[name] for name in names if name in vars(module)]
    return items
