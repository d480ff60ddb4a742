"""Why a check could not be made. None of these says anything about the port."""

INSTALL_OCTAVE = (
    "install it with `apt install octave`, `brew install octave` or from octave.org, "
    "and put octave-cli on PATH or set OCTAVE_EXECUTABLE"
)


class CouldNotRun(Exception):
    """The base of every error here; exit status 2 on the command line."""


class OctaveNotFound(CouldNotRun):
    pass


class OctaveError(CouldNotRun):
    """The .m code raised an error, or Octave died running it."""

    def __init__(self, message: str, file: str | None = None, line: int | None = None) -> None:
        super().__init__(f"{message} ({file}, line {line})" if file else message)
        self.message, self.file, self.line = message, file, line


class OctaveTimeout(OctaveError):
    pass


class CannotCross(CouldNotRun):
    """A value has no counterpart in the other language."""


class StaleCase(CouldNotRun):
    """A recorded case no longer belongs to the .m source."""


class NoTrace(Exception):
    """One side cannot be followed line by line. The report gives the message as the reason."""
