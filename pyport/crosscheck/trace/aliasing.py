"""Find the line at which a port comes to change one of its arguments."""

from dataclasses import replace
from typing import Any

import numpy as np

from pyport.crosscheck.report import Divergence
from pyport.crosscheck.trace.locate import Locator
from pyport.crosscheck.trace.sites import Kind


def locate_change(locator: Locator, argument: str) -> Divergence | None:
    """The copy that is none, if there is one, or else the write itself."""
    runner, port = locator.runner, locator.port
    function = runner.probed.function

    def on_frozen(*args: Any) -> Any:
        _freeze(args)
        return function(*args)

    write = locator.raising_site(runner.run(lambda _, value: value, on_frozen).error)
    if write is None:  # a list or a dict, which cannot be frozen
        parts = [
            i for i, site in enumerate(port) if site.kind is Kind.PART and locator.steps.seen[i]
        ]
        write = next((i for i in parts if port[i].variable.split(".")[0] == argument), None)
    if write is None:
        return None
    name = port[write].function, port[write].variable.split(".")[0], Kind.ASSIGN
    aliases = [
        i for i in range(write) if (port[i].function, port[i].variable, port[i].kind) == name
    ]
    detail = f"The write is on line {port[write].line.number} of the port: copy first."
    for index in (*aliases[-1:], write):
        voted = [
            site for (site, port_site), _ in locator.steps.votes.most_common() if port_site == index
        ]
        for site in (*voted, *locator.steps.partners[index]):
            if locator.trace.times[site]:
                return replace(locator.place(site, 0, index), detail=detail)
    if found := locator.guess(list(runner.expected)):  # the write has no counterpart
        line = port[write].line
        found = replace(found, py_file=line.file, py_line=line.number, py_text=line.text)
        return replace(found, detail=detail)
    return None


def _freeze(value: object) -> None:
    if isinstance(value, np.ndarray):
        value.flags.writeable = False
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            _freeze(item)
