"""One solve, or a batch, on the workers of a Dask cluster. It needs `pip install 'gridsolve[cluster]'`."""

from __future__ import annotations

import hashlib
import json
import logging
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import TYPE_CHECKING, Any, Literal, TypedDict, overload

try:
    from distributed import Client, LocalCluster
except ImportError as error:
    raise ImportError("gridsolve.cluster needs Dask: pip install 'gridsolve[cluster]'") from error

from . import _dispatch, _native, mayan, stake
from ._errors import InputError, JournalError
from ._limits import Progress, StrPath

if TYPE_CHECKING:
    from typing_extensions import Unpack

__all__ = ["MayanOptions", "Options", "solve", "solve_all"]


class Options(TypedDict, total=False):
    """The keyword arguments for either game."""

    journal: StrPath | None
    """A file for one board, and a folder for a batch. A later call goes on from what this one proves."""
    memory: int
    """Bytes for the table of each worker's thread; 1 GiB by default."""
    progress: Callable[[Progress], object] | None
    """Called after each task. By default a terminal is shown one line."""


class MayanOptions(Options, mayan.Reading, total=False):
    """The keyword arguments for Mayan."""

    goal: Literal["first", "shortest"]


@overload
def solve(board: stake.Board, client: Client | None = None, **options: Unpack[Options]) -> stake.Solution: ...
@overload
def solve(board: mayan.Board, client: Client | None = None, **options: Unpack[MayanOptions]) -> mayan.Solution: ...
def solve(board: stake.Board | mayan.Board, client: Client | None = None, **options: Any) -> object:
    """What the game's own `solve` gives. With no `client` it starts a cluster on this machine's loopback."""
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
    memory: int = 1 << 30,
    progress: Callable[[Progress], object] | None = None,
    **reading: Any,
) -> list[object]:
    _native.Limits(memory=memory)
    problems = [_problem(board, dict(reading)) for board in boards]
    distinct = list(dict.fromkeys(problems))
    if is_batch and journal is not None:
        try:
            os.makedirs(journal, exist_ok=True)
        except OSError as error:
            raise JournalError(f"a batch needs a folder for its journals: {error}", None) from error
    waiting = (
        _dispatch.Solve(number, problem, _native.Driver(problem, _file_in(journal, problem) if is_batch else journal))
        for number, problem in enumerate(distinct)
    )
    with ExitStack() as stack:
        client = client or stack.enter_context(_local_client())
        report = progress or stack.enter_context(_progress_line())
        ends = stack.enter_context(closing(_dispatch.run(client, waiting, memory, report)))
        answers = {distinct[number]: json.loads(answer) for number, answer in ends}
        client.run(_release, on_error="ignore")
    return [(mayan if isinstance(problem, tuple) else stake)._solution(answers[problem]) for problem in problems]


def _problem(board: stake.Board | mayan.Board, reading: dict[str, Any]) -> _dispatch.Problem:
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


def _file_in(folder: StrPath | None, problem: _dispatch.Problem) -> str | None:
    """A name that depends on the whole problem, and not on its place in the batch."""
    if isinstance(problem, tuple):
        board, question = problem
        facts: object = [board.columns, board.rules, board.moves, json.loads(question)]
    else:
        facts = [str(problem), problem.to_move]
    digest = hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()
    return None if folder is None else os.path.join(folder, f"{digest[:16]}.journal")


def _release() -> None:
    _native.release()


@contextmanager
def _local_client() -> Iterator[Client]:
    """A worker for each core. Searches let go of the interpreter's lock, so they need no processes of their own."""
    anywhere_here = "127.0.0.1:0"
    cluster = LocalCluster(
        n_workers=os.cpu_count(),
        threads_per_worker=1,
        processes=False,
        protocol="tcp://",
        host="127.0.0.1",
        dashboard_address=anywhere_here,
        worker_dashboard_address=anywhere_here,
        scheduler_kwargs={"dashboard": False},
        memory_limit=0,
        silence_logs=logging.ERROR,
    )
    with cluster, Client(cluster, set_as_default=False) as client:
        yield client


@contextmanager
def _progress_line() -> Iterator[Callable[[Progress], None]]:
    """Rewrites one line of a terminal, and wipes it in the end."""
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
