"""The `pyport` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import io
import sys
from collections.abc import Sequence
from importlib import import_module

from pyport.crosscheck.errors import CouldNotRun

_COMMANDS = {
    "run": "run the article's example, and compare it with Octave",
    "check": "check a port against its .m file; with no arguments, every bundled pair",
    "record": "record what a .m file computes, for checks without Octave",
    "page": "write the side-by-side page",
    "train": "train the general network on XOR, or on X and Y from a MAT-file",
}


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    parser = argparse.ArgumentParser(
        prog="pyport",
        description="Backpropagation in MATLAB and numpy, and a check for any port from MATLAB.",
        epilog="Exit status: 0 agrees, 1 differs, 2 could not run, 3 undecided.",
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in argv[:1]:  # the others would only slow the start
            module = import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    options = parser.parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status: int = options.run(options)
    except CouldNotRun as error:
        print(f"pyport: could not run: {error}", file=sys.stderr)
        if getattr(options, "json", False):
            import json

            print(json.dumps({"verdict": None, "error": str(error)}))
        return 2
    except KeyboardInterrupt:
        return 130
    except Exception:  # Python's own status for this is 1, which would read as "differs"
        import traceback

        traceback.print_exc()
        return 2
    return status
