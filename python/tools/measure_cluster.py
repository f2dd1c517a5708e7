"""Measures `gridsolve.cluster` on this Linux machine, for docs/long-solves.md.

It solves each case on one thread, and then on clusters whose workers are processes with one thread. The bytes are all
that the network carried, so nothing else should use loopback meanwhile. `--namespaces` needs root: it gives the scheduler
and each worker a network namespace, joined by a bridge that has no route to anywhere else. The speed is by the clock, so
it needs an idle core for each worker.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Union

import psutil  # type: ignore[import-untyped]
from distributed import Client
from gridsolve import Progress, cluster, mayan, stake

Board = Union[mayan.Board, stake.Board]

CASES: dict[str, Board] = {
    # It has no solution within its moves, so every iteration is a refutation.
    "mayan-refuted": mayan.Board("13  3 5 4 2 3 2 4 0  1 3 2 3 1 2 3 0  4 5 5 0  2 1 4 0  2 1 5 3 1 0"),
    "mayan-solved": mayan.Board("20  3 5 4 2 3 2 4 0  1 3 2 3 1 2 3 0  4 5 5 0  2 1 4 0  2 1 5 3 1 0"),
    # This is a refutation too, which takes one thread about a minute.
    "mayan-long": mayan.Board("13  2 4 1 3 2 3 5 0  4 1 5 2 3 5 3 0  1 1 4 0  1 2 1 4 2 2 1 0  4 5 4 3 1 4 0"),
    "stake": stake.Board.empty(3, 9),
}
SUBNET = "10.213.0"
"""The bridge's addresses. They exist only inside the namespaces."""
HUB_VARIABLE = "GRIDSOLVE_MEASURE_HUB"
"""Names the scheduler's namespace, once this program runs inside it."""
MEGABYTE = 1e6


class Run(NamedTuple):
    """What one solve gave and took."""

    answer: object
    nodes: int
    seconds: float
    cpu_seconds: float

    def __str__(self) -> str:
        return f"{self.nodes:,} nodes, {self.seconds:.1f} s by the clock, {self.cpu_seconds:.1f} s of CPU"


def options_for(board: Board) -> dict[str, Any]:
    return {"goal": "shortest"} if isinstance(board, mayan.Board) else {}


def on_one_thread(board: Board) -> tuple[Run, float]:
    """A solve by the command, with its default memory, and that process's peak memory in bytes."""
    verb = ["mayan", "solve", "--shortest"] if isinstance(board, mayan.Board) else ["stake", "solve"]
    words = [sys.executable, "-m", "gridsolve", *verb, "--threads", "1", "--json", "--stats"]
    start = time.monotonic()
    pipes: Any = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(words, text=True, **pipes) as process:
        assert process.stdin and process.stdout and process.stderr
        process.stdin.write(str(board))
        process.stdin.close()
        reply = json.loads(process.stdout.read())
        nodes = int(process.stderr.read().split()[1].rstrip(","))
        usage = os.wait4(process.pid, 0)[2]
    answer = (mayan if isinstance(board, mayan.Board) else stake)._solution(reply)
    return Run(answer, nodes, time.monotonic() - start, usage.ru_utime + usage.ru_stime), 1024 * usage.ru_maxrss


def ip(words: str) -> None:
    subprocess.run(["ip", *words.split()], check=True)


@contextmanager
def namespace(name: str) -> Iterator[None]:
    ip(f"netns add {name}")
    try:
        ip(f"-n {name} link set lo up")
        yield
    finally:
        ip(f"netns delete {name}")


def run_inside_hub() -> int:
    """Run this program again in a new namespace, which has the bridge."""
    hub = f"gridsolve-{os.getpid()}"
    with namespace(hub):
        ip(f"-n {hub} link add hub type bridge")
        ip(f"-n {hub} address add {SUBNET}.1/24 dev hub")
        ip(f"-n {hub} link set hub up")
        return subprocess.call(
            ["ip", "netns", "exec", hub, sys.executable, *sys.argv], env={**os.environ, HUB_VARIABLE: hub}
        )


def connect_worker(stack: ExitStack, hub: str, number: int) -> tuple[list[str], str]:
    """Make a worker's namespace. Returns the words that run a program in it, and its address."""
    name = f"{hub}-{number}"
    address = f"{SUBNET}.{2 + number}"
    stack.enter_context(namespace(name))
    ip(f"link add port{number} type veth peer name uplink netns {name}")
    stack.callback(ip, f"link delete port{number}")
    ip(f"link set port{number} master hub up")
    ip(f"-n {name} address add {address}/24 dev uplink")
    ip(f"-n {name} link set uplink up")
    return ["ip", "netns", "exec", name], address


@contextmanager
def dask_cluster(count: int, memory_limit: str) -> Iterator[tuple[Client, list[psutil.Process]]]:
    """A client of a new cluster, and the processes of the scheduler and then the workers."""
    hub = os.environ.get(HUB_VARIABLE)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        common = ["--scheduler-file", str(folder / "scheduler.json"), "--no-dashboard"]

        def start(prefix: list[str], host: str, program: str, *flags: str) -> psutil.Process:
            listening = ["--host", host, "--dashboard-address", f"{host}:0"]
            words = [*prefix, sys.executable, "-m", f"distributed.cli.dask_{program}", *common, *listening, *flags]
            process = stack.enter_context(subprocess.Popen(words, cwd=folder, stderr=subprocess.DEVNULL))
            stack.callback(process.kill)
            return psutil.Process(process.pid)

        processes = [start([], f"{SUBNET}.1" if hub else "127.0.0.1", "scheduler", "--port", "0")]
        flags = ["--nthreads", "1", "--no-nanny", "--memory-limit", memory_limit, "--local-directory", str(folder)]
        for number in range(count):
            prefix, host = connect_worker(stack, hub, number) if hub else ([], "127.0.0.1")
            processes.append(start(prefix, host, "worker", *flags))
        client = stack.enter_context(Client(scheduler_file=str(folder / "scheduler.json"), timeout=120))
        client.wait_for_workers(count, timeout=600)
        yield client, processes


def cpu_seconds(process: psutil.Process) -> float:
    times = process.cpu_times()
    return float(times.user + times.system)


def network_bytes() -> int:
    """What has crossed loopback or, in the scheduler's namespace, has come to it or gone to a worker."""
    counters = psutil.net_io_counters(pernic=True)
    ports = sum(port.bytes_sent for name, port in counters.items() if name.startswith("port"))
    return int(ports + counters["hub"].bytes_recv if HUB_VARIABLE in os.environ else counters["lo"].bytes_sent)


def peak_bytes(process: psutil.Process) -> int:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return 1024 * int(status.split("VmHWM:")[1].split()[0])


def on_cluster(board: Board, count: int, memory_limit: str) -> tuple[Run, dict[str, str]]:
    """A solve on a new cluster, and the cluster's own figures. The time to start the cluster is left out."""
    with dask_cluster(count, memory_limit) as (client, processes):
        processes.insert(0, psutil.Process())
        reports: list[Progress] = []
        cpu_before = list(map(cpu_seconds, processes))
        bytes_before = network_bytes()
        start = time.monotonic()
        answer = cluster.solve(board, client, progress=reports.append, **options_for(board))
        seconds = time.monotonic() - start
        driver, scheduler, *workers = (cpu_seconds(process) - before for process, before in zip(processes, cpu_before))
        figures = {
            "driver and scheduler": f"{driver + scheduler:.1f} s",
            "moved": f"{(network_bytes() - bytes_before) / MEGABYTE:.0f} MB",
            "busiest": f"{max(workers) / sum(workers):.1%}",
            "peak": f"{max(map(peak_bytes, processes[2:])) / MEGABYTE:.0f} MB",
        }
    return Run(answer, reports[-1].nodes, seconds, driver + scheduler + sum(workers)), figures


def measure(name: str, counts: list[int], memory_limit: str) -> None:
    board = CASES[name]
    alone, peak = on_one_thread(board)
    print(f"{name}, one thread: {alone}, peak {peak / MEGABYTE:.0f} MB", flush=True)
    for count in counts:
        run, figures = on_cluster(board, count, memory_limit)
        if run.answer != alone.answer:
            sys.exit(f"the cluster answered {run.answer}, and one thread {alone.answer}")
        figures["nodes"] = f"{run.nodes / alone.nodes:.2f} times"
        figures["CPU"] = f"{run.cpu_seconds / alone.cpu_seconds:.2f} times"
        figures["speed"] = f"{alone.seconds / run.seconds:.2f} times"
        details = "".join(f", {label} {figure}" for label, figure in figures.items())
        print(f"{name}, {count} workers: {run}{details}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="+", choices=CASES)
    parser.add_argument("--workers", nargs="+", type=int, default=[2, 8, 16])
    parser.add_argument("--memory-limit", default="4GiB", help="of each worker")
    parser.add_argument("--namespaces", action="store_true")
    arguments = parser.parse_args()
    if arguments.namespaces and HUB_VARIABLE not in os.environ:
        sys.exit(run_inside_hub())
    for name in arguments.cases:
        measure(name, arguments.workers, arguments.memory_limit)


if __name__ == "__main__":
    main()
