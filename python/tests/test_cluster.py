import logging
import os
import signal
import subprocess
import sys
import textwrap

import gridsolve
import pytest
from distributed import Client, LocalCluster
from gridsolve import _dispatch, cluster, mayan, stake

CASES = {
    "stake": (stake, stake.Board(".....\n.....\n.0...\n...1.\n.....")),
    "mayan": (mayan, mayan.Board("10\n0\n1 2 3 0\n1 3 4 4 5 3 5 0\n3 4 2 2 4 5 2 0\n1 3 5 0")),
}


@pytest.fixture(scope="module")
def client():
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    workers = LocalCluster(n_workers=2, threads_per_worker=1, silence_logs=logging.CRITICAL, **local)
    with workers, Client(workers, set_as_default=False) as client:
        yield client


@pytest.fixture(autouse=True)
def short_slices(monkeypatch):
    monkeypatch.setattr(_dispatch, "SLICE", 0.01)
    monkeypatch.setattr(_dispatch, "HUNGRY_SLICE", 0.005)


@pytest.mark.parametrize("name", CASES)
def test_the_answer_outlives_a_worker(name, client):
    (game, board), reports = CASES[name], []
    client.wait_for_workers(2)
    victim = min(client.run(os.getpid).values())

    def kill_once(progress):
        reports.append(progress)
        if len(reports) == 4:
            os.kill(victim, signal.SIGKILL)

    assert cluster.solve(board, client, progress=kill_once) == game.solve(board)
    assert len(reports) > 4 and reports[-1].nodes > reports[0].nodes


@pytest.mark.parametrize("name", CASES)
def test_the_answer_outlives_the_driver(name, client, tmp_path):
    (game, board), journal = CASES[name], tmp_path / "journal"
    driver = f"""
        import os, pathlib, distributed
        from gridsolve import _dispatch, cluster
        from gridsolve.{name} import Board
        _dispatch.SLICE = _dispatch.HUNGRY_SLICE = 0.02
        journal = pathlib.Path({str(journal)!r})
        def die(progress):
            if len(journal.read_text().splitlines()) > 4:
                os.kill(os.getpid(), 9)
        cluster.solve({board!r}, distributed.Client({client.scheduler.address!r}), journal=journal, progress=die)
    """
    assert subprocess.run([sys.executable, "-c", textwrap.dedent(driver)], check=False).returncode == -signal.SIGKILL
    before = journal.read_text()
    assert cluster.solve(board, client, journal=journal) == game.solve(board, journal=journal) == game.solve(board)
    assert journal.read_text().startswith(before)


def test_a_batch_keeps_its_order_and_a_journal_for_each_board(client, tmp_path):
    boards = [*stake.generate(6, empty=18, count=4, seed=1), CASES["stake"][1], stake.Board("...")] * 2
    assert cluster.solve_all(boards, client, journal=tmp_path) == stake.solve_all(boards)
    assert len(list(tmp_path.iterdir())) == 6
    hard = CASES["mayan"][1]
    levels = [hard.with_moves(9), hard, mayan.Board("ab...\nbaa.."), mayan.Board("aa.a.", moves=3)]
    for goal in ("first", "shortest"):
        assert cluster.solve_all(levels, client, goal=goal, journal=tmp_path) == mayan.solve_all(levels, goal=goal)


def test_a_wrong_argument_raises(client):
    for board, options in [("...", {}), (stake.Board("..."), {"goal": "shortest"}), (mayan.Board("aa.a."), {"at": 1})]:
        with pytest.raises(TypeError):
            cluster.solve(board, client, **options)
    with pytest.raises(gridsolve.JournalError, match="folder"):
        cluster.solve_all([stake.Board("...")], client, journal=__file__)
