"""The typos in the article's printed listings: all that matlab_ref/ changes, indentation aside."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Erratum:
    file: str
    line: int  # where the fix ends, in the repaired file
    printed: str
    fixed: str
    reason: str


_SPACED_QUOTE = "Octave transposes, but other parsers read a quote after a space as opening a text."

ERRATA = (
    Erratum("execution.m", 9, "perd", "pred", "No variable has that name, so the script stops."),
    Erratum(
        "mypredict.m",
        5,
        "% 1 * 3 hidden_sigma =",
        "% 1 * 3\nhidden_sigma =",
        "A lost line break left this statement inside a comment, where it never ran.",
    ),
    Erratum("mypredict.m", 5, "Weight_2 ';", "Weight_2';", _SPACED_QUOTE),
    Erratum("mypredict.m", 25, "delta_weight_2 ';", "delta_weight_2';", _SPACED_QUOTE),
    Erratum(
        "mypredict.m",
        31,
        "end p = output_node;",
        "end\np = output_node;",
        "With nothing between the two statements, the file does not parse.",
    ),
    Erratum(
        "sigmoid_derivative.m", 8, "end'", "end", "The quote is a stray: it belongs to nothing."
    ),
)
