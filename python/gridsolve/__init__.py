"""Exact solvers for Mayan (with Move the Box and Panel de Pon) and Stake Your Claim."""

from __future__ import annotations

from collections.abc import Iterable

from . import _native, _reading, mayan, stake
from ._errors import Error, IllegalMoveError, InputError, JournalError, PackError, ParseError
from ._limits import Limits, Progress, StrPath

__all__ = [
    "Error",
    "IllegalMoveError",
    "InputError",
    "JournalError",
    "Limits",
    "PackError",
    "ParseError",
    "Progress",
    "join_journals",
    "mayan",
    "stake",
]
__version__ = _native.VERSION


def join_journals(into: StrPath, sources: Iterable[StrPath]) -> int:
    """Add the claims of journals to another of the same board, and count the new ones."""
    return _native.join_journals(into, _reading.several(sources))
