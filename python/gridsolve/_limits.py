"""What both games' searches take."""

from __future__ import annotations

import os
import random
from collections.abc import Callable
from typing import NamedTuple, TypedDict, Union

StrPath = Union[str, os.PathLike[str]]


class Progress(NamedTuple):
    """How far a running search has come."""

    nodes: int
    seconds: float
    none_within: int | None
    """Mayan: no solution has this many moves or fewer."""
    best: int | None
    """Mayan: the length of the shortest solution that has been found."""
    margins: tuple[int, int] | None
    """Stake: the lowest and highest margin still possible."""


class Limits(TypedDict, total=False):
    """The keyword arguments of every search. A proved answer never depends on them."""

    threads: int | None
    """By default, one for each core."""
    time_limit: float | None
    """Seconds for each board."""
    nodes: int | None
    """Positions to visit for each board."""
    memory: int
    """Bytes for the tables; 1 GiB by default."""
    progress: Callable[[Progress], object] | None
    """Called about ten times a second, on the caller's thread. An exception from it ends the search."""


def seed_or_random(seed: int | None) -> int:
    """The seed that was given, or else one from the `random` module."""
    return random.getrandbits(63) if seed is None else seed
