"""Values to and from MAT-files, mending what scipy and Octave would change on the way.

A value that one of them cannot carry goes as a struct with the field `pyport_tag`.
octave/m/pyport_pack.m and pyport_unpack.m are the other end.
"""

import io
import os
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from scipy.io import loadmat, savemat
from scipy.sparse import csc_array

from pyport.crosscheck.bundles import MANY, Bundle, bundle_cell, bundle_struct
from pyport.crosscheck.errors import CouldNotRun
from pyport.crosscheck.values import Opaque, Value, cell, is_sparse, map_inside, to_matlab
from pyport.files import replace_file

_TAG = "pyport_tag"
_SAVE_AGAIN = "save it again with save('-v7', ...)"


def read(path: str | os.PathLike[str]) -> dict[str, Value]:
    """The variables of a v6 or v7 MAT-file, written by MATLAB, Octave or `write`."""
    try:
        content = Path(path).read_bytes()
    except OSError as error:
        raise CouldNotRun(f"cannot read {path}: {error.strerror}") from None
    if content.startswith((b"MATLAB 7.3", b"\x89HDF")):
        raise CouldNotRun(f"{path} is a v7.3 (HDF5) file: {_SAVE_AGAIN}")
    if content.startswith((b"# ", b"Octave-1", b"\x1f\x8b")):
        raise CouldNotRun(f"{path} is in Octave's own text or binary format: {_SAVE_AGAIN}")
    try:
        return load(io.BytesIO(content))
    except Exception as error:  # scipy raises half a dozen kinds on a damaged file
        raise CouldNotRun(
            f"{path} is truncated or is no MAT-file ({error}): copy it again or {_SAVE_AGAIN}"
        ) from None


def write(path: str | os.PathLike[str], variables: Mapping[str, object]) -> None:
    """Replace `path` atomically with a compressed (v7) MAT-file: same variables, same bytes."""
    content: Any = io.BytesIO()  # scipy's stubs allow only paths
    encoder = _Encoder(for_octave=False)
    plain = {name: encoder.encode(to_matlab(value, name)) for name, value in variables.items()}
    savemat(content, plain, long_field_names=True, do_compression=True)
    content.seek(0)
    content.write(b"MATLAB 5.0 MAT-file, written by pyport".ljust(116))  # in place of the date
    try:
        replace_file(Path(path), content.getvalue())
    except OSError as error:
        raise CouldNotRun(f"cannot write {path}: {error.strerror}") from None


def dump(file: Any, variables: Mapping[str, Value]) -> None:
    """Write for our Octave, which unpacks the variables if it finds one named `tagged`."""
    encoder = _Encoder(for_octave=True)
    encoded = {name: encoder.encode(value) for name, value in variables.items()}
    savemat(file, encoded | ({"tagged": True} if encoder.tagged else {}), long_field_names=True)


def load(file: Any) -> dict[str, Value]:
    def variables(mat_dtype: bool) -> dict[str, Any]:
        file.seek(0)
        loaded = loadmat(file, mat_dtype=mat_dtype, chars_as_strings=False, spmatrix=False)
        return {name: value for name, value in loaded.items() if not name.startswith("__")}

    # Logicals, and doubles that MATLAB stored small, load as integers. mat_dtype=True gives their
    # class but drops imaginary parts, so each reading supplies what the other loses.
    stored = variables(mat_dtype=False)
    try:
        return {name: _decode(value, None) for name, value in stored.items()}
    except _ClassUnknown:
        with warnings.catch_warnings(action="ignore", category=np.exceptions.ComplexWarning):
            classed = variables(mat_dtype=True)
        return {name: _decode(value, classed[name]) for name, value in stored.items()}


class _ClassUnknown(Exception):
    pass


def _decode(stored: Any, classed: Any) -> Value:
    if type(stored) is not np.ndarray:
        if not is_sparse(stored):
            return Opaque("object or function handle")
        return csc_array(stored, dtype=bool if stored.dtype == np.uint8 else None)
    kind = stored.dtype.kind
    if kind in "fc":
        return stored
    if kind == "U":
        return to_matlab(stored, "text") if stored.size or stored.shape[0] > 1 else ""
    if kind in "iub":
        if classed is None:
            raise _ClassUnknown
        return classed
    if stored.size == 1 and kind == "O" and stored.item() is None:
        return {}
    if kind == "V" and stored.size == 1:
        names = stored.dtype.names or ()
        twins = [None] * len(names) if classed is None else classed.item()
        fields = dict(zip(names, map(_decode, stored.item(), twins), strict=True))
        return _untag(fields) if _TAG in fields else fields
    decoded = np.empty(stored.shape, stored.dtype)
    for field in stored.dtype.names or [...]:
        twins = [None] * stored.size if classed is None else classed[field].flat
        decoded[field] = cell(list(map(_decode, stored[field].flat, twins)), stored.shape)
    return decoded


def _untag(tagged: dict[str, Value]) -> Value:
    if tagged[_TAG] == "opaque":
        return Opaque(tagged["kind"])
    if tagged[_TAG] == "sparse":
        rows, columns = (tagged[name].ravel().astype(int) - 1 for name in ("rows", "columns"))
        height, width = tagged["size"].ravel().astype(int)
        return csc_array((tagged["data"].ravel(), (rows, columns)), shape=(height, width))
    if tagged[_TAG] == "struct":
        return dict(zip(tagged["names"].flat, tagged["contents"].flat, strict=True))
    codes = tagged["codes"]
    if codes.shape == (1, codes.size):
        return codes.tobytes().decode("utf-8", "surrogateescape")
    chars = codes.tobytes().decode("ascii", "surrogateescape")
    return np.array(list(chars), "U1").reshape(codes.shape)


class _Encoder:
    def __init__(self, for_octave: bool) -> None:
        self.for_octave = for_octave
        self.tagged = False

    def encode(self, value: Value) -> Any:
        if isinstance(value, np.ndarray):
            return self._array(value)
        if isinstance(value, str):
            printable = value.replace("\n", "").isprintable()
            if printable and (value.isascii() or not self.for_octave):
                return value
            codes = np.frombuffer(value.encode("utf-8", "surrogateescape"), np.uint8)
            return self._tag("text", codes=codes[None])
        if isinstance(value, Opaque):
            return self._tag("opaque", kind=value.kind)
        # loadmat makes NaN of an infinite imaginary part in a sparse matrix.
        if is_sparse(value) and (self.for_octave or not np.isfinite(value.data.imag).all()):
            entries = value.tocoo()
            return self._tag(
                "sparse",
                rows=entries.row[None] + 1.0,
                columns=entries.col[None] + 1.0,
                data=entries.data[None],
                size=np.array([value.shape], float),
            )
        if self.for_octave and isinstance(value, dict) and len(value) >= MANY:
            return self._bundled(bundle_struct(value))
        return map_inside(self.encode, value)

    def _bundled(self, bundle: Bundle) -> dict[str, object]:
        tag, fields = bundle
        return self._tag(tag, **{name: self.encode(item) for name, item in fields.items()})

    def _array(self, array: np.ndarray) -> Any:
        kind = array.dtype.kind
        if kind == "U":
            text = array.tobytes().decode("utf-32", "surrogatepass")
            codes = np.frombuffer(text.encode("ascii", "surrogateescape"), np.uint8)
            return self._tag("text", codes=codes.reshape(array.shape))
        if self.for_octave and kind == "c" and not array.imag.any():
            return self._tag("complex", real=array.real, imag=array.imag)  # load would narrow it
        if self.for_octave and kind == "O" and array.size >= MANY and (found := bundle_cell(array)):
            return self._bundled(found)
        return map_inside(self.encode, array)

    def _tag(self, tag: str, **fields: object) -> dict[str, object]:
        self.tagged = True
        return {_TAG: tag, **fields}
