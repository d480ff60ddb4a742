"""Many small values as a few long arrays: savemat takes 40 microseconds an array of any size.

Each function returns a tag and its fields, from which pyport_unpack.m rebuilds the value.
"""

from collections import defaultdict

import numpy as np

from pyport.crosscheck.values import Value, cell

MANY = 16
_SMALL = 1000  # elements; joining larger arrays would only copy them

Bundle = tuple[str, dict[str, Value]]


def bundle_struct(fields: dict[str, Value]) -> Bundle:
    return "struct", _columns([fields])


def bundle_cell(items: np.ndarray) -> Bundle | None:
    """None if it holds nothing that can be joined."""
    flat = items.ravel("F")
    places: dict[object, list[int]] = defaultdict(list)
    for place, item in enumerate(flat):
        places[_kind(item)].append(place)
    size = np.array([items.shape], float)
    if len(places) > 1:
        groups = cell([flat[where][None] for where in places.values()])
        order = np.concatenate(list(places.values()))[None] + 1.0
        return "groups", {"groups": groups, "order": order, "size": size}
    (kind,) = places
    if kind is None:
        return None
    if isinstance(kind, tuple):
        return "structs", _columns(flat.tolist()) | {"size": size}
    if kind is str:
        data = np.frombuffer("".join(flat).encode("ascii"), np.uint8)
        shapes = [(1, len(text)) for text in flat]
    else:
        data, shapes = np.concatenate([item.ravel("F") for item in flat]), [i.shape for i in flat]
    fields = {"data": data[None], "shapes": np.array(shapes, float), "size": size}
    return "texts" if kind is str else "matrices", fields


def _kind(item: Value) -> object:
    if isinstance(item, np.ndarray):
        is_plain = item.dtype.kind in "biuf" and item.ndim == 2 and 0 < item.size <= _SMALL
        return item.dtype.char if is_plain else None
    if isinstance(item, str):
        return str if item and item.isascii() else None
    return tuple(item) or None if isinstance(item, dict) else None


def _columns(structs: list[dict[str, Value]]) -> dict[str, Value]:
    names = list(structs[0])
    contents = [fields[name] for name in names for fields in structs]
    return {"names": cell(names), "contents": cell(contents, (len(names), len(structs)))}
