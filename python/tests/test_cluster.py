import logging
import os
import signal
import socket
import subprocess
import sys
import textwrap

import gridsolve
import psutil
import pytest
from distributed import Client, LocalCluster
from gridsolve import _dispatch, cluster, mayan, stake

STAKE = stake.Board(".....\n.....\n.0...\n...1.\n.....")
MAYAN = mayan.Board("10\n0\n1 2 3 0\n1 3 4 4 5 3 5 0\n3 4 2 2 4 5 2 0\n1 3 5 0")
for_both_games = pytest.mark.parametrize(("game", "board"), [(stake, STAKE), (mayan, MAYAN)], ids=["stake", "mayan"])


@pytest.fixture(scope="module")
def client():
    """Two worker processes on loopback."""
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    workers = LocalCluster(n_workers=2, threads_per_worker=1, silence_logs=logging.CRITICAL, **local)
    with workers, Client(workers, set_as_default=False) as client:
        yield client


@pytest.fixture(autouse=True)
def short_time_slices(monkeypatch):
    """Makes even a quick solve split into many jobs."""
    monkeypatch.setattr(_dispatch, "TIME_SLICE", 0.01)
    monkeypatch.setattr(_dispatch, "SHORT_TIME_SLICE", 0.005)


def python_command(script):
    return [sys.executable, "-c", textwrap.dedent(script)]


def sockets_of(pid):
    """Every socket of a process and of its descendants."""
    process = psutil.Process(pid)
    return [found for member in [process, *process.children(recursive=True)] for found in member.net_connections("all")]


@for_both_games
def test_with_no_client_the_answer_is_the_same(game, board):
    assert cluster.solve(board) == game.solve(board)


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
    kill_at = 4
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
        from gridsolve import _dispatch, cluster
        from {game.__name__} import Board
        _dispatch.TIME_SLICE = _dispatch.SHORT_TIME_SLICE = 0.02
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
    with pytest.raises(gridsolve.JournalError, match="folder"):
        cluster.solve_all([stake.Board("...")], journal=__file__)
