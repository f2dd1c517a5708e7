"""Keeps the workers' threads busy with the most urgent jobs of some solves."""

from __future__ import annotations

import time
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field
from itertools import zip_longest
from queue import Empty, SimpleQueue
from typing import Union

from . import _native
from ._limits import Progress
from ._workers import Future, Workers

Problem = Union[_native.StakeBoard, tuple[_native.MayanBoard, str]]
"""A Stake board, or a Mayan board with its question."""

TIME_SLICE = 1.0
"""A job that has run for this many seconds is split."""
SHORT_TIME_SLICE = 0.2
"""The time slice while there are fewer jobs than threads, so that the idle threads soon get work."""
MOST_MAYAN_JOBS = 8
"""The most jobs in one task. Many of Mayan's take less time than Dask takes to hand a task over."""
_POLL_SECONDS = 2.0
"""How often the threads are counted again, since workers come and go."""


@dataclass(eq=False)
class Solve:
    """One problem that is being solved."""

    problem: Problem
    driver: _native.Driver
    jobs: list[str] = field(default_factory=list)
    """The open jobs, the most urgent first."""
    needs_step: bool = True
    """Whether `jobs` is out of date."""


@dataclass(frozen=True)
class Task:
    """Jobs that one thread runs in order, each for at most `seconds`."""

    solve: Solve
    jobs: list[str]
    seconds: float


def next_tasks(solves: list[Solve], running: list[Task], threads: int) -> list[Task]:
    """Tasks for the idle threads. The solves that have the fewest threads come first."""

    def queue_of(solve: Solve) -> list[Task | None]:
        """The solve's new tasks, behind a `None` for each task that it is running."""
        own = [task for task in running if task.solve is solve]
        taken = {job for task in own for job in task.jobs}
        free = [job for job in solve.jobs if job not in taken]
        # Jobs are bundled only as far as every thread can still get two tasks.
        is_mayan = isinstance(solve.problem, tuple)
        size = min(MOST_MAYAN_JOBS, 1 + len(free) // (2 * threads)) if is_mayan else 1
        other_solves = len(solves) - 1
        seconds = TIME_SLICE if other_solves + len(solve.jobs) >= threads else SHORT_TIME_SLICE
        starts = range(0, len(free), size)[:threads]
        tasks = [Task(solve, free[start : start + size], seconds) for start in starts]
        return [*(None for _ in own), *tasks]

    round_robin = [task for rank in zip_longest(*map(queue_of, solves)) for task in rank if task is not None]
    idle_threads = max(0, threads - len(running))
    return round_robin[:idle_threads]


def run(
    workers: Workers, waiting: Iterator[Solve], memory: int, on_progress: Callable[[Progress], object]
) -> Generator[tuple[Problem, str], None, None]:
    """Each problem with its answer in JSON, as the solves end. About as many run at once as there are threads."""
    solves: list[Solve] = []
    running: dict[Future, Task] = {}
    done: SimpleQueue[Future] = SimpleQueue()
    start = time.monotonic()
    threads = workers.count_threads()
    counted_at = start
    try:
        while True:
            if time.monotonic() - counted_at > _POLL_SECONDS:
                threads = workers.count_threads()
                counted_at = time.monotonic()
            if len(solves) < threads and (solve := next(waiting, None)):
                solves.append(solve)
            elif not solves:
                return
            else:
                for task in next_tasks(solves, list(running.values()), threads):
                    claims = task.solve.driver.recent_claims()
                    future = workers.submit(_run_task, task.solve.problem, task.jobs, claims, task.seconds, memory)
                    running[future] = task
                    future.add_done_callback(done.put)
                on_progress(solves[0].driver.progress()._replace(seconds=time.monotonic() - start))
                _collect_reports(done, running)
            for solve in [solve for solve in solves if solve.needs_step]:
                answer, solve.jobs = solve.driver.step()
                solve.needs_step = False
                _cancel_needless(workers, running, solve)
                if answer is not None:
                    solve.driver.close()
                    solves.remove(solve)
                    yield solve.problem, answer
    finally:
        for solve in solves:
            solve.driver.close()
        for future in running:
            workers.cancel(future)


def _run_task(problem: Problem, jobs: list[str], claims: str, seconds: float, memory: int) -> str:
    """The native function under a name that Dask can pickle."""
    return _native.run_task(problem, jobs, claims, seconds, memory)


def _collect_reports(done: SimpleQueue[Future], running: dict[Future, Task]) -> None:
    """Wait for a task to end, and hand the reports of all that have ended to their drivers."""
    try:
        futures = [done.get(timeout=_POLL_SECONDS)]
    except Empty:
        return
    futures += [done.get() for _ in range(done.qsize())]
    for future in futures:
        if task := running.pop(future, None):
            task.solve.driver.on_report(future.result())
            task.solve.needs_step = True


def _cancel_needless(workers: Workers, running: dict[Future, Task], solve: Solve) -> None:
    """Cancel the tasks that have no open job. One that has started runs out its time slice, and its report is lost."""
    needed = set(solve.jobs)
    for future, task in list(running.items()):
        if task.solve is solve and needed.isdisjoint(task.jobs):
            workers.cancel(future)
            del running[future]
