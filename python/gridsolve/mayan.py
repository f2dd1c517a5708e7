"""Mayan, Move the Box and Panel de Pon: clear a match-3 board with gravity by dragging blocks.

Columns count from the left and rows from the bottom, both from 0. Wherever a board is asked for, its text will do.
"""

from __future__ import annotations

import json
import math
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypedDict, get_args

from . import _native, _reading, _values
from ._errors import IllegalMoveError, InputError, PackError
from ._limits import Limits, StrPath, seed_or_random
from ._native import MayanBoard as Board

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = [
    "INERT",
    "Analysis",
    "Board",
    "Direction",
    "Goal",
    "Hint",
    "Move",
    "Options",
    "RatedBoard",
    "Reading",
    "Reason",
    "Rules",
    "Solution",
    "Step",
    "Verdict",
    "analyze",
    "generate",
    "hint",
    "pack",
    "read",
    "replay",
    "solve",
    "solve_all",
    "trace",
]

INERT = 255
"""The number of a block that is swapped and falls, but never clears."""

Rules = Literal["mayan", "move-the-box", "panel-de-pon"]
Direction = Literal["right", "left", "up"]
_DIRECTIONS: tuple[Direction, ...] = get_args(Direction)
Goal = Literal["first", "shortest", "any"]
Status = Literal["solved", "unsolvable", "stopped"]


class Reading(TypedDict, total=False):
    """The keyword arguments that change what a board asks."""

    max_moves: int | None
    """The moves allowed, in place of the board's count. It asks for the shortest solution."""
    equal_swaps: bool
    """Whether swapping two blocks of one colour is a move; by default it is."""
    at_most: bool
    """Whether the board may be empty before the last move."""


class Options(Reading, Limits, total=False):
    """The keyword arguments of every Mayan search."""


class Move(NamedTuple):
    """The block at (x, y), dragged one cell."""

    x: int
    y: int
    direction: Direction


@dataclass(frozen=True)
class Reason:
    """Why a board has no solution of any length. Each kind has only its own numbers."""

    kind: Literal["too-few", "no-run", "rows", "listed"]
    colour: int | None = None
    blocks: int | None = None
    arrangements: int | None = None
    positions: int | None = None


@dataclass(frozen=True)
class Solution:
    """What a search has proved."""

    status: Status
    moves: tuple[Move, ...] | None = None
    """The solution, if it is solved."""
    impossible: bool = False
    """Whether it is proved that there is no solution of any length."""
    reason: Reason | None = None
    none_within: int | None = None
    """If it was stopped: no solution has this many moves or fewer."""
    best: tuple[Move, ...] | None = None
    """If a search for the shortest was stopped: the shortest that it found."""
    landing_differs_at: int | None = None
    """In Panel de Pon: the number, from 1, of the first move that can end differently in Panel Attack."""
    assumes_rest: bool = False
    """In Panel de Pon: whether it is unsolvable only as far as every move is made at rest."""

    @property
    def stopped(self) -> bool:
        """Whether a limit ended the search."""
        return self.status == "stopped"


@dataclass(frozen=True)
class Hint:
    """The next move of the first shortest solution, or of the best that a stopped search found, and its length."""

    status: Status
    move: Move | None
    length: int | None
    landing_differs_at: int | None = None
    """As in Solution."""
    assumes_rest: bool = False
    """As in Solution."""


@dataclass(frozen=True)
class Analysis:
    """A board's shortest solutions. A number is None where there is no solution, or a limit left it open.

    In a notebook it draws its board, with an arrow for each of `first_moves`.
    """

    shortest: Solution
    solutions: int | None
    distinct: int | None
    """How many of the solutions differ by more than their order."""
    difficulty: int | None
    first_moves: tuple[Move, ...]
    """The moves after which the board can still be solved."""
    undecided_moves: tuple[Move, ...]
    listed: tuple[tuple[Move, ...], ...]
    """The shortest solutions, if they were asked for."""
    stopped: bool
    board: Board = field(repr=False)

    def to_array(self) -> list[list[list[float]]]:
        """For each cell of `board.to_array()`, the moves right, left and up: 1 if it solves, NaN if undecided, or 0."""
        values = {**dict.fromkeys(self.undecided_moves, math.nan), **dict.fromkeys(self.first_moves, 1.0)}
        return [[[values.get(move, 0.0) for move in cell] for cell in row] for row in _all_moves(self.board)]

    @staticmethod
    def from_array(board: Board | str, array: Any) -> Analysis:
        """The first moves that `to_array` gave. The array has nothing else, so the rest is left open."""
        board = _board(board)
        rows = _all_moves(board)
        moves = [move for row in rows for cell in row for move in cell]
        values = dict(zip(moves, _values.floats(array, (len(rows), len(rows[0]), len(_DIRECTIONS)))))
        solving = tuple(move for move in board.legal_moves if values[move] == 1)
        undecided = tuple(move for move in board.legal_moves if math.isnan(values[move]))
        if sum(value != 0 for value in values.values()) != len(solving) + len(undecided):
            raise InputError("a legal move must have 0, 1 or NaN, and any other 0")
        return Analysis(Solution("stopped", none_within=0), None, None, None, solving, undecided, (), True, board)

    def __array__(self, dtype: object = None, copy: bool | None = None) -> Any:
        return _values.to_numpy(self.to_array(), dtype, copy)

    def _repr_svg_(self) -> str:
        length = None if self.shortest.moves is None else len(self.shortest.moves)
        return self.board._draw(self.first_moves, self.undecided_moves, (length, self.solutions, self.difficulty))


@dataclass(frozen=True)
class Verdict:
    """How a board stands after some moves."""

    status: Literal["solved", "solvable", "lost", "stopped"]
    lost_after: int | None = None
    """The number of the move that lost it. Move 0 is the start."""


class Step(NamedTuple):
    """One event of a move, and the columns that it leaves, with 0 for a gap."""

    event: Literal["drag", "fall", "clear"]
    columns: tuple[tuple[int, ...], ...]


class RatedBoard(NamedTuple):
    """A level of a pack."""

    board: Board
    difficulty: int


def _board(board: Board | str) -> Board:
    return board if isinstance(board, Board) else Board(board)


def _all_moves(board: Board) -> list[list[list[Move]]]:
    """For each cell of the board's array, a move in each direction, legal or not."""
    rows = board.to_array()
    heights = reversed(range(len(rows)))
    return [[[Move(x, y, direction) for direction in _DIRECTIONS] for x in range(len(rows[0]))] for y in heights]


def _moves(moves: list[dict[str, Any]]) -> tuple[Move, ...]:
    return tuple(Move(**move) for move in moves)


def _caveats(reply: dict[str, Any]) -> tuple[int | None, bool]:
    return reply.get("landing_differs_at"), reply.get("assumes_rest", False)


def _solution(reply: dict[str, Any]) -> Solution:
    moves = _moves(reply["moves"]) if "moves" in reply else None
    best = _moves(reply["best"]) if "best" in reply else None
    reason = Reason(**reply["reason"]) if "reason" in reply else None
    impossible = reply.get("impossible", False)
    return Solution(reply["status"], moves, impossible, reason, reply.get("none_within"), best, *_caveats(reply))


def _request(options: dict[str, Any], **request: object) -> str:
    """A request in JSON, with the keys of `Reading` moved into it out of `options`."""
    overrides = {key: options.pop(key) for key in Reading.__annotations__ if key in options}
    return _values.to_json({**request, **overrides})


def _ask(
    verb: str, boards: Iterable[Board | str], options: Options, journal: StrPath | None = None, **request: object
) -> list[Any]:
    """The reply of a query about each board."""
    limits: dict[str, Any] = dict(options)
    text = _request(limits, **request)
    replies = _native.mayan_ask(verb, text, list(map(_board, boards)), _native.Limits(**limits), journal)
    return [json.loads(reply) for reply in replies]


def read(
    source: _reading.Source,
    *,
    rules: Rules | None = None,
    settle: bool = False,
    bottom_up: bool = False,
    format: Literal["judge", "picture"] | None = None,
) -> Iterator[Board]:
    """The boards of a text, of its bytes, or of the file at a `pathlib.Path`. An error comes after those before it."""
    return _reading.up_to_error(*_native.mayan_read(*_reading.contents(source), rules, (settle, bottom_up), format))


def solve(
    board: Board | str, *, goal: Goal = "first", journal: StrPath | None = None, **options: Unpack[Options]
) -> Solution:
    """The first solution as the board's rules define it, the first of the shortest, or any, quickly.

    With a `journal` file, a later call goes on from what this one proves.
    """
    return _solution(_ask("solve", [board], options, journal, goal=goal)[0])


def solve_all(boards: Iterable[Board | str], *, goal: Goal = "first", **options: Unpack[Options]) -> list[Solution]:
    """What `solve` gives for each board. The boards share the threads."""
    return [_solution(reply) for reply in _ask("solve", _reading.several(boards), options, goal=goal)]


def hint(board: Board | str, **options: Unpack[Options]) -> Hint:
    """Only the next move."""
    reply = _ask("hint", [board], options)[0]
    start = _moves(reply.get("moves", reply.get("best", [])))
    length = reply.get("shortest", reply.get("best_length"))
    return Hint(reply["status"], start[0] if start else None, length, *_caveats(reply))


def analyze(
    board: Board | str, *, listing: bool = False, journal: StrPath | None = None, **options: Unpack[Options]
) -> Analysis:
    """Count the shortest solutions, find the good first moves, and rate the difficulty. `listing` lists them too.

    With a `journal` file, a later call goes on from what this one proves.
    """
    board = _board(board)
    reply = _ask("analyze", [board], options, journal, within_count=True, list=sys.maxsize if listing else 0)[0]
    return Analysis(
        shortest=_solution(reply["shortest"]),
        solutions=None if reply["solutions"] is None else int(reply["solutions"]),
        distinct=reply["distinct"],
        difficulty=reply["difficulty"],
        first_moves=_moves(reply["first_moves"]),
        undecided_moves=_moves(reply["undecided_moves"]),
        listed=tuple(map(_moves, reply["listed"])),
        stopped=reply["stopped"],
        board=board,
    )


def replay(board: Board | str, moves: Iterable[tuple[int, int, Direction]], **options: Unpack[Options]) -> Verdict:
    """Judge your own moves, and find the first after which the board is lost."""
    line = [Move(_values.integer(x), _values.integer(y), direction) for x, y, direction in moves]
    if any(move.x < 0 or move.y < 0 for move in line):
        raise IllegalMoveError("x and y count from 0")
    return Verdict(**_ask("replay", [board], options, moves=[move._asdict() for move in line])[0])


def trace(board: Board | str, move: tuple[int, int, Direction]) -> list[Step]:
    """What happens in one move."""
    steps = json.loads(_board(board)._trace(move))["steps"]
    return [Step(step["event"], tuple(map(tuple, step["columns"]))) for step in steps]


def generate(
    moves: int,
    *,
    count: int = 1,
    rules: Rules = "mayan",
    blocks: int | None = None,
    colours: int | None = None,
    width: int | None = None,
    inert: int = 0,
    unique: bool = False,
    seed: int | None = None,
    **limits: Unpack[Limits],
) -> list[Board]:
    """Boards whose shortest solution has so many `moves`. A seed gives the same ones as it does on the command line."""
    shape = {"rules": rules, "blocks": blocks, "colours": colours, "width": width, "inert": inert}
    request = _values.to_json({"moves": moves, "unique": unique, "seed": seed_or_random(seed), **shape})
    levels = _native.mayan_make("generate", request, count, _native.Limits(**limits))
    return [Board.from_columns(**json.loads(level)) for level in levels]


def pack(
    least: int,
    most: int,
    *,
    count: int,
    rules: Rules = "mayan",
    blocks: int | None = None,
    colours: int | None = None,
    width: int | None = None,
    inert: int = 0,
    seed: int | None = None,
    **limits: Unpack[Limits],
) -> list[RatedBoard]:
    """Named boards of `least` to `most` moves, from easy to hard, each with one solution up to order.

    The limits are for each level. If a level cannot be made, the `PackError` has the `levels` that were.
    """
    shape = {"rules": rules, "blocks": blocks, "colours": colours, "width": width, "inert": inert}
    request = _values.to_json({"least": least, "most": most, "count": count, "seed": seed_or_random(seed), **shape})
    reply, shortfall = _native.mayan_pack(request, _native.Limits(**limits))
    entries = json.loads(reply)
    ratings = [entry.pop("difficulty") for entry in entries]
    levels = [RatedBoard(Board.from_columns(**entry), rating) for entry, rating in zip(entries, ratings)]
    if shortfall is not None:
        raise PackError(shortfall, levels)
    return levels
