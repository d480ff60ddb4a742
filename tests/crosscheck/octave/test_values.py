"""Values cross to Octave and back unchanged, or are refused by name."""

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from scipy import sparse

from pyport.crosscheck import CouldNotRun, Octave, OctaveError, matfile
from pyport.crosscheck.octave.process import find_octave
from pyport.crosscheck.values import cell

CLASSES = {"float64": "double", "float32": "single", "bool": "logical"}
CLASSES |= {"complex128": "double", "complex64": "single"}
CLASSES |= {f"{u}int{bits}": f"{u}int{bits}" for u in ("", "u") for bits in (8, 16, 32, 64)}

shapes = arrays.array_shapes(min_dims=2, max_dims=4, min_side=0, max_side=3).filter(
    lambda shape: len(shape) == 2 or shape[-1] != 1
)
matrices = arrays.array_shapes(min_dims=2, max_dims=2, min_side=0, max_side=3)
names = st.from_regex(r"[A-Za-z][A-Za-z0-9_]{0,62}", fullmatch=True)
leaves = st.one_of(
    arrays.arrays(st.sampled_from(list(CLASSES)), shapes),
    st.text(max_size=8),
    arrays.arrays(
        "U1", st.tuples(st.integers(2, 3), st.integers(1, 3)), elements=st.sampled_from("ab '")
    ),
    arrays.arrays(st.sampled_from(["float64", "complex128", "bool"]), matrices).map(
        sparse.csc_array
    ),
)


@st.composite
def containers(draw, inner):
    shape = draw(shapes)
    count = int(np.prod(shape))
    column = st.lists(inner, min_size=count, max_size=count).map(lambda items: cell(items, shape))
    if count == 1 or draw(st.booleans()):
        return draw(column)
    records = np.empty(
        shape, [(name, object) for name in draw(st.sets(names, min_size=1, max_size=2))]
    )
    for name in records.dtype.names:
        records[name] = draw(column)
    return records


values = st.recursive(
    leaves,
    lambda inner: containers(inner) | st.dictionaries(names, inner, max_size=3),
    max_leaves=12,
)


def assert_same(sent, back):
    assert type(back) is type(sent)
    if isinstance(sent, str):
        assert back == sent
    elif isinstance(sent, dict):
        assert list(back) == list(sent)
        for name in sent:
            assert_same(sent[name], back[name])
    elif sparse.issparse(sent):
        assert back.dtype == sent.dtype or not sent.data.imag.any()  # Octave narrows a sparse one
        np.testing.assert_array_equal(back.toarray(), sent.toarray())
    else:
        assert (back.shape, back.dtype) == (sent.shape, sent.dtype)
        if not sent.dtype.hasobject:
            assert repr(back.tolist()) == repr(sent.tolist())  # tells -0 from 0
            return
        for field in sent.dtype.names or [...]:
            for pair in zip(sent[field].flat, back[field].flat, strict=True):
                assert_same(*pair)


def class_and_size(value):
    if isinstance(value, str):
        return "char", (1, len(value.encode())) if value else (0, 0)
    if isinstance(value, dict):
        return "struct", (1, 1)
    kind = {"O": "cell", "V": "struct", "U": "char"}.get(value.dtype.kind)
    return kind or CLASSES[value.dtype.name], value.shape


@pytest.fixture(scope="module")
def echo(tmp_path_factory):
    find_octave()  # skip now, before Hypothesis shrinks the error
    path = tmp_path_factory.mktemp("echo") / "echo_back.m"
    path.write_text("function [x, c, s] = echo_back(x)\nc = class(x); s = size(x);\nend\n")
    with Octave() as octave:
        yield lambda value: octave.call(path, value)


@settings(max_examples=300)
@given(values)
def test_round_trip(echo, value):
    back, seen_class, seen_size = echo(value)
    assert (seen_class, tuple(seen_size.ravel())) == class_and_size(value)
    assert_same(value, back)


@given(values)
@example(sparse.csc_array([[complex(0, np.inf)]]))
def test_round_trip_through_a_file(tmp_path_factory, value):
    path = tmp_path_factory.getbasetemp() / "value.mat"
    matfile.write(path, {"x": value})
    assert_same(value, matfile.read(path)["x"])


@settings(max_examples=20)
@given(st.lists(values, min_size=1, max_size=4), st.randoms(use_true_random=True))
def test_round_trip_of_long_cells_and_wide_structs(echo, kinds, random):
    """These travel in bundles."""
    usual = [np.arange(6.0).reshape(2, 3), np.ones((1, 2)), "text", {"a": kinds[0], "b": "é"}]
    items = random.choices(kinds + usual, k=120)
    for value in (cell(items, (4, 10, 3)), {f"f{i}": item for i, item in enumerate(items)}):
        assert_same(value, echo(value)[0])


def test_a_very_wide_struct(echo):
    wide = {f"f{i}": np.full((1, 1), i % 2 == 0) if i else "é" for i in range(2500)}
    assert_same(wide, echo(wide)[0])


@pytest.mark.parametrize("dtype", ["float64", "int8", "bool"])
def test_a_long_cell_of_like_arrays(echo, dtype):
    items = cell(list((np.arange(144) % 5).astype(dtype).reshape(24, 2, 3)), (4, 6))
    assert_same(items, echo(items)[0])


@pytest.mark.parametrize(
    ("value", "seen"),
    [
        (3, ("double", 1, 1)),
        (True, ("logical", 1, 1)),
        (np.int64(3), ("int64", 1, 1)),
        (np.arange(3.0), ("double", 1, 3)),
        ([[1, 2], [3, 4]], ("double", 2, 2)),
        ([], ("double", 0, 0)),
        (["a", 1], ("cell", 1, 2)),
        (np.ones((2, 2), ">f8"), ("double", 2, 2)),
    ],
)
def test_plain_python_values(echo, value, seen):
    _, seen_class, size = echo(value)
    assert (seen_class, *size.ravel()) == seen


@pytest.mark.parametrize(
    ("value", "named"),
    [
        (None, "NoneType"),
        (len, "builtin_function"),
        ({"a": {1, 2}}, "set"),
        ({"two words": 1}, "'two words'"),
        (np.ones(2, np.float16), "float16"),
        (2**53 + 1, "9007199254740993"),
        (np.ma.array([1.0], mask=[True]), "masked"),
    ],
)
def test_what_cannot_go_in_is_named(echo, value, named):
    with pytest.raises(CouldNotRun, match=f"argument 1.*{named}"):
        echo(value)


@pytest.mark.parametrize(
    ("code", "named"),
    [("@sin", "function_handle"), ("{1, struct('m', containers.Map())}", "containers.Map")],
)
def test_what_cannot_come_out_is_named(write, code, named):
    with Octave() as octave, pytest.raises(OctaveError, match=named):
        octave.call(write("f.m", f"function y = f()\ny = {code};\nend"))
