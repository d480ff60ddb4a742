"""Which of a script's variables are results that a check has left unproved."""

from collections.abc import Collection

from pyport.crosscheck.errors import NoTrace
from pyport.crosscheck.matlab_syntax import child, descendants, names_read, parse, targets
from pyport.crosscheck.source import Source

_PRINTS = frozenset({"disp", "display", "fprintf", "printf"})


def unproved(source: Source, left_out: Collection[str], compared: Collection[str]) -> list[str]:
    """The variables of `left_out` without which agreement would say too little.

    Ports rename intermediates, so most may go. But something computed must be compared or
    printed, and in a script that prints no variable, that includes what it assigns last.
    """
    try:
        tree = parse(source.path, source.files[source.path])
    except NoTrace:  # any of them may be the result
        return sorted(left_out)
    computed: set[str] = set()
    printed: set[str] = set()
    last: list[str] = []
    for statement in (s for s in tree.named_children if s.type != "function_definition"):
        for node in descendants(statement, "assignment", "function_call"):
            if node.type == "assignment":
                last = targets(child(node, "left"))
                computed.update(last if names_read(child(node, "right")) else ())
            elif _PRINTS.intersection(names := names_read(node)):
                printed.update(names)
    if computed & printed:
        return []
    needed = set(last) if computed.intersection(compared) else computed.union(last)
    return sorted(needed.intersection(left_out))
