"""Where the tasks of `gridsolve.cluster` run: what any set of workers offers, and the threads of this process."""

from __future__ import annotations

import concurrent.futures
import os
import secrets
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from . import _native

DEFAULT_MEMORY = 1 << 30
"""The bytes for a thread, where neither the caller nor a memory limit says otherwise."""

Lease = tuple[int, int, int, int]
"""What a search may use of its worker: the session, the number of its solve, a slot, and so many bytes."""


class Thread(NamedTuple):
    """One thread of a worker. The worker keeps a solver for it, with its tables, in a slot."""

    worker: str
    slot: int
    memory: int


class Future(Protocol):
    """What Dask's futures and the standard library's have in common."""

    def add_done_callback(self, callback: Callable[[Any], object], /) -> None: ...
    def done(self) -> bool: ...


class Workers(Protocol):
    """The workers of one session, which is one call of `solve` or `solve_all`. A task may take futures as arguments."""

    def threads(self) -> list[Thread]:
        """The threads at present."""

    def run(self, worker: str, function: Callable[..., object], calls: Sequence[tuple[Any, ...]]) -> list[Future]:
        """Start a task for each tuple of arguments, on `worker` unless that is lost."""

    def search(
        self, worker: str, solve: int, function: Callable[..., object], calls: Sequence[tuple[Any, ...]]
    ) -> list[Future]:
        """Like `run`, but each tuple starts with a slot, in whose place the function gets a `Lease` for `solve`."""

    def results(self, futures: Sequence[Future]) -> list[str]:
        """The results of tasks that are done."""

    def cancel(self, futures: Iterable[Future]) -> None:
        """Cancel tasks, even if the workers have gone. One that has started runs on."""

    def close(self) -> None:
        """End the session's searches, and free its tables."""


def new_session() -> int:
    """A number that no other session has, whatever seed the caller has given the `random` module."""
    return secrets.randbits(64)


class InProcess:
    """A thread for each core. Searches release the interpreter's lock, so they need no processes of their own.

    Dask's `LocalCluster` is no use here: whatever its transport, the scheduler and each worker listen for HTTP.
    """

    def __init__(self, memory: int | None) -> None:
        self._session = new_session()
        self._memory = memory or DEFAULT_MEMORY
        self._count = os.cpu_count() or 1
        self._pool = concurrent.futures.ThreadPoolExecutor(self._count, thread_name_prefix="gridsolve")

    def threads(self) -> list[Thread]:
        return [Thread("", slot, self._memory) for slot in range(self._count)]

    def run(self, worker: str, function: Callable[..., object], calls: Sequence[tuple[Any, ...]]) -> list[Future]:
        return [self._pool.submit(_call_with_results, function, *arguments) for arguments in calls]

    def search(
        self, worker: str, solve: int, function: Callable[..., object], calls: Sequence[tuple[Any, ...]]
    ) -> list[Future]:
        leased = [((self._session, solve, slot, self._memory), *rest) for slot, *rest in calls]
        return self.run(worker, function, leased)

    def results(self, futures: Sequence[Any]) -> list[str]:
        return [future.result() for future in futures]

    def cancel(self, futures: Iterable[Any]) -> None:
        for future in futures:
            future.cancel()

    def close(self) -> None:
        _native.release(self._session)
        self._pool.shutdown()


def _call_with_results(function: Callable[..., object], *arguments: object) -> object:
    """Wait for the arguments that are futures. Tasks start in order, so those have all started."""
    return function(*(value.result() if isinstance(value, concurrent.futures.Future) else value for value in arguments))
