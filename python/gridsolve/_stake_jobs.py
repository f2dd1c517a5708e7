"""A Stake solve on many workers: keeps each thread busy with the most urgent job that no other has."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any, NamedTuple

from . import _native
from ._dispatch import Solve
from ._workers import Future, Lease, Thread

JOB_NODES = 1_000_000
"""A job that has taken this many nodes is split. It counts nodes and not time, so a busy machine splits no more jobs."""
SHORT_JOB_NODES = 200_000
"""The same while there are fewer jobs than threads, so that the idle threads soon get work."""


class _Task(NamedTuple):
    job: str
    future: Future


class StakeSolve(Solve):
    """A task is never cancelled while the solve lasts: its thread would not be free any sooner."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._running: dict[Thread, _Task] = {}

    def advance(self) -> Iterable[Future]:
        ended = [thread for thread, task in self._running.items() if task.future.done()]
        if ended:
            self.driver.on_reports(self.workers.results([self._running.pop(thread).future for thread in ended]))
        idle = [thread for thread in self.threads if thread not in self._running]
        if not idle or (text := self.step()) is None:
            return []
        work = json.loads(text)
        nodes = JOB_NODES if len(work["jobs"]) >= len(self.threads) else SHORT_JOB_NODES
        taken = {task.job for task in self._running.values()}
        started = []
        for thread, job in zip(idle, (job for job in work["jobs"] if job not in taken)):
            call = (thread.slot, self.problem, job, work["claims"], nodes)
            [future] = self.workers.search(thread.worker, self.number, _run_job, [call])
            self._running[thread] = _Task(job, future)
            started.append(future)
        return started

    def futures(self) -> Iterable[Future]:
        return [task.future for task in self._running.values()]


def _run_job(lease: Lease, board: _native.StakeBoard, job: str, claims: str, nodes: int) -> str:
    """The native function under a name that Dask can pickle."""
    return _native.stake_job(lease, board, job, claims, nodes)
