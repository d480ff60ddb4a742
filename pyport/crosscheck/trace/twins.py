"""Match the port's statements with the .m file's by name, before either is compared."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pyport.crosscheck.trace.python_syntax import RETURN
from pyport.crosscheck.trace.recording import Trace
from pyport.crosscheck.trace.sites import Kind, Site


@dataclass(frozen=True)
class Twins:
    named: list[list[int]]  # per port site, the .m sites of that name, likeliest first
    sole: dict[int, int]  # .m site to port site, where both sides assign the name equally often


def match_by_name(trace: Trace, port: Sequence[Site], entry: str, outputs: Sequence[str]) -> Twins:
    """`outputs` names what the port's `entry` function returns, in its order."""
    functions = {_plain(name): name for name in trace.function_outputs}
    if _plain(trace.entry) not in {_plain(site.function) for site in port}:
        functions[_plain(entry)] = trace.entry
    ours: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index, site in enumerate(trace.sites):
        ours[site.function, site.variable].append(index)

    theirs: dict[tuple[str, str, Kind], list[int]] = defaultdict(list)
    for index, site in enumerate(port):
        function, variable = functions.get(_plain(site.function)), site.variable
        if variable.startswith(RETURN) and function is not None:
            names = outputs if function == trace.entry else trace.function_outputs[function]
            position = int(variable.removeprefix(RETURN))
            variable = names[position] if position < len(names) else ""
        keys = [key for key in ours if function in (key[0], None)]
        same = [key for key in keys if key[1] == variable]
        same = same or [key for key in keys if _plain(key[1]) == _plain(variable)]
        if variable and len(same) == 1:
            theirs[*same[0], site.kind].append(index)

    twins = Twins([[] for _ in port], {})
    for (function, variable, kind), indices in theirs.items():
        is_marker = kind in (Kind.LOOP, Kind.JUMP)
        named = [
            s
            for s in ours[function, variable]
            if (trace.sites[s].kind in (Kind.LOOP, Kind.JUMP)) == is_marker
        ]
        alike = [s for s in named if trace.sites[s].kind is kind]
        for position, index in enumerate(indices):
            first = alike[position:][:1] if len(alike) == len(indices) else []
            twins.sole.update(dict.fromkeys(first, index))
            # A returned expression, or a whole array, mostly stands for the last assignment.
            rest = (
                alike + named[::-1] if not port[index].variable.startswith(RETURN) else named[::-1]
            )
            twins.named[index] = list(dict.fromkeys(first + rest))
    return twins


def _plain(name: str) -> str:
    """maxIter and max_iter are one name."""
    return name.replace("_", "").lower()
