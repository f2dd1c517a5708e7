"""The exceptions. Their messages are in Chinese if GRIDSOLVE_LANG is zh."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .mayan import RatedBoard


class Error(Exception):
    """The base of all that gridsolve raises."""

    def __str__(self) -> str:
        return str(self.args[0]) if self.args else ""


class InputError(Error, ValueError):
    """A board or an argument is not valid."""


class IllegalMoveError(InputError):
    """A move cannot be played."""


class ParseError(InputError):
    """A text cannot be read. Its line and column count from 1."""

    def __init__(self, message: str, line: int, column: int) -> None:
        super().__init__(message, line, column)
        self.line = line
        self.column = column


class PackError(Error):
    """A pack has fewer levels than were asked for. `levels` has those that were made, from easy to hard."""

    def __init__(self, message: str, levels: list[RatedBoard]) -> None:
        super().__init__(message, levels)
        self.levels = levels


class JournalError(Error):
    """A journal is damaged at a line, is of another board, is in use, or cannot be written."""

    def __init__(self, message: str, line: int | None) -> None:
        super().__init__(message, line)
        self.line = line
