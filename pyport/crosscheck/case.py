"""Recorded cases: plain MAT-files that stand in for Octave. docs/cases.md gives the format."""

import json
import os
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pyport.crosscheck import matfile
from pyport.crosscheck.errors import CouldNotRun, NoTrace, StaleCase
from pyport.crosscheck.forms import Form
from pyport.crosscheck.reference import Reference
from pyport.crosscheck.report import short_path
from pyport.crosscheck.source import RANDOM_FUNCTIONS, Signature, Source
from pyport.crosscheck.trace.recording import Trace
from pyport.crosscheck.trace.storage import pack_trace, unpack_trace
from pyport.crosscheck.values import Value

FORMAT_VERSION = 1
_OURS = "pyport"  # the variable for all that is neither input nor output


@dataclass
class Case:
    reference: Reference
    forms: dict[str, Form]  # of the arguments as the port was given them; none if MATLAB saved it
    zero_based: Sequence[str] = ()  # the inputs that were declared so
    by_hand: bool = False


def case_files(path: str | os.PathLike[str]) -> list[Path]:
    """The file itself, or the cases in a folder."""
    if not os.path.isdir(path):
        return [Path(path)]
    if files := sorted(f for f in Path(path).glob("*.mat") if not f.name.startswith(".")):
        return files
    raise CouldNotRun(f"there is no .mat file in {path}")


def write_case(path: str | os.PathLike[str], source: Source, case: Case) -> None:
    reference = case.reference
    if os.path.splitext(path)[1] != ".mat":
        raise CouldNotRun(f"a case is a MAT-file: give it a name that ends in .mat, not {path}")
    names = _stored_names(list(reference.inputs), list(reference.outputs))
    ours: dict[str, Value] = {"format_version": FORMAT_VERSION, "engine": reference.engine}
    ours |= {"source_hash": source.digest(), "drew_random": reference.drew_random}
    try:
        ours["trace"] = pack_trace(reference.trace, source)
    except NoTrace as reason:
        ours["no_trace"] = str(reason)
    about: dict[str, object] = {
        "inputs": list(reference.inputs),
        "outputs": names,
        "forms": case.forms,
    }
    about |= {"notes": reference.notes} | (
        {"zero_based": case.zero_based} if case.zero_based else {}
    )
    ours["about"] = json.dumps(about)
    outputs = {names[name]: value for name, value in reference.outputs.items()}
    matfile.write(path, reference.inputs | outputs | {_OURS: ours})


def read_case(path: str | os.PathLike[str], source: Source, allow_stale: bool = False) -> Case:
    variables = matfile.read(path)
    if _OURS not in variables:
        return _saved_by_hand(path, source, variables)
    try:
        ours = variables[_OURS]
        if (version := ours["format_version"].item()) > FORMAT_VERSION:
            raise CouldNotRun(f"{path} has format version {version:g}: upgrade pyport to read it")
        if ours["source_hash"] != source.digest() and not allow_stale:
            raise StaleCase(
                f"{short_path(path)} is stale: {source.path.name}, or a file that it calls, is not "
                f"what it was recorded from. Record it again with\n  {_command(path, source)}"
            )
        about = json.loads(ours["about"])
        inputs = {name: variables[name] for name in about["inputs"]}
        outputs = {name: variables[stored] for name, stored in about["outputs"].items()}
        engine, drew_random = f"{ours['engine']}, recorded", bool(ours["drew_random"].item())
    except (KeyError, TypeError, IndexError, ValueError) as error:
        raise CouldNotRun(f"{path} is incomplete ({error} is missing): record it again") from None

    def follow(sampling: bool) -> Trace:
        if "trace" not in ours:
            raise NoTrace(ours["no_trace"])
        return unpack_trace(ours["trace"], source)

    reference = Reference(inputs, outputs, engine, follow, drew_random, about["notes"])
    return Case(reference, about["forms"], about.get("zero_based", ()))


def _command(path: str | os.PathLike[str], source: Source) -> str:
    folders = [word for folder in source.folders[1:] for word in ("--path", short_path(folder))]
    return shlex.join(
        ["pyport", "record", short_path(source.path), *folders, "--case", short_path(path)]
    )


def _stored_names(inputs: list[str], outputs: list[str]) -> dict[str, str]:
    """Each output's variable: `x_out` if there is an input `x` too."""
    names, taken = {}, {*inputs, *outputs, _OURS}
    for name in outputs:
        stored = name.replace(" ", "_")
        while (stored in taken and stored != name) or stored in (*inputs, _OURS):
            stored += "_out"
        names[name] = stored
    return names


def _saved_by_hand(
    path: str | os.PathLike[str], source: Source, variables: dict[str, Value]
) -> Case:
    def follow(sampling: bool) -> Trace:
        raise NoTrace(
            f"the case holds no trace; to add one, run `{_command(path, source)} -o NEW.mat`"
        )

    signature = source.signature
    inputs, outputs = (
        _by_signature(path, source, signature, variables) if signature else ({}, variables)
    )
    return Case(
        Reference(
            inputs,
            outputs,
            f"the values in {short_path(path)}",
            follow,
            bool(source.words & RANDOM_FUNCTIONS),
        ),
        {},
        by_hand=True,
    )


def _by_signature(
    path: str | os.PathLike[str], source: Source, signature: Signature, variables: dict[str, Value]
) -> tuple[dict[str, Value], dict[str, Value]]:
    for rest in {"varargin", "varargout"} & variables.keys():
        variables |= {f"{rest}{i}": item for i, item in enumerate(np.ravel(variables.pop(rest)), 1)}
    most = len(variables) + len(signature.inputs)
    possible = signature.input_names(
        most if "varargin" in signature.inputs else len(signature.inputs)
    )
    given = max((i for i, name in enumerate(possible, 1) if name in variables), default=0)
    if not source.words & {"exist", "nargin", "varargin"}:  # so none of its inputs is optional
        given = len(possible)
    needed = possible[:given]
    extra = sum(name.startswith("varargout") for name in variables)
    outputs = signature.output_names(len(signature.outputs) - 1 + extra if extra else None)
    stored = _stored_names(needed, outputs)
    wanted = [name for name in (*needed, *stored.values()) if not name.startswith("unused")]
    if missing := [name for name in wanted if name not in variables]:
        listed = ", ".join(f"'{name}'" for name in wanted)
        both = "".join(f" {s} is the output {n}." for n, s in stored.items() if n != s)
        raise CouldNotRun(
            f"{path} lacks {', '.join(missing)}: make it with "
            f"save('{Path(path).name}', {listed}, '-v7').{both}"
        )
    inputs = {name: variables.get(name, np.zeros((0, 0))) for name in needed}
    return inputs, {name: variables[stored[name]] for name in outputs}
