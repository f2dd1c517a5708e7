"""Stake Your Claim: two players fill a board, and each scores their largest connected group.

A *margin* is the mover's score less the other player's, under perfect play. Wherever a board is asked for, its text
will do.
"""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from . import _native, _reading, _values
from ._errors import InputError
from ._limits import Limits, StrPath, seed_or_random
from ._native import StakeBoard as Board

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "Analysis",
    "Board",
    "Cell",
    "Choice",
    "Drill",
    "MoveValue",
    "Reach",
    "Solution",
    "WrongTry",
    "analyze",
    "at_least",
    "choose",
    "drill",
    "estimate",
    "generate",
    "read",
    "solve",
    "solve_all",
]

_TOP_LEVEL = 8
_WIDEST_RANGE = 2
"""Bounds that lie further apart tell less than an estimate does."""


class Cell(NamedTuple):
    """A cell, and so a move. Both count from 0 at the top left."""

    row: int
    col: int


class Solution(NamedTuple):
    """The first best move and its margin. If a limit ended the search, the move is only proved to reach `at_least`."""

    move: Cell
    margin: int | None
    """None if a limit ended the search."""
    at_least: int
    at_most: int

    @property
    def stopped(self) -> bool:
        """Whether a limit ended the search."""
        return self.margin is None


@dataclass(frozen=True)
class Reach:
    """Whether the mover can reach a margin. As a truth value it is `reached`, and raises if that is not known."""

    reached: bool | None
    """None if a limit ended the search."""
    move: Cell | None
    """The first move that reaches it."""

    def __bool__(self) -> bool:
        if self.reached is None:
            raise ValueError("a limit ended the search, so this is neither true nor false")
        return self.reached


@dataclass(frozen=True)
class MoveValue:
    """What is known of the mover's margin after one move."""

    margin: int | None
    """None unless it is proved."""
    at_least: int
    at_most: int
    estimate: float | None
    """A guess, where the margin is not proved."""

    def _label(self) -> str:
        """The margin, or else its bounds, or else its estimate."""
        if self.margin is not None:
            return f"{self.margin:+}" if self.margin else "0"
        if self.estimate is not None and self.at_most - self.at_least > _WIDEST_RANGE:
            return f"~{self.estimate:g}"
        return f"{self.at_least}..{self.at_most}"


@dataclass(frozen=True)
class Analysis:
    """The value of each move. In a notebook it draws its board, with the margins in the cells."""

    best: Solution
    moves: dict[Cell, MoveValue]
    line: tuple[Cell, ...] | None
    """Perfect play to the end, unless a limit ended the search."""
    board: Board = field(repr=False)

    def to_array(self) -> list[list[float]]:
        """The margin of playing in each cell, by rows. It is NaN where there is a stone, or no proved margin."""
        rows, cols = self.board.shape
        margins = {cell: float(value.margin) for cell, value in self.moves.items() if value.margin is not None}
        return [[margins.get(Cell(row, col), math.nan) for col in range(cols)] for row in range(rows)]

    @staticmethod
    def from_array(board: Board | str, array: Any) -> Analysis:
        """The analysis of the moves that have a margin in what `to_array` gave. It has no `line`."""
        board = _board(board)
        numbers = enumerate(_values.floats(array, board.shape))
        margins = {Cell(*divmod(index, board.shape[1])): number for index, number in numbers if not math.isnan(number)}
        if (
            not margins
            or not set(margins) <= set(board.legal_moves)
            or not all(map(float.is_integer, margins.values()))
        ):
            raise InputError("expected whole margins in some empty cells, and NaN in all other cells")
        moves = {cell: MoveValue(int(margin), int(margin), int(margin), None) for cell, margin in margins.items()}
        best = max(margins, key=margins.__getitem__)
        margin = int(margins[best])
        return Analysis(Solution(best, margin, margin, margin), moves, None, board)

    def __array__(self, dtype: object = None, copy: bool | None = None) -> Any:
        return _values.to_numpy(self.to_array(), dtype, copy)

    def _repr_svg_(self) -> str:
        def is_best(value: MoveValue) -> bool:
            return not self.best.stopped and value.margin == self.best.margin

        return self.board._draw([(cell, value._label(), is_best(value)) for cell, value in self.moves.items()])


@dataclass(frozen=True)
class Choice:
    """The engine's move."""

    move: Cell
    estimate: float
    proved: bool
    """Whether the move is proved to be one of the best, and `estimate` to be its margin."""


@dataclass(frozen=True)
class WrongTry:
    """The margin of a move that does not win, and perfect play after it."""

    margin: int
    line: tuple[Cell, ...]


@dataclass(frozen=True)
class Drill:
    """A position with only one winning move."""

    board: Board
    move: Cell
    margin: int
    tries: dict[Cell, WrongTry]


def _board(board: Board | str) -> Board:
    return board if isinstance(board, Board) else Board(board)


def _line(cells: list[list[int]]) -> tuple[Cell, ...]:
    return tuple(Cell(*cell) for cell in cells)


def _bounds(reply: dict[str, Any]) -> tuple[int | None, int, int]:
    return (reply["margin"],) * 3 if "margin" in reply else (None, reply["at_least"], reply["at_most"])


def _solution(reply: dict[str, Any]) -> Solution:
    return Solution(Cell(*reply["move"]), *_bounds(reply))


def _ask(
    verb: str, boards: Iterable[Board | str], limits: Limits, journal: StrPath | None = None, **request: object
) -> list[Any]:
    """The reply of a query about each board."""
    text = _values.to_json(request)
    replies = _native.stake_ask(verb, text, list(map(_board, boards)), _native.Limits(**limits), journal)
    return [json.loads(reply) for reply in replies]


def _make(verb: str, number: int, seed: int | None, limits: Limits, **request: object) -> list[Any]:
    """The first `number` replies of a generator."""
    text = _values.to_json({**request, "seed": seed_or_random(seed)})
    return [json.loads(reply) for reply in _native.stake_make(verb, text, number, _native.Limits(**limits))]


def read(
    source: _reading.Source, *, to_move: int | None = None, format: Literal["judge", "picture"] | None = None
) -> Iterator[Board]:
    """The positions of a text, of its bytes, or of the file at a `pathlib.Path`. An error comes after those before it."""
    return _reading.up_to_error(*_native.stake_read(*_reading.contents(source), to_move, format))


def solve(board: Board | str, *, journal: StrPath | None = None, **limits: Unpack[Limits]) -> Solution:
    """The first best move and its margin. With a `journal` file, a later call goes on from what this one proves."""
    board = _board(board)
    quick = _native.stake_quick_solve(board, _native.Limits(**limits)) if journal is None else None
    if quick is None:
        return _solution(_ask("solve", [board], limits, journal)[0])
    row, col, margin = quick
    return Solution(Cell(row, col), margin, margin, margin)


def solve_all(boards: Iterable[Board | str], **limits: Unpack[Limits]) -> list[Solution]:
    """What `solve` gives for each board. The boards share the threads."""
    return [_solution(reply) for reply in _ask("solve", _reading.several(boards), limits)]


def at_least(board: Board | str, margin: int, *, journal: StrPath | None = None, **limits: Unpack[Limits]) -> Reach:
    """Whether the mover can reach `margin`. That is much cheaper to prove than the exact one."""
    reply = _ask("at-least", [board], limits, journal, target=margin)[0]
    reached = reply.get("reached")
    return Reach(reached, Cell(*reply["move"]) if reached else None)


def analyze(
    board: Board | str,
    *,
    only: Iterable[tuple[int, int]] = (),
    journal: StrPath | None = None,
    **limits: Unpack[Limits],
) -> Analysis:
    """The margin of every move, or of those in `only`. With a `journal` file, a later call goes on from this one."""
    board = _board(board)
    reply = _ask("analyze", [board], limits, journal, only=list(only))[0]
    guesses = {Cell(*guess["move"]): guess["estimate"] for guess in reply.get("estimates", [])}
    bounds = {Cell(*value["move"]): _bounds(value) for value in reply["moves"]}
    moves = {cell: MoveValue(*proved, guesses.get(cell)) for cell, proved in bounds.items()}
    return Analysis(_solution(reply["best"]), moves, None if reply["line"] is None else _line(reply["line"]), board)


def choose(board: Board | str, *, level: int = _TOP_LEVEL, seed: int | None = None, **limits: Unpack[Limits]) -> Choice:
    """A move at a level from 1 to 8. Level 8 thinks for a second, unless it has another limit."""
    reply = _ask("choose", [board], limits, level=level, seed=seed_or_random(seed))[0]
    return Choice(Cell(*reply["move"]), reply["estimate"], reply["proved"])


def estimate(board: Board | str, **limits: Unpack[Limits]) -> dict[Cell, float]:
    """A guess at every move's margin, none of them proved. It takes a second, unless it has another limit."""
    reply = _ask("estimate", [board], limits)[0]
    return {Cell(*guess["move"]): guess["estimate"] for guess in reply["moves"]}


def generate(
    rows: int,
    cols: int | None = None,
    *,
    empty: int,
    count: int = 1,
    unique: bool = False,
    style: Literal["mixed", "scattered", "played"] = "mixed",
    seed: int | None = None,
    **limits: Unpack[Limits],
) -> list[Board]:
    """Positions with so many `empty` cells. A seed gives the same ones as it does on the command line."""
    shape = {"rows": rows, "cols": rows if cols is None else cols, "empty": empty}
    starts = _make("generate", count, seed, limits, unique=unique, style=style, **shape)
    return [Board.from_rows(**start) for start in starts]


def drill(difficulty: int, *, seed: int | None = None, **limits: Unpack[Limits]) -> Drill:
    """A position with only one winning move, at a difficulty from 1 to 5."""
    reply = _make("drill", 1, seed, limits, difficulty=difficulty)[0]
    tries = {Cell(*wrong["move"]): WrongTry(wrong["margin"], _line(wrong["line"])) for wrong in reply["tries"]}
    return Drill(Board.from_rows(**reply["start"]), Cell(*reply["move"]), reply["margin"], tries)
