"""Simulates a cluster of many workers on one core. Usage: simulate.py GAME FILE SCALE WORKERS...

The real plan hands out the jobs, and each is really run, and timed, while a clock pretends that they run side by side.
Every job starts with an empty table. The slices and the time to hand a task over are divided by SCALE, so that a short
solve stands for one that is SCALE times as long.
"""

from __future__ import annotations

import sys
import time
from pathlib import Path

from gridsolve import _dispatch, _native, cluster, mayan, stake

HANDOVER_SECONDS = 0.02
MEMORY = 1 << 30


def simulate(problem: _dispatch.Problem, workers: int, scale: float) -> float:
    """The seconds on the pretended clock."""
    solve, clock = _dispatch.Solve(0, problem, _native.Driver(problem, None)), 0.0
    running: list[tuple[float, _dispatch.Task, str]] = []
    while True:
        answer, solve.jobs = solve.driver.step()
        if answer is not None:
            return clock
        for task in _dispatch.next_tasks([solve], [task for _, task, _ in running], workers):
            _native.release()
            start = time.thread_time()
            report = _native.work(problem, task.jobs, solve.driver.news(), task.seconds / scale, MEMORY)
            running.append((clock + time.thread_time() - start + HANDOVER_SECONDS / scale, task, report))
        running.sort(key=lambda entry: entry[0])
        clock, _, report = running.pop(0)
        solve.driver.hear(report)


def main() -> None:
    """Print one thread's time, and how many times as fast each cluster would be."""
    game, path, scale, *sizes = sys.argv[1:]
    start = time.process_time()
    if game == "stake":
        stake.solve(position := next(stake.read(Path(path))), threads=1)
        problem = cluster._problem(position, {})
    else:
        mayan.solve(level := next(mayan.read(Path(path))), goal="shortest", threads=1)
        problem = cluster._problem(level, {"goal": "shortest"})
    alone = time.process_time() - start
    print(f"one thread: {alone:.1f} s")
    for workers in map(int, sizes):
        print(f"{workers} workers: {alone / simulate(problem, workers, float(scale)):.1f} times as fast", flush=True)


if __name__ == "__main__":
    main()
