import doctest
import os
import pickle
import signal
import subprocess
import sys
import threading
from pathlib import Path

import gridsolve
import pytest
from gridsolve import mayan, stake

DOCS = Path(__file__).parents[2] / "docs"
ENDLESS = stake.Board.empty(7)
LONG_LEVEL = ".ab.c\ndefab\ncdefa\nbcdef\nabcde\nfabcd\nefabc"


@pytest.mark.parametrize("page", ["python.md", "long-solves.md"])
def test_the_docs_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    blocks = [block.removeprefix("pycon") for block in (DOCS / page).read_text("utf-8").split("```") if ">>>" in block]
    test = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page, page, 0)
    results = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert results.failed == 0 < results.attempted


def test_stake_answers_are_the_commands(command):
    boards = stake.generate(6, empty=12, count=20, seed=1) + stake.generate(6, empty=18, count=3, seed=2)
    replies = command("stake solve", "\n\n".join(map(str, boards)))
    expected = [(tuple(reply["move"]), reply["margin"]) for reply in replies]
    assert [stake.solve(board)[:2] for board in boards] == expected
    assert [solution[:2] for solution in stake.solve_all(boards, threads=3)] == expected
    for board, (move, margin) in zip(boards[:5], expected):
        analysis = stake.analyze(board)
        assert (analysis.best.move, analysis.moves[move].margin, analysis.line[0]) == (move, margin, move)
        assert stake.at_least(board, margin).move == move and not stake.at_least(board, margin + 1)
        assert stake.choose(board).estimate == margin
    assert stake.solve_all([]) == []


def test_mayan_answers_are_the_commands(command):
    boards = mayan.generate(3, count=8, seed=1) + mayan.generate(3, rules="panel-de-pon", inert=1, seed=1)
    text = "\n\n".join(map(str, boards))
    for goal, flag in [("first", ""), ("shortest", "--shortest")]:
        replies = command(f"mayan solve {flag}", text)
        expected = [tuple(mayan.Move(**move) for move in reply["moves"]) for reply in replies]
        assert [solution.moves for solution in mayan.solve_all(boards, goal=goal)] == expected
    for board, moves in zip(boards, expected):
        analysis = mayan.analyze(board, listing=True)
        assert (analysis.listed[0], len(analysis.listed), analysis.stopped) == (moves, analysis.solutions, False)
        assert mayan.hint(board) == mayan.Hint("solved", moves[0], 3)
        assert [mayan.replay(board, moves[:count]).status for count in (1, 3)] == ["solvable", "solved"]
    assert mayan.solve("ab...\nbaa..").reason == mayan.Reason("too-few", colour=2, blocks=2)
    assert [board.moves for board, _ in mayan.pack(2, 2, count=3, seed=1)] == [2, 2, 2]


def test_a_short_pack_raises_with_the_levels_that_were_made():
    with pytest.raises(gridsolve.PackError, match="no new one of length 1") as raised:
        mayan.pack(1, 1, count=50, blocks=3, colours=1, seed=1)
    levels = raised.value.levels
    assert str(raised.value).startswith(f"made {len(levels)} of 50 levels")
    assert {sum(board.columns, ()) for board, _ in levels} == {(1, 1, 1)}
    assert pickle.loads(pickle.dumps(raised.value)).levels == levels
    with pytest.raises(gridsolve.PackError, match="stopped") as raised:
        mayan.pack(2, 12, count=11, seed=1, nodes=20_000, threads=1)
    assert 2 in [board.moves for board, _ in raised.value.levels]
    with pytest.raises(gridsolve.InputError):
        mayan.pack(2, 2, count=1, blocks=3, colours=2)


def test_a_drill_has_one_winning_move():
    drill = stake.drill(2, seed=1)
    assert stake.solve(drill.board)[:2] == (drill.move, drill.margin)
    assert {*drill.tries, drill.move} == {*drill.board.legal_moves}
    assert all(wrong.margin <= 0 for wrong in drill.tries.values())


def test_a_limit_gives_no_guess_for_an_answer():
    solution = stake.solve(ENDLESS, nodes=100)
    reach = stake.at_least(ENDLESS, 2, nodes=100)
    assert solution.stopped and solution.margin is None and solution.at_least < solution.at_most
    with pytest.raises(ValueError, match="neither"):
        bool(reach)
    assert all(value.estimate is not None for value in stake.analyze(ENDLESS, nodes=2000).moves.values())
    assert len(stake.estimate(ENDLESS, nodes=1000)) == 49
    level = mayan.solve(LONG_LEVEL, nodes=100)
    assert level.stopped and level.moves is None and level.none_within > 0


@pytest.mark.parametrize("limits", [{"threads": 0}, {"threads": 257}, {"time_limit": -1}, {"nodes": 0}, {"memory": 0}])
def test_a_limit_out_of_range_raises(limits):
    with pytest.raises(gridsolve.InputError):
        stake.solve("...", **limits)


def test_a_wrong_argument_raises():
    with pytest.raises(TypeError, match="thread"):
        mayan.solve("aa.a.", thread=1)
    for wrong in [{"goal": "hint"}, {"max_moves": 61}]:
        with pytest.raises(gridsolve.InputError):
            mayan.solve("aa.a.", **wrong)
    for game in (mayan, stake):
        with pytest.raises(TypeError, match="several"):
            game.solve_all("...")
    with pytest.raises(gridsolve.IllegalMoveError):
        mayan.replay("aa.a.", [(-1, 0, "left")])


@pytest.mark.skipif(os.name != "posix", reason="it sends itself a signal")
@pytest.mark.parametrize(
    "search",
    [
        lambda **limits: stake.solve(ENDLESS, **limits),
        lambda **limits: stake.solve_all([ENDLESS] * 5, **limits),
        lambda **limits: mayan.solve(LONG_LEVEL, **limits),
    ],
)
def test_another_thread_runs_during_a_search_and_ctrl_c_ends_it(search):
    # A shell's background job starts with the signal ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    has_begun = threading.Event()
    threading.Thread(target=lambda: has_begun.wait() and os.kill(os.getpid(), signal.SIGINT), daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        search(progress=lambda _: has_begun.set(), time_limit=30)


def test_a_journal_is_let_go_when_its_search_is_interrupted(tmp_path):
    def interrupt(progress):
        with pytest.raises(gridsolve.JournalError, match="another solve"):
            stake.solve(ENDLESS, journal=tmp_path / "j")
        raise LookupError(progress.nodes)

    with pytest.raises(LookupError):
        stake.solve(ENDLESS, journal=tmp_path / "j", progress=interrupt)
    with pytest.raises(gridsolve.JournalError) as raised:
        stake.solve("...", journal=tmp_path / "j")
    assert raised.value.line == 2


@pytest.mark.parametrize(
    ("game", "board"),
    [(stake, "0....\n.0..1\n...1.\n.....\n1...0"), (mayan, "9  0  1 2 3 0  1 3 4 4 5 3 5 0  3 4 2 2 4 5 2 0  1 3 5 0")],
)
def test_an_analysis_goes_on_from_its_journal(game, board, tmp_path):
    limits = {"threads": 1, "nodes": 20_000}
    expected = game.analyze(board)
    assert game.analyze(board, **limits) != expected
    assert game.analyze(board, journal=tmp_path / "j", threads=1) == expected
    assert game.analyze(board, journal=tmp_path / "j", **limits) == expected


def test_the_command_has_its_own_statuses():
    def run(*words):
        return subprocess.run([sys.executable, "-m", "gridsolve", *words], input=b"x", capture_output=True, check=False)

    assert run("--version").stdout.split() == [b"gridsolve", gridsolve.__version__.encode()]
    assert b"Usage: gridsolve stake solve" in run("stake", "solve", "--help").stdout
    assert [run("stake", "solve").returncode, run("stake", "check").returncode] == [2, 3]


def test_a_panel_de_pon_answer_says_what_it_leans_on() -> None:
    leaning = mayan.Board("..b.e.\n..a.e.\n..bdc.\n..bcd.\n..cab.\n..bde.\na.abe.", rules="panel-de-pon", moves=6)
    number = mayan.solve(leaning).landing_differs_at
    assert number is not None and mayan.hint(leaning).landing_differs_at == number
    assert mayan.solve("rules: panel-de-pon\nmoves: 1\na.a..a").assumes_rest
    assert not mayan.solve("rules: panel-de-pon\naa").assumes_rest
