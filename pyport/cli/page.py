"""`pyport page`: the article's lesson, or a user's pair, as HTML or Markdown."""

import argparse
from pathlib import Path

from pyport.cli.pairs import add_pair_arguments, one_check
from pyport.crosscheck.errors import CouldNotRun
from pyport.files import replace_file
from pyport.page.lesson import Lesson
from pyport.page.render import FORMATS, SIGNATURE, render
from pyport.page.view import view_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pair_arguments(parser)
    parser.add_argument(
        "-o",
        dest="page",
        type=Path,
        required=True,
        metavar="FILE.html",
        help="the page to write; FILE.md gives Markdown, without the values",
    )


def run(options: argparse.Namespace) -> int:
    page: Path = options.page
    if not options.m_file and (options.args or options.case):
        raise CouldNotRun("--args and --case need a pair: REF.m PORT.py")
    try:
        _check_destination(page)
        subject = view_of(one_check(options)) if options.m_file else Lesson()
        replace_file(page, render(subject, page.suffix.lower()))
    except OSError as error:
        raise CouldNotRun(f"cannot write {page}: {error.strerror}") from None
    print(f"wrote {page}" if isinstance(subject, Lesson) else f"wrote {page}: {subject.verdict}")
    return 0


def _check_destination(page: Path) -> None:
    if page.suffix.lower() not in FORMATS:
        raise CouldNotRun(f"-o {page} must end in {' or '.join(FORMATS)}")
    if page.exists() and page.stat().st_size:
        with page.open("rb") as file:
            if SIGNATURE.encode() not in file.read(200):
                raise CouldNotRun(f"-o {page} would overwrite a file that pyport did not write")
