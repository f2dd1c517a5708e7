"""Where the tasks of `gridsolve.cluster` run: on a Dask cluster, or on threads of this process."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Any, Protocol

from . import _native

if TYPE_CHECKING:
    from distributed import Client


class Future(Protocol):
    """What Dask's futures and the standard library's have in common."""

    def add_done_callback(self, callback: Callable[[Any], object], /) -> None: ...
    def cancel(self) -> object: ...
    def result(self) -> str: ...


@dataclass(frozen=True)
class Workers:
    """Threads that run tasks."""

    submit: Callable[..., Future]
    """Starts a function with its arguments."""
    cancel: Callable[[Future], object]
    """Cancels a task, even if the workers have gone."""
    count_threads: Callable[[], int]
    """The number of threads at present, and at least 1."""


@contextmanager
def on_dask(client: Client) -> Iterator[Workers]:
    """The workers of the caller's cluster."""
    yield Workers(
        submit=partial(client.submit, pure=False),
        cancel=lambda future: client.status == "running" and future.cancel(),
        count_threads=lambda: max(1, sum(client.nthreads().values())),
    )
    client.run(_release, on_error="ignore")


@contextmanager
def in_process() -> Iterator[Workers]:
    """A thread for each core. Searches release the interpreter's lock, so they need no processes of their own.

    Dask's `LocalCluster` is no use here: whatever its transport, the scheduler and each worker listen for HTTP.
    """
    threads = os.cpu_count() or 1
    try:
        with ThreadPoolExecutor(threads, thread_name_prefix="gridsolve") as pool:
            yield Workers(submit=pool.submit, cancel=lambda future: future.cancel(), count_threads=lambda: threads)
    finally:
        _native.release()


def _release() -> None:
    """The native function under a name that Dask can pickle."""
    _native.release()
