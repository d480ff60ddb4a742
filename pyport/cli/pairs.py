"""The options that name a .m file, its port and their arguments."""

import argparse
from typing import TYPE_CHECKING, Any

from pyport.crosscheck import CouldNotRun, limits

if TYPE_CHECKING:
    from pyport.crosscheck.check import Check
    from pyport.crosscheck.pair import Pair

DECLARATIONS = {
    "columns": "vector arguments that the .m file needs as columns",
    "zero_based": "arguments and outputs that are indices, counted from 0 in the port",
    "int64": "integer arguments that go to Octave as int64, not as double",
    "arg_order": "the .m file's arguments, in the order that the port takes them",
    "output_order": "the .m file's outputs that the port returns, in its order",
}


def flag(option: str) -> str:
    return f"--{option.replace('_', '-')}"


def add_original_arguments(parser: argparse.ArgumentParser) -> None:
    inputs = parser.add_mutually_exclusive_group()
    inputs.add_argument("--args", help='the arguments, in Python with np in scope: "np.ones(3), 2"')
    inputs.add_argument("--case", metavar="FILE.mat", help="a recorded case, or a folder of them")
    group = parser.add_argument_group("declarations (NAMES are the .m file's, with commas between)")
    for option, meaning in DECLARATIONS.items():
        group.add_argument(flag(option), default="", metavar="NAMES", help=meaning)
    group.add_argument("--nargout", type=int, metavar="N", help="how many outputs to ask for")
    group.add_argument(
        "--path",
        action="append",
        default=[],
        metavar="FOLDER",
        help="where more .m files are; repeatable",
    )
    group = parser.add_argument_group("limits")
    group.add_argument(
        "--timeout",
        type=float,
        default=limits.TIMEOUT,
        metavar="SECONDS",
        help="for one run of either side (%(default)g)",
    )
    group.add_argument(
        "--trace-limit",
        type=float,
        default=limits.TRACE_MEGABYTES,
        metavar="MB",
        help="past it, only the outputs are compared (%(default)g)",
    )


def add_pair_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("m_file", nargs="?", metavar="REF.m")
    parser.add_argument("port", nargs="?", metavar="PORT.py[:function]")
    add_original_arguments(parser)
    parser.add_argument("--rtol", type=float, default=0.0, help="a relative error that you accept")
    parser.add_argument("--atol", type=float, default=0.0, help="an absolute error that you accept")
    parser.add_argument(
        "--arrays",
        choices=("1d", "2d"),
        default="1d",
        help="for a case that MATLAB saved: give the port 1-D vectors and numbers, or all as 2-D",
    )


def original_options(options: argparse.Namespace) -> dict[str, Any]:
    names = (*DECLARATIONS, "nargout", "timeout", "trace_limit")
    return {name: getattr(options, name) for name in names} | {"paths": options.path}


def make_pair(options: argparse.Namespace) -> "Pair":
    from pyport.crosscheck import Pair

    if not options.port:
        raise CouldNotRun("give both the .m file and its port: REF.m PORT.py")
    tolerance = {"rtol": options.rtol, "atol": options.atol}
    return Pair(
        options.m_file,
        options.port,
        arrays=options.arrays,
        **tolerance,
        **original_options(options),
    )


def arguments(options: argparse.Namespace) -> tuple[object, ...]:
    import numpy as np

    def by_position(*args: object) -> tuple[object, ...]:
        return args

    try:
        return tuple(
            eval(f"by_position({options.args or ''}\n)", {"np": np, "by_position": by_position})
        )
    except Exception as error:
        raise CouldNotRun(
            f"--args is not Python arguments, by position: {type(error).__name__}: {error}"
        ) from None


def one_check(options: argparse.Namespace) -> "Check":
    pair = make_pair(options)
    return pair.recorded(options.case) if options.case else pair.live(*arguments(options))
