"""The workers of a Dask cluster."""

from __future__ import annotations

import pkgutil
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from dask.utils import format_bytes
from distributed import Client, Worker, get_worker

from . import _native
from ._errors import Error
from ._workers import DEFAULT_MEMORY, Future, Thread, new_session

MEMORY_SHARE = 0.6
"""How much of its memory limit a worker may fill. Dask spills to disk from there on, and pauses the worker at 0.8."""
PROCESS_BYTES = 100 << 20
"""What a worker's process takes before it has any task."""
THREAD_BYTES = 16 << 20
"""What a search takes beside its tables and pieces."""
LEAST_MEMORY = 8 << 20
"""A memory limit that leaves a thread less than this is refused."""


class OnDask:
    """The workers of the caller's cluster. Each is checked when it is first seen."""

    def __init__(self, client: Client, memory: int | None) -> None:
        self._client = client
        self._session = new_session()
        self._memory = memory
        self._threads: dict[str, list[Thread]] = {}
        """The threads of each worker that has been checked, by its address."""

    def threads(self) -> list[Thread]:
        addresses = sorted(self._client.nthreads())
        if new := [address for address in addresses if address not in self._threads]:
            # Only the standard library is asked for the version, since another gridsolve may lack this module.
            for address, version in self._ask(new, pkgutil.resolve_name, "gridsolve:__version__").items():
                _check_version(address, version, _native.VERSION)
            for address, threads in self._ask(new, _threads_of, self._memory).items():
                if isinstance(threads, Exception):
                    raise threads
                self._threads[address] = threads
        return [thread for address in addresses for thread in self._threads.get(address, [])]

    def _ask(self, addresses: list[str], function: Callable[..., object], argument: object) -> dict[str, Any]:
        """Each worker's result or exception. A worker that cannot be reached is left out."""
        replies = self._client.run(function, argument, workers=addresses, on_error="return")
        return {address: reply for address, reply in replies.items() if not isinstance(reply, OSError)}

    def run(self, worker: str, function: Callable[..., object], calls: Sequence[tuple[Any, ...]]) -> list[Future]:
        return list(self._client.map(function, *zip(*calls), pure=False, workers=[worker], allow_other_workers=True))

    def search(
        self, worker: str, solve: int, function: Callable[..., object], calls: Sequence[tuple[Any, ...]]
    ) -> list[Future]:
        return self.run(worker, partial(_search, function, _native.VERSION, self._session, solve, self._memory), calls)

    def results(self, futures: Sequence[Future]) -> list[str]:
        return list(self._client.gather(list(futures), direct=False))

    def cancel(self, futures: Iterable[Future]) -> None:
        if self._client.status == "running" and (cancelled := list(futures)):
            self._client.cancel(cancelled)

    def close(self) -> None:
        if self._client.status == "running":
            self._client.run(_release, self._session, on_error="ignore")


def _check_version(address: str, version: object, expected: str) -> None:
    if version != expected:
        found = f"gridsolve {version}" if isinstance(version, str) else f"no gridsolve that works ({version})"
        raise Error(f"the worker {address} has {found}; install version {expected} on every machine")


def _threads_of(memory: int | None, dask_worker: Worker) -> list[Thread]:
    """A worker's threads, each with its share of the memory limit, or with `memory` if that is less."""
    count = dask_worker.state.nthreads
    if limit := dask_worker.memory_manager.memory_limit:
        share = (int(MEMORY_SHARE * limit) - PROCESS_BYTES) // count - THREAD_BYTES
        if share < LEAST_MEMORY:
            raise Error(
                f"the worker {dask_worker.address} has a memory limit of {format_bytes(limit)}, which is too little "
                f"for {count} thread(s); raise its --memory-limit"
            )
        memory = min(memory or share, share)
    return [Thread(dask_worker.address, slot, memory or DEFAULT_MEMORY) for slot in range(count)]


def _search(
    function: Callable[..., object],
    version: str,
    session: int,
    solve: int,
    memory: int | None,
    slot: int,
    *arguments: object,
) -> object:
    """Run a search within this worker's own limits, since Dask may have meant the task for another."""
    worker = get_worker()
    _check_version(worker.address, _native.VERSION, version)
    threads = _threads_of(memory, worker)
    thread = threads[slot % len(threads)]
    return function((session, solve, thread.slot, thread.memory), *arguments)


def _release(session: int) -> None:
    """The native function under a name that Dask can pickle."""
    _native.release(session)
