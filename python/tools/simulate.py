"""Simulates a cluster of many workers on one core. Usage: simulate.py GAME FILE SCALE WORKERS...

The real coordinator hands out the jobs, and each is really run and timed, while a simulated clock has them run side by
side. Every task starts with an empty table. The time slices and the time to hand a task over are divided by SCALE, so
that a short solve stands for one that is SCALE times as long.
"""

from __future__ import annotations

import sys
import time
from pathlib import Path
from typing import NamedTuple

from gridsolve import _dispatch, _native, cluster, mayan, stake

HANDOVER_SECONDS = 0.02
"""What Dask takes to send a task and bring its report back."""
MEMORY = 1 << 30


class Running(NamedTuple):
    """A task whose report is ready, though on the simulated clock it comes only at `end`."""

    end: float
    task: _dispatch.Task
    report: str


def simulate(problem: _dispatch.Problem, workers: int, scale: float) -> float:
    """The seconds that the solve takes on the simulated clock."""
    solve = _dispatch.Solve(problem, _native.Driver(problem, None))
    clock = 0.0
    running: list[Running] = []
    while True:
        answer, solve.jobs = solve.driver.step()
        if answer is not None:
            return clock
        for task in _dispatch.next_tasks([solve], [entry.task for entry in running], workers):
            _native.release()
            start = time.thread_time()
            report = _native.run_task(problem, task.jobs, solve.driver.recent_claims(), task.seconds / scale, MEMORY)
            seconds = time.thread_time() - start + HANDOVER_SECONDS / scale
            running.append(Running(clock + seconds, task, report))
        first = min(running, key=lambda entry: entry.end)
        running.remove(first)
        clock = first.end
        solve.driver.on_report(first.report)


def main() -> None:
    """Print one thread's time, and how many times as fast each cluster would be."""
    game, path, scale, *sizes = sys.argv[1:]
    start = time.process_time()
    if game == "stake":
        position = next(stake.read(Path(path)))
        stake.solve(position, threads=1)
        problem = cluster._problem(position, {})
    else:
        level = next(mayan.read(Path(path)))
        mayan.solve(level, goal="shortest", threads=1)
        problem = cluster._problem(level, {"goal": "shortest"})
    alone = time.process_time() - start
    print(f"one thread: {alone:.1f} s")
    for workers in map(int, sizes):
        speedup = alone / simulate(problem, workers, float(scale))
        print(f"{workers} workers: {speedup:.1f} times as fast", flush=True)


if __name__ == "__main__":
    main()
