"""A trace as the struct that a recorded case holds."""

import json
from dataclasses import asdict

import numpy as np

from pyport.crosscheck.source import Source
from pyport.crosscheck.trace.recording import (
    Noise,
    Spread,
    Trace,
    from_exponents,
    pack_values,
    to_exponents,
    unpack_values,
)
from pyport.crosscheck.trace.sites import Kind, Line, Site
from pyport.crosscheck.values import Value, cell


def pack_trace(trace: Trace, source: Source) -> dict[str, Value]:
    sites = json.dumps([asdict(site) for site in trace.sites])
    for path in source.files:  # by name alone: the case must work in any checkout
        sites = sites.replace(json.dumps(str(path)), json.dumps(path.name))
    return {
        "sites": sites,
        "function_outputs": json.dumps(trace.function_outputs),
        "order": (trace.order + 1).astype(np.int32),
        "values": pack_values(trace.values),
        "local_noise": _pack_noise(trace.noise(False).sites),
        "accumulated_noise": _pack_noise(trace.noise(True).sites),
        "output_noise": {name: to_exponents(n) for name, n in trace.noise(True).outputs.items()},
    }


def unpack_trace(packed: dict[str, Value], source: Source) -> Trace:
    paths = {path.name: str(path) for path in source.files}

    def line(fields: dict[str, Value]) -> Line:
        return Line(paths[fields["file"]], fields["number"], fields["text"])

    def site(fields: dict[str, Value]) -> Site:
        fields |= {"line": line(fields["line"]), "kind": Kind(fields["kind"])}
        fields |= {"reads": tuple(fields["reads"]), "steers": tuple(fields["steers"])}
        fields["guard"] = fields["guard"] and line(fields["guard"])
        return Site(**fields)

    def measure(accumulated: bool, events: int) -> Spread:
        noise = packed["accumulated_noise" if accumulated else "local_noise"]
        outputs = {name: from_exponents(n).ravel() for name, n in packed["output_noise"].items()}
        return Spread(_unpack_noise(noise), outputs, packed["order"].size)

    return Trace(
        [site(fields) for fields in json.loads(packed["sites"])],
        json.loads(packed["function_outputs"]),
        packed["order"].ravel() - 1,
        unpack_values(packed["values"]),
        measure,
    )


def _pack_noise(noise: Noise) -> np.ndarray:
    return cell(
        [
            to_exponents(n) if isinstance(n, np.ndarray) else cell(list(map(to_exponents, n)))
            for n in noise
        ]
    )


def _unpack_noise(packed: np.ndarray) -> Noise:
    return [
        from_exponents(n)
        if n.dtype != object
        else [from_exponents(item).ravel() for item in n.flat]
        for n in packed.flat
    ]
