from dataclasses import make_dataclass

import numpy as np
import pytest
from scipy import sparse

from pyport.crosscheck.compare import agree, identical
from pyport.crosscheck.difference import describe
from pyport.crosscheck.values import to_matlab

ROW = np.array([[1.5, 2.25, 4.0, 9.0]])
SQUARE = np.array([[1.5, 2], [3, 4]])


@pytest.mark.parametrize(
    ("octave", "port"),
    [
        (ROW, ROW[0]),
        (ROW.T, ROW[0].tolist()),
        (3.0, 3),
        (np.nan, -np.nan),
        (np.zeros((0, 0)), []),
        (True, np.True_),
        ("é", "é"),
        (["a", 1.0], ("a", 1)),
        ({"a": 1, "b": "x"}, make_dataclass("S", ["b", "a"])("x", 1.0)),
        (sparse.csc_array(SQUARE), SQUARE),
        (SQUARE, sparse.coo_array(SQUARE)),
        (np.int64(2**53 + 1), 2**53 + 1),
    ],
)
def test_the_same_content(octave, port):
    assert identical(to_matlab(octave, "x"), port)


@pytest.mark.parametrize(
    ("octave", "port"),
    [
        (np.ones((1, 3)), 1.0),
        (np.ones((2, 2)), np.ones(4)),
        (ROW, ROW.T),
        ([1e10, 1e-10], [1e10, 2e-10]),
        (1 + 1e-20j, 1 - 1e-20j),
        (1.0, 1 + 1e-9j),
        (np.nan, None),
        (np.nan, 0.0),
        (np.inf, -np.inf),
        (np.inf, np.finfo(float).max),
        (0.0, 1e-300),
        (1.5, "1.5"),
        (97.0, "a"),
        ("a", "a "),
        (0.1, np.float32(0.1)),
        (np.int64(2**53 + 1), float(2**53)),
        (np.int32(2**30), 2**30 + 3e-7),
        (True, 2),
        ({"a": 1}, {"a": 1, "b": 2}),
        (["a", 1.0], ["a"]),
        (np.zeros((0, 3)), np.zeros((3, 0))),
        (sparse.csc_array(np.eye(2)), sparse.csc_array([[1, 1e-30], [0, 1]])),
        (ROW, np.ma.array(ROW, mask=[0, 1, 0, 0])),
    ],
)
def test_other_content(octave, port):
    assert not agree(to_matlab(octave, "x"), port)
    assert describe("x", to_matlab(octave, "x"), port)


def test_a_few_ulps_of_octaves_class():
    one, eps = np.ones((1, 1)), np.finfo(float).eps
    assert agree(one, 1 + 4 * eps) and not identical(one, 1 + eps) and not agree(one, 1 + 5 * eps)
    assert agree(one.astype(np.float32), 1 + 1e-7)
    assert agree(0 * one, -0.0) and not identical(0 * one, -0.0)


@pytest.mark.parametrize(
    ("octave", "port", "pattern"),
    [
        (SQUARE, SQUARE.T, "transposed"),
        (ROW, ROW.T, "transposed"),
        (ROW * (1 + 1j), ROW * (1 - 1j), "conjugated"),
        (ROW, ROW - 1, "shifted by one: every value is 1 lower (0-based?)"),
        (ROW, np.roll(ROW, 1), "shifted by one position"),
        (ROW, ROW * 2.5, "constant factor 2.5"),
        (ROW / 7, (ROW / 7).astype(np.float32), "single precision"),
        (ROW, ROW**2, None),
    ],
)
def test_patterns(octave, port, pattern):
    assert describe("x", octave, port).pattern == pattern


def test_the_first_element_is_named_as_in_matlab():
    found = describe(
        "s", to_matlab({"c": ["a", SQUARE]}, "s"), {"c": ["a", np.array([[1.5, 7], [8, 4]])]}
    )
    assert (found.element, found.octave, found.python) == ("s.c{2}(2,1)", "3.0", "8.0")
