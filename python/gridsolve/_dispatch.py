"""Keeps a Dask cluster's threads busy with the most urgent jobs of some solves."""

from __future__ import annotations

import time
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from queue import Empty, SimpleQueue
from typing import Any, Union

from distributed import Client, Future

from . import _native
from ._limits import Progress

Problem = Union[_native.StakeBoard, tuple[_native.MayanBoard, str]]

SLICE = 1.0
"""A job that runs for this many seconds is split."""
HUNGRY_SLICE = 0.2
"""The same while there are fewer jobs than threads."""
MAYAN_BUNDLE = 8
"""The most jobs in one task. Many of Mayan's take less time than Dask takes to hand one over."""
_COUNT_THREADS_EVERY = 2.0


@dataclass(eq=False)
class Solve:
    """One board's plan, and its open jobs from the most urgent."""

    number: int
    problem: Problem
    driver: _native.Driver
    jobs: list[str] = field(default_factory=list)
    has_news: bool = True


@dataclass(frozen=True)
class Task:
    """Jobs that one thread takes in turn."""

    solve: Solve
    jobs: list[str]
    seconds: float


def next_tasks(solves: list[Solve], running: list[Task], threads: int) -> list[Task]:
    """Tasks for the idle threads. The solves that have the fewest threads come first."""

    def tasks_of(solve: Solve) -> list[Task | None]:
        own = [task for task in running if task.solve is solve]
        taken = {job for task in own for job in task.jobs}
        free = [job for job in solve.jobs if job not in taken]
        size = min(MAYAN_BUNDLE, 1 + len(free) // (2 * threads)) if isinstance(solve.problem, tuple) else 1
        seconds = SLICE if len(solves) - 1 + len(solve.jobs) >= threads else HUNGRY_SLICE
        starts = range(0, min(len(free), threads * size), size)
        return [*(None for _ in own), *(Task(solve, free[start : start + size], seconds) for start in starts)]

    in_turn = [task for turn in zip_longest(*map(tasks_of, solves)) for task in turn if task is not None]
    return in_turn[: max(0, threads - len(running))]


def run(
    client: Client, waiting: Iterator[Solve], memory: int, report: Callable[[Progress], object]
) -> Generator[tuple[int, str], None, None]:
    """Each solve's number and answer, as they end. It starts about as many at once as the cluster has threads."""
    solves: list[Solve] = []
    running: dict[Future[Any], Task] = {}
    ended: SimpleQueue[Future[Any]] = SimpleQueue()
    start, counted, threads = time.monotonic(), float("-inf"), 1
    try:
        while True:
            if time.monotonic() - counted > _COUNT_THREADS_EVERY:
                counted, threads = time.monotonic(), max(1, sum(client.nthreads().values()))
            if len(solves) < threads and (solve := next(waiting, None)):
                solves.append(solve)
            elif not solves:
                return
            else:
                for task in next_tasks(solves, list(running.values()), threads):
                    details = task.solve.problem, task.jobs, task.solve.driver.news(), task.seconds, memory
                    future = client.submit(_work, *details, pure=False)
                    running[future] = task
                    future.add_done_callback(ended.put)
                report(solves[0].driver.progress()._replace(seconds=time.monotonic() - start))
                _collect(ended, running)
            for solve in [solve for solve in solves if solve.has_news]:
                answer, solve.jobs = solve.driver.step()
                solve.has_news = False
                _cancel_needless(running, solve)
                if answer is not None:
                    solve.driver.close()
                    solves.remove(solve)
                    yield solve.number, answer
    finally:
        for solve in solves:
            solve.driver.close()
        if client.status == "running":
            client.cancel(list(running))


def _work(problem: Problem, jobs: list[str], news: str, seconds: float, memory: int) -> str:
    return _native.work(problem, jobs, news, seconds, memory)


def _collect(ended: SimpleQueue[Future[Any]], running: dict[Future[Any], Task]) -> None:
    """Wait for a task or more, and hand their reports to the plans."""
    try:
        futures = [ended.get(timeout=_COUNT_THREADS_EVERY), *(ended.get() for _ in range(ended.qsize()))]
    except Empty:
        return
    for future in futures:
        if task := running.pop(future, None):
            task.solve.driver.hear(future.result())
            task.solve.has_news = True


def _cancel_needless(running: dict[Future[Any], Task], solve: Solve) -> None:
    """Dask drops a task that has not started. One that has runs out its slice, and is not heard."""
    needed = set(solve.jobs)
    for future, task in list(running.items()):
        if task.solve is solve and needed.isdisjoint(task.jobs):
            future.cancel()
            del running[future]
