import logging
import os
import signal
import socket
import subprocess
import sys
import textwrap
from pathlib import Path

import gridsolve
import psutil
import pytest
from distributed import Client, LocalCluster
from gridsolve import _dask, _native, _stake_jobs, _workers, cluster, mayan, stake

STAKE = stake.Board(".....\n.....\n.0...\n...1.\n.....")
MAYAN = mayan.Board("10\n0\n1 2 3 0\n1 3 4 4 5 3 5 0\n3 4 2 2 4 5 2 0\n1 3 5 0")
ENDLESS = [stake.Board.empty(7), mayan.Board(".ab.c\ndefab\ncdefa\nbcdef\nabcde\nfabcd\nefabc")]
OLD_JOURNALS = Path(__file__).parents[2] / "crates/gridsolve-cli/tests/cli/journals"
for_both_games = pytest.mark.parametrize(("game", "board"), [(stake, STAKE), (mayan, MAYAN)], ids=["stake", "mayan"])


@pytest.fixture(scope="module")
def client():
    """Two worker processes on loopback."""
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    workers = LocalCluster(
        n_workers=2, threads_per_worker=1, memory_limit="1GiB", silence_logs=logging.CRITICAL, **local
    )
    with workers, Client(workers, set_as_default=False) as client:
        yield client


@pytest.fixture(autouse=True)
def short_jobs(monkeypatch):
    """Makes even a quick Stake solve split into many jobs."""
    monkeypatch.setattr(_stake_jobs, "JOB_NODES", 10_000)
    monkeypatch.setattr(_stake_jobs, "SHORT_JOB_NODES", 5000)


def python_command(script):
    return [sys.executable, "-c", textwrap.dedent(script)]


def sockets_of(pid):
    """Every socket of a process and of its descendants."""
    process = psutil.Process(pid)
    return [found for member in [process, *process.children(recursive=True)] for found in member.net_connections("all")]


@for_both_games
def test_with_no_client_the_answer_is_the_same(game, board):
    assert cluster.solve(board) == game.solve(board)


def test_a_panel_de_pon_answer_keeps_its_caveat():
    leaning = mayan.Board("..b.e.\n..a.e.\n..bdc.\n..bcd.\n..cab.\n..bde.\na.abe.", rules="panel-de-pon", moves=6)
    unsolvable = mayan.Board("a.a..a", rules="panel-de-pon", moves=1)
    solutions = cluster.solve_all([leaning, unsolvable])
    assert solutions == mayan.solve_all([leaning, unsolvable])
    assert solutions[0].landing_differs_at and solutions[1].assumes_rest


def test_with_no_client_all_cores_work_with_no_socket_until_ctrl_c():
    endless_solve = """
        import os, signal, sys, threading
        from gridsolve import cluster, stake
        signal.signal(signal.SIGINT, signal.default_int_handler)
        def count_workers():
            return sum(thread.name.startswith("gridsolve") for thread in threading.enumerate())
        def announce(progress):
            if count_workers() == os.cpu_count():
                print("all cores", flush=True)
        try:
            cluster.solve(stake.Board.empty(7), memory=1 << 20, progress=announce)
        except KeyboardInterrupt:
            sys.exit(f"interrupted with {count_workers()} workers left")
    """
    with socket.create_server(("127.0.0.1", 0)) as own:
        assert own.getsockname() in [found.laddr for found in sockets_of(os.getpid())], "the listing sees a listener"
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(python_command(endless_solve), text=True, **pipes) as solve:
        try:
            assert solve.stdout.readline() == "all cores\n"
            assert sockets_of(solve.pid) == []
            solve.send_signal(signal.SIGINT)
            assert solve.communicate()[1] == "interrupted with 0 workers left\n"
        finally:
            solve.kill()


@for_both_games
def test_the_answer_outlives_a_worker(game, board, client):
    client.wait_for_workers(2)
    victim = min(client.run(os.getpid).values())
    # By then Mayan has layers on both workers.
    kill_at = 9 if game is mayan else 4
    reports = []

    def kill_once(progress):
        reports.append(progress)
        if len(reports) == kill_at:
            os.kill(victim, signal.SIGKILL)

    assert cluster.solve(board, client, progress=kill_once) == game.solve(board)
    assert len(reports) > kill_at
    assert reports[-1].nodes > reports[0].nodes


@for_both_games
def test_the_answer_outlives_the_driver(game, board, client, tmp_path):
    journal = tmp_path / "journal"
    driver = f"""
        import os, pathlib, signal, distributed
        from gridsolve import _stake_jobs, cluster
        from {game.__name__} import Board
        _stake_jobs.JOB_NODES = _stake_jobs.SHORT_JOB_NODES = 20_000
        journal = pathlib.Path({str(journal)!r})
        def die(progress):
            if len(journal.read_text().splitlines()) > 4:
                os.kill(os.getpid(), signal.SIGKILL)
        cluster.solve({board!r}, distributed.Client({client.scheduler.address!r}), journal=journal, progress=die)
    """
    assert subprocess.run(python_command(driver), check=False).returncode == -signal.SIGKILL
    before = journal.read_text()
    assert cluster.solve(board, client, journal=journal) == game.solve(board, journal=journal) == game.solve(board)
    assert journal.read_text().startswith(before)


@pytest.mark.parametrize(("game", "board"), [(stake, stake.Board(".....\n.0...\n...1.\n.....\n.....")), (mayan, MAYAN)])
def test_a_journal_of_format_1_spares_the_workers_their_work(game, board, tmp_path):
    options = {"goal": "shortest"} if game is mayan else {}
    journal = tmp_path / "journal"
    journal.write_bytes((OLD_JOURNALS / f"{game.__name__.split('.')[1]}-1.journal").read_bytes())
    fresh, resumed = [], []
    expected = cluster.solve(board, progress=fresh.append, **options)
    assert cluster.solve(board, journal=journal, progress=resumed.append, **options) == expected
    assert resumed[-1].nodes < fresh[-1].nodes / 2


def test_workers_with_several_threads_each_own_several_partitions(monkeypatch):
    threads = [_workers.Thread(worker, slot, 1 << 22) for slot, worker in enumerate("abacb")]
    monkeypatch.setattr(_workers.InProcess, "threads", lambda self: threads)
    assert cluster.solve(MAYAN, memory=1 << 22) == mayan.solve(MAYAN)


@pytest.mark.parametrize("board", ENDLESS, ids=["stake", "mayan"])
def test_a_time_limit_gives_what_is_proved(board, client):
    solution = cluster.solve(board, client, time_limit=0.3)
    assert solution.stopped
    assert solution.at_least <= 1 <= solution.at_most if board is ENDLESS[0] else solution.none_within > 0


def test_ctrl_c_frees_the_workers_tables(client, monkeypatch):
    def interrupt(progress):
        if progress.nodes:
            raise KeyboardInterrupt

    def is_released():
        """Whether a job of that session ends with no output."""
        return _native.mayan_job((7, 0, 0, 1 << 20), problem, job, []) is None

    problem = (ENDLESS[1], "{}")
    job = _native.Driver(problem, None, None).step(1, 1 << 20)[1]
    monkeypatch.setattr(_dask, "new_session", lambda: 7)
    assert not any(client.run(is_released).values())
    with pytest.raises(KeyboardInterrupt):
        cluster.solve(ENDLESS[1], client, progress=interrupt)
    assert all(client.run(is_released).values())


def test_a_worker_of_another_version_is_refused(client):
    def set_version(version):
        gridsolve.__version__ = version

    odd_one = min(client.nthreads())
    client.run(set_version, "0.1.0", workers=[odd_one])
    try:
        with pytest.raises(gridsolve.Error, match=f"{odd_one} has gridsolve 0.1.0"):
            cluster.solve(STAKE, client)
    finally:
        client.run(set_version, gridsolve.__version__)


def test_a_threads_memory_comes_from_its_workers_limit(client, monkeypatch):
    def memory_of_threads(asked):
        return {thread.memory for thread in _dask.OnDask(client, asked).threads()}

    def set_limit(limit, dask_worker):
        dask_worker.memory_manager.memory_limit = limit

    [share] = memory_of_threads(None)
    assert 1 << 28 < share < 0.6 * (1 << 30)
    assert [memory_of_threads(asked) for asked in (1 << 40, 1 << 20)] == [{share}, {1 << 20}]
    client.run(set_limit, 200 << 20)
    try:
        with pytest.raises(gridsolve.Error, match="memory limit"):
            cluster.solve(STAKE, client)
    finally:
        client.run(set_limit, 1 << 30)


def test_a_batch_keeps_its_order_and_a_journal_for_each_board(client, tmp_path):
    distinct = [*stake.generate(6, empty=18, count=4, seed=1), STAKE, stake.Board("...")]
    assert cluster.solve_all(distinct * 2, client, journal=tmp_path) == stake.solve_all(distinct) * 2
    assert len(list(tmp_path.iterdir())) == len(distinct)
    levels = [MAYAN.with_moves(9), MAYAN, mayan.Board("ab...\nbaa.."), mayan.Board("aa.a.", moves=3)]
    for goal in ("first", "shortest"):
        assert cluster.solve_all(levels, client, goal=goal, journal=tmp_path) == mayan.solve_all(levels, goal=goal)


def test_a_batch_finds_the_journals_of_version_0_1_by_name(tmp_path):
    cluster.solve_all([stake.Board("...")], journal=tmp_path)
    cluster.solve_all([mayan.Board("aa.a.")], goal="shortest", max_moves=3, journal=tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"6e04f2c8f82db282.journal", "e46200cf08225ad3.journal"}


def test_a_wrong_argument_raises():
    for board, options in [("...", {}), (stake.Board("..."), {"goal": "shortest"}), (mayan.Board("aa.a."), {"at": 1})]:
        with pytest.raises(TypeError):
            cluster.solve(board, **options)
    for options in [{"time_limit": 0}, {"memory": 0}, {"memory": 1.5}]:
        with pytest.raises(gridsolve.InputError):
            cluster.solve(STAKE, **options)
    with pytest.raises(gridsolve.JournalError, match="folder"):
        cluster.solve_all([stake.Board("...")], journal=__file__)
