"""One solve, or a batch, as jobs on the workers of a Dask cluster: `pip install 'gridsolve[cluster]'`."""

from __future__ import annotations

import hashlib
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import TYPE_CHECKING, Any, Literal, TypedDict, overload

from . import _dispatch, _native, _values, _workers, mayan, stake
from ._errors import InputError, JournalError
from ._limits import Progress, StrPath
from ._mayan_layers import MayanSolve
from ._stake_jobs import StakeSolve

if TYPE_CHECKING:
    from distributed import Client
    from typing_extensions import Unpack

__all__ = ["MayanOptions", "Options", "solve", "solve_all"]


class Options(TypedDict, total=False):
    """The keyword arguments for either game."""

    journal: StrPath | None
    """A file for one board, and a folder for a batch. A later call goes on from what this one proves."""
    time_limit: float | None
    """Seconds for each board, after which its answer is stopped."""
    memory: int | None
    """The most bytes for each worker's thread. By default its share of the worker's memory limit, or else 1 GiB."""
    progress: Callable[[Progress], object] | None
    """Called as tasks end. By default a terminal is shown one line."""


class MayanOptions(Options, mayan.Reading, total=False):
    """The keyword arguments for Mayan."""

    goal: Literal["first", "shortest"]


@overload
def solve(board: stake.Board, client: Client | None = None, **options: Unpack[Options]) -> stake.Solution: ...
@overload
def solve(board: mayan.Board, client: Client | None = None, **options: Unpack[MayanOptions]) -> mayan.Solution: ...
def solve(board: stake.Board | mayan.Board, client: Client | None = None, **options: Any) -> object:
    """What the game's own `solve` gives. With no `client` it runs on this process's threads, and opens no port."""
    return _solve([board], client, is_batch=False, **options)[0]


@overload
def solve_all(
    boards: Iterable[stake.Board], client: Client | None = None, **options: Unpack[Options]
) -> list[stake.Solution]: ...
@overload
def solve_all(
    boards: Iterable[mayan.Board], client: Client | None = None, **options: Unpack[MayanOptions]
) -> list[mayan.Solution]: ...
def solve_all(boards: Iterable[stake.Board | mayan.Board], client: Client | None = None, **options: Any) -> object:
    """What `solve` gives for each board. The boards share the workers, and the last ones get them all."""
    return _solve(list(boards), client, is_batch=True, **options)


def _solve(
    boards: list[stake.Board | mayan.Board],
    client: Client | None,
    *,
    is_batch: bool,
    journal: StrPath | None = None,
    time_limit: float | None = None,
    memory: int | None = None,
    progress: Callable[[Progress], object] | None = None,
    **reading: Any,
) -> list[object]:
    memory = None if memory is None else _values.integer(memory)
    _native.Limits(time_limit=time_limit, memory=1 if memory is None else memory)  # This checks the arguments.
    problems = [_problem(board, dict(reading)) for board in boards]
    journals: dict[_dispatch.Problem, StrPath | None] = dict.fromkeys(problems, journal)
    if is_batch and journal is not None:
        try:
            os.makedirs(journal, exist_ok=True)
        except OSError as error:
            raise JournalError(f"a batch needs a folder for its journals: {error}", None) from error
        for board, problem in zip(boards, problems):
            journals[problem] = os.path.join(journal, _journal_name(board, reading))
    with ExitStack() as stack:
        workers = stack.enter_context(closing(_open_workers(client, memory)))
        on_progress = progress or stack.enter_context(_progress_line())
        # A journal is opened only when its solve starts.
        waiting = (
            (MayanSolve if isinstance(problem, tuple) else StakeSolve)(problem, workers, path, time_limit)
            for problem, path in journals.items()
        )
        solved = stack.enter_context(closing(_dispatch.run(workers, waiting, len(journals), on_progress)))
        answers = {problem: json.loads(answer) for problem, answer in solved}
    return [(mayan if isinstance(problem, tuple) else stake)._solution(answers[problem]) for problem in problems]


def _open_workers(client: Client | None, memory: int | None) -> _workers.Workers:
    if client is None:
        return _workers.InProcess(memory)
    # Dask is imported only for a caller who has it.
    from ._dask import OnDask

    return OnDask(client, memory)


def _problem(board: stake.Board | mayan.Board, reading: dict[str, Any]) -> _dispatch.Problem:
    """The board with what is asked of it. The options that it uses are taken out of `reading`."""
    problem: _dispatch.Problem
    if isinstance(board, mayan.Board):
        goal = reading.pop("goal", "first")
        if goal not in ("first", "shortest"):
            raise InputError("goal must be 'first' or 'shortest'")
        problem = board, mayan._request(reading, goal=goal)
    elif isinstance(board, stake.Board):
        problem = board
    else:
        raise TypeError(f"expected a stake.Board or a mayan.Board, found {type(board).__name__}")
    if reading:
        raise TypeError(f"unexpected keyword argument {next(iter(reading))!r}")
    return problem


def _journal_name(board: stake.Board | mayan.Board, reading: dict[str, Any]) -> str:
    """A file name that depends on the whole problem, and not on its place in the batch.

    Users' folders hold files of these names, so what is hashed must never change.
    """
    if isinstance(board, mayan.Board):
        question = {
            "ask": reading.get("goal", "first"),
            "max_moves": reading.get("max_moves"),
            "equal_swaps": reading.get("equal_swaps", True),
            "at_most": reading.get("at_most", False),
        }
        facts: object = [board.columns, board.rules, board.moves, question]
    else:
        facts = [str(board), board.to_move]
    digest = hashlib.sha256(_values.to_json(facts, sort_keys=True).encode()).hexdigest()
    return f"{digest[:16]}.journal"


@contextmanager
def _progress_line() -> Iterator[Callable[[Progress], None]]:
    """A progress function that rewrites one line of a terminal. The line is wiped at the end."""
    width = 0

    def write(text: str) -> None:
        nonlocal width
        if sys.stderr.isatty():
            print(f"\r{text:{width}}\r", end="", file=sys.stderr, flush=True)
            width = len(text)

    def show(progress: Progress) -> None:
        proved = "margin from {} to {}".format(*progress.margins) if progress.margins else ""
        proved += f"no solution in {progress.none_within} moves" if progress.none_within is not None else ""
        write(f"{progress.seconds:.0f} s, {progress.nodes:,} nodes, {proved}")

    try:
        yield show
    finally:
        write("")
