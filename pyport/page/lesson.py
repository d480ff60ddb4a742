"""`Lesson`: the bundled pairs with their notes and figures, made from the fixtures alone."""

import math
from functools import cached_property

import numpy as np

from pyport import bundled
from pyport.crosscheck.errors import CouldNotRun
from pyport.network.sse import sse
from pyport.page import xor
from pyport.page.layout import Listing
from pyport.page.notes import annotate, read_notes
from pyport.page.readings import Track
from pyport.page.view import View, view_of


class Lesson:
    def __init__(self) -> None:
        written = read_notes()
        # The script calls the article's other three files, so its one trace serves them all.
        self.article = _recorded("execution", budget=math.inf)
        self.listings = {listing.file.stem: listing for listing in self.article.listings}
        self.network: dict[str, View] = {}
        order = list(written["notes"])
        for name in sorted(bundled.names(), key=(order + bundled.names()).index):
            if name not in self.listings:
                self.network[name] = _recorded(name, budget=0)
                self.listings[name] = self.network[name].listings[0]
        self.annotations = annotate(self.listings, written)

    @cached_property
    def parts(self) -> dict[str, Listing]:
        """mypredict, cut where its notes open a part of the lesson."""
        whole = self.listings["mypredict"]
        parts: dict[str, Listing] = {}
        for row in whole.rows:
            if (note := self.annotations.notes.get(row)) and note.opens:
                part = parts[note.opens] = Listing(whole.file, [])
            part.rows.append(row)
        return parts

    def track(self, variable: str) -> Track:
        """At the last line of mypredict that assigns it."""
        rows = reversed(self.listings["mypredict"].rows)
        return next(t for row in rows for t in row.tracks if t.site.variable == variable)

    def values(self, variable: str) -> np.ndarray:
        """Octave's, a row for each pass."""
        assert self.article.steps
        values = self.article.steps.trace.values[self.track(variable).index]
        return np.reshape(values, (len(values), -1))

    @cached_property
    def errors(self) -> np.ndarray:
        """After each pass. The listing's target is 0."""
        return np.array([sse(np.zeros(1), output) for output in self.values("output_node")])

    @cached_property
    def mishap(self) -> dict[str, float]:
        """The pass that divides by the smallest weight, and what becomes of that hidden node."""
        weights = self.values("Weight_2_prime")
        before, node = map(int, np.unravel_index(np.abs(weights[:-1]).argmin(), weights.shape))
        return {
            "pass": before + 2,
            "weight": weights[before, node],
            "node": self.values("hidden_node")[before + 1, node],
            "final": weights[-1, node],
        }

    @cached_property
    def trials(self) -> list[xor.Trial]:
        return [xor.trial("gradient"), xor.trial("listing")]


def _recorded(name: str, budget: float) -> View:
    view = view_of(bundled.pair(name).recorded(bundled.fixture(name)), budget)
    if view.untraced:
        raise CouldNotRun(f"{name} cannot be followed: {view.untraced}")
    return view
