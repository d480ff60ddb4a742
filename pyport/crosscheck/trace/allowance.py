"""How large a gap the reference's own noise can excuse. docs/verdicts.md explains each constant."""

import math
from collections.abc import Callable
from enum import IntEnum

import numpy as np

from pyport.crosscheck.compare import FEW_ULPS, Leaf

AMPLITUDE = 64  # the jitter in ulps: large enough to rise above rounding, then scaled back to one
NOISE_FACTOR = 8  # allowed gap over the largest move seen in a few jittered runs
SLACK_MATCHED = 8  # further room, if built-up noise covers it, where the operands were matched
SLACK_UNMATCHED = 1024  # and where the port has no counterpart for them


class Excuse(IntEnum):
    ROUNDING = 0
    BUILT_UP = 1  # rounding, but of earlier statements that the port has no counterpart for
    CANCELLED = 2  # within the statement's noise, but that is half its digits or more
    UNSTABLE = 3  # within noise that has built up to half the digits or more
    NONE = 4


class Gap:
    """The elements of a value that are over a few ulps from Octave's."""

    def __init__(self, leaves: list[Leaf], scale: float = 0.0) -> None:
        """`scale`: the largest magnitude that the same statement gives in any pass."""
        gaps = np.concatenate([np.zeros(0), *(leaf.gaps for leaf in leaves)])
        few_ulps = FEW_ULPS * np.concatenate([np.zeros(0), *(leaf.ulp for leaf in leaves)])
        halves = np.repeat(
            [half_digits(leaf, scale) for leaf in leaves],
            [leaf.gaps.size for leaf in leaves],
        )
        self.where = gaps > few_ulps
        self.gaps = gaps[self.where]
        self.few_ulps = few_ulps[self.where]
        self.half_digits = halves[self.where]
        sizes = np.concatenate([np.zeros(0), *(np.abs(leaf.parts, dtype=float) for leaf in leaves)])
        self._sizes = sizes[self.where]

    def allowed(self, noise: np.ndarray) -> np.ndarray:
        measured = noise[self.where] if noise.shape == self.where.shape else 0.0
        allowed: np.ndarray = self.few_ulps + NOISE_FACTOR * measured
        return allowed

    def loses_an_element(self) -> np.ndarray:
        """Which gaps take half the digits of their own element, however small that is?"""
        lost: np.ndarray = self.gaps > np.sqrt(self.few_ulps / FEW_ULPS) * np.sqrt(self._sizes)
        return lost

    def is_a_stretch(self, local: np.ndarray) -> bool:
        """Does excusing it lean on a worst case: a large neighbour, or many unmatched lines?"""
        is_far = self.gaps > SLACK_MATCHED * self.allowed(local)
        return bool((is_far | self.loses_an_element()).any())

    def excuse(
        self,
        local: np.ndarray,
        accumulated: Callable[[], np.ndarray],
        operands_matched: bool,
        was_in_step: bool = False,
    ) -> Excuse:
        """Judge the gap at one statement; `accumulated` is measured only if it is needed."""
        allowed = self.allowed(local)
        slack = allowed * (SLACK_MATCHED if operands_matched else SLACK_UNMATCHED)
        abrupt = (self.gaps > slack).any()
        if (self.gaps > allowed).any():
            if abrupt and operands_matched:
                return Excuse.NONE
            built_up = accumulated()
            if abrupt or (self.gaps > self.allowed(built_up)).any():
                excuse = self.excuse_built_up(built_up)
                # Drift grows by degrees: a leap from agreement in the pass before is no drift.
                leapt = excuse is Excuse.UNSTABLE and abrupt and was_in_step
                return Excuse.NONE if leapt else excuse
        return Excuse.ROUNDING if (self.gaps <= self.half_digits).all() else Excuse.CANCELLED

    def excuse_built_up(self, noise: np.ndarray) -> Excuse:
        """Judge the gap by all the noise since the start, for want of matched operands."""
        allowed = self.allowed(noise)
        lost = allowed > self.half_digits
        # Chaos saturates, so there the jitter must not be scaled back.
        if (self.gaps > np.where(lost, allowed * AMPLITUDE, allowed)).any():
            return Excuse.NONE
        return Excuse.UNSTABLE if lost.any() else Excuse.BUILT_UP


def half_digits(leaf: Leaf, scale: float) -> float:
    """The gap at which half the digits of the largest element are gone."""
    if leaf.exact:
        return 0.0
    largest = max(scale, leaf.largest())
    gap = math.sqrt(np.finfo(leaf.expected.dtype).eps) * largest
    return 0.0 if gap >= 1 and leaf.holds_counts() else gap
