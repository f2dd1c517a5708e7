"""A Mayan solve on many workers: carries the pieces of each breadth-first layer to their owners.

A job expands one chunk of a layer, in three rounds of tasks. Only the reports come to the driver.

1. `_forward`, on each sender for each worker: the chunk's part of the pieces for that worker's partitions.
2. `_expand`, on each owner: the report, and a piece of the next layer for each of its partitions.
3. `_report`, which takes the report out of that.
"""

from __future__ import annotations

import json
from collections.abc import Iterable
from pickle import PickleBuffer
from typing import Any, NamedTuple

from . import _native
from ._dispatch import Solve
from ._workers import Future, Lease, Thread

Problem = tuple[_native.MayanBoard, str]


class Pieces(list[bytes]):
    """Pieces that are pickled out of band, so that Dask sends them without a copy."""

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle_pieces, tuple(map(PickleBuffer, self))


def _unpickle_pieces(*buffers: Any) -> Pieces:
    return Pieces(map(bytes, buffers))


Output = tuple[str, Pieces]
"""The report of one owner, and its piece for each partition of the next layer."""


class _Layer(NamedTuple):
    owners: list[Thread]
    """The thread for each partition."""
    outputs: dict[str, list[Future]]
    """For each worker, the outputs that hold its pieces of the layer."""


class MayanSolve(Solve):
    """It keeps the layers that the driver may still ask for. If a worker is lost, Dask makes its pieces again."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._layers: dict[int, _Layer] = {}
        """The layers by their ply."""
        self._reports: list[Future] = []

    def advance(self) -> Iterable[Future]:
        if not all(report.done() for report in self._reports):
            return []
        if self._reports:
            self.driver.on_reports(self.workers.results(self._reports))
        self._reports = []
        if (job := self.step()) is not None:
            self._start(job)
        return self._reports

    def futures(self) -> Iterable[Future]:
        kept = [output for layer in self._layers.values() for made in layer.outputs.values() for output in made]
        return self._reports + kept

    def _start(self, job: str) -> None:
        fields = json.loads(job)
        ply = fields["ply"]
        layer = self._layers[ply] if ply else _Layer(self.threads[:1], {})
        partitions: dict[str, list[int]] = {}
        for partition, owner in enumerate(layer.owners):
            partitions.setdefault(owner.worker, []).append(partition)

        inboxes: dict[str, list[Future]] = {worker: [] for worker in partitions}
        for sender, made in layer.outputs.items():
            forwards = [(self.problem, job, owned, *made) for owned in partitions.values()]
            for inbox, forwarded in zip(inboxes.values(), self.workers.run(sender, _forward, forwards)):
                inbox.append(forwarded)
        outputs = {}
        for worker, owned in partitions.items():
            calls = [
                (layer.owners[partition].slot, self.problem, job, index, len(owned), *inboxes[worker])
                for index, partition in enumerate(owned)
            ]
            outputs[worker] = self.workers.search(worker, self.number, _expand, calls)
        for worker, made in outputs.items():
            self._reports += self.workers.run(worker, _report, [(output,) for output in made])

        # Dask frees the pieces of a layer once no future and no waiting task refers to them.
        last_kept = ply - 1 if fields["is_last"] else ply
        self._layers = {kept: layer for kept, layer in self._layers.items() if kept <= last_kept}
        self._layers[ply + 1] = _Layer(self.threads[: fields["partitions"]], outputs)


def _forward(problem: Problem, job: str, partitions: list[int], *outputs: Output) -> Pieces:
    """The job's chunk of each output's piece for each of `partitions`."""
    pieces = [made[partition] for _, made in outputs for partition in partitions]
    return Pieces(piece[start:end] for piece, (start, end) in zip(pieces, _native.mayan_chunk(problem, job, pieces)))


def _expand(lease: Lease, problem: Problem, job: str, index: int, count: int, *inbox: Pieces) -> Output | None:
    """Run the job for the partition at `index` among the `count` that the pieces were forwarded for."""
    output = _native.mayan_job(lease, problem, job, [piece for pieces in inbox for piece in pieces[index::count]])
    return output and (output[0], Pieces(output[1]))


def _report(output: Output | None) -> str | None:
    """There is no output once the session is released, and then no driver is left to read the report."""
    return output and output[0]
