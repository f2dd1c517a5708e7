"""What both games' readers share."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TypeVar, Union

Source = Union[str, bytes, os.PathLike[str]]
_Item = TypeVar("_Item")


def contents(source: Source) -> tuple[bytes, str]:
    """The bytes of a text or a file, and what messages call it."""
    if isinstance(source, os.PathLike):
        return Path(source).read_bytes(), os.fspath(source)
    return source.encode() if isinstance(source, str) else source, "<text>"


def up_to_error(boards: list[_Item], error: Exception | None) -> Iterator[_Item]:
    """The boards, and then the error that ended the reading."""
    yield from boards
    if error is not None:
        raise error


def several(items: Iterable[_Item]) -> list[_Item]:
    """The items as a list. A text is refused, since it would pass for its characters."""
    if isinstance(items, str):
        raise TypeError("expected several items, such as a list, and found one str")
    return list(items)
