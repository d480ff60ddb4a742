"""The default limits. `Pair` and the command line can change the first two."""

TIMEOUT = 300.0  # seconds for one run of either side; the article's example takes 0.1
TRACE_MEGABYTES = 500.0  # the article's example needs 4
PRINTED_BYTES = 64_000_000  # a loop that prints without end must not fill the memory
NESTING = 100  # cells and structs within each other; Octave stops recursing at 256
