"""Takes numbers of any type, and gives arrays, without requiring NumPy."""

from __future__ import annotations

import importlib
import json
import operator
from collections.abc import Iterable
from typing import Any, SupportsFloat

from ._errors import InputError


def _plain(value: Any) -> object:
    """An integer, a NumPy scalar or a NumPy array as Python's own types."""
    if hasattr(value, "tolist"):
        return value.tolist()
    try:
        return operator.index(value)
    except TypeError:
        raise InputError(f"{value!r} is not a valid argument") from None


def to_json(request: object, *, sort_keys: bool = False) -> str:
    """A request in JSON. The native part checks its values."""
    return json.dumps(request, default=_plain, sort_keys=sort_keys)


def integer(value: Any) -> int:
    """An integer of any type as an `int`."""
    try:
        return operator.index(value)
    except TypeError:
        raise InputError(f"{value!r} is no integer") from None


def floats(array: Any, shape: tuple[int, ...]) -> list[float]:
    """The numbers of nested lists or a NumPy array, the last index changing fastest. It must have `shape`."""

    def walk(part: Any, lengths: tuple[int, ...]) -> Iterable[float]:
        if not lengths and isinstance(part, SupportsFloat) and not hasattr(part, "__len__"):
            return [float(part)]
        if lengths and hasattr(part, "__len__") and len(part) == lengths[0]:
            return [number for item in part for number in walk(item, lengths[1:])]
        raise InputError(f"expected an array of numbers with the shape {shape}")

    return list(walk(array, shape))


def to_numpy(lists: object, dtype: object, copy: bool | None) -> Any:
    """The body of an `__array__` method. Only NumPy calls those, so it is there to import."""
    if copy is False:
        raise InputError("the array can only be a copy")
    return importlib.import_module("numpy").array(lists, dtype=dtype)
