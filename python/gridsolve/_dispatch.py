"""Shares the workers' threads among some solves, and moves each on as its tasks end."""

from __future__ import annotations

import itertools
import math
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Union

from . import _native
from ._limits import Progress, StrPath
from ._workers import Future, Thread, Workers

Problem = Union[_native.StakeBoard, tuple[_native.MayanBoard, str]]
"""A Stake board, or a Mayan board with its question."""

_POLL_SECONDS = 2.0
"""How often the threads are listed again, since workers come and go."""
_solve_numbers = itertools.count()


class Solve(ABC):
    """One problem that is being solved. It holds its journal until it is closed."""

    def __init__(self, problem: Problem, workers: Workers, journal: StrPath | None, time_limit: float | None) -> None:
        self.problem = problem
        self.number = next(_solve_numbers)
        """Tells its tables on the workers from those of every other solve."""
        self.workers = workers
        self.driver = _native.Driver(problem, journal, time_limit)
        self.deadline = time.monotonic() + (time_limit or math.inf)
        self.threads: list[Thread] = []
        """Its share of the workers' threads."""
        self.answer: str | None = None
        """The answer in JSON, once there is one."""

    @abstractmethod
    def advance(self) -> Iterable[Future]:
        """Take in the tasks that have ended, and start new ones. Returns those whose end is worth another call."""

    @abstractmethod
    def futures(self) -> Iterable[Future]:
        """Every task that is running, or whose result is kept."""

    def step(self) -> str | None:
        """The driver's work for the threads, in JSON. If there is none, `answer` is set."""
        is_answer, text = self.driver.step(len(self.threads), min(thread.memory for thread in self.threads))
        self.answer = text if is_answer else None
        return None if is_answer else text

    def close(self) -> None:
        self.driver.close()
        self.workers.cancel(self.futures())


def run(
    workers: Workers, waiting: Iterator[Solve], count: int, on_progress: Callable[[Progress], object]
) -> Generator[tuple[Problem, str], None, None]:
    """Each of `count` problems with its answer in JSON, as the solves end. As many run at once as there are threads."""
    solves: list[Solve] = []
    ended: SimpleQueue[Future] = SimpleQueue()
    start = time.monotonic()
    threads: list[Thread] = []
    listed_at = -math.inf
    try:
        while count:
            if time.monotonic() - listed_at > _POLL_SECONDS:
                threads = workers.threads()
                listed_at = time.monotonic()
            _share_out(threads, solves, waiting)
            for solve in solves:
                for future in solve.advance() if solve.threads else ():
                    future.add_done_callback(ended.put)
                if solve.answer is None and time.monotonic() >= solve.deadline:
                    solve.answer = solve.driver.stopped()
            on_progress(solves[0].driver.progress()._replace(seconds=time.monotonic() - start))

            answers = {solve: solve.answer for solve in solves if solve.answer is not None}
            for solve, answer in answers.items():
                solves.remove(solve)
                solve.close()
                count -= 1
                yield solve.problem, answer
            if not answers:
                _wait(ended, min(listed_at + _POLL_SECONDS, *(solve.deadline for solve in solves)))
    finally:
        for solve in solves:
            solve.close()


def _share_out(threads: list[Thread], solves: list[Solve], waiting: Iterator[Solve]) -> None:
    """Take lost threads from `solves`, and give each free one to a solve that has none, or else the fewest."""
    for solve in solves:
        for lost in set(solve.threads).difference(threads):
            # The other threads keep their places, which in Mayan decide the boards that they own.
            solve.threads[solve.threads.index(lost)] = solve.threads[-1]
            solve.threads.pop()
    taken = {thread for solve in solves for thread in solve.threads}
    # One solve starts even with no thread, so that its time limit runs.
    if not solves:
        solves.append(next(waiting))
    for free in [thread for thread in threads if thread not in taken]:
        if all(solve.threads for solve in solves) and (new := next(waiting, None)):
            solves.append(new)
        min(solves, key=lambda solve: len(solve.threads)).threads.append(free)


def _wait(ended: SimpleQueue[Future], until: float) -> None:
    """Wait for a task to end, and empty the queue."""
    with suppress(Empty):
        ended.get(timeout=max(0.0, until - time.monotonic()))
        while True:
            ended.get_nowait()
