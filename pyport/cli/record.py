"""`pyport record`."""

import argparse

from pyport.cli.pairs import add_original_arguments, arguments, original_options
from pyport.crosscheck import CouldNotRun


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("m_file", metavar="REF.m")
    parser.add_argument(
        "-o", "--output", metavar="FILE.mat", help="with --case, by default the case itself"
    )
    add_original_arguments(parser)


def run(options: argparse.Namespace) -> int:
    from pyport.crosscheck.case import case_files
    from pyport.crosscheck.original import Original

    original = Original(options.m_file, **original_options(options))
    if options.case:
        cases = case_files(options.case)
        if options.output and len(cases) > 1:
            raise CouldNotRun("-o names one file, but --case names a folder of several")
        for case in cases:
            original.record_again(case, options.output)
            print(f"recorded {options.output or case}")
    elif options.output:
        original.record(options.output, *arguments(options))
        print(f"recorded {options.output}")
    else:
        raise CouldNotRun("say where to record: -o FILE.mat")
    return 0
