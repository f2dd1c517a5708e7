import subprocess
import sys
from xml.etree import ElementTree

import gridsolve
import numpy as np
import pytest
from gridsolve import cluster, mayan, stake

POSITION = stake.Board("01.1\n00..\n.01.\n...1")
LEVEL = mayan.Board("..bab\n..aba", moves=4)
ROW = mayan.Board("aa.a.", moves=1)


class Index:
    """An integer type of no library."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


# Each takes an integer type, and uses it for one argument or several.
CALLS = [
    lambda n: stake.Board("0..", to_move=n(1)),
    lambda n: stake.Board.empty(n(2), n(3)).play((n(1), n(2)))[n(1), n(2)],
    lambda n: stake.Board.from_rows(["0.."], n(0)).largest_group(n(0)),
    lambda n: stake.Board.from_array([[n(0), n(1)]], n(0)),
    lambda n: list(stake.read("0..", to_move=n(0))),
    lambda n: stake.solve(POSITION, threads=n(1)),
    lambda n: stake.solve(POSITION, nodes=n(100), memory=n(100), time_limit=9),
    lambda n: stake.at_least(POSITION, n(2)),
    lambda n: stake.analyze(POSITION, only=[(n(1), n(2))]),
    lambda n: stake.choose(POSITION, level=n(2), seed=n(1)),
    lambda n: stake.generate(n(4), n(5), empty=n(6), seed=n(1)),
    lambda n: stake.generate(4, empty=6, count=n(2), seed=1),
    lambda n: stake.drill(n(1), seed=n(1)),
    lambda n: mayan.Board("aa.a.", moves=n(2)).with_moves(n(3)),
    lambda n: mayan.Board.from_columns([[n(1)], [n(1)], [], [n(1)], []], moves=n(1)),
    lambda n: ROW.to_array(n(3)),
    lambda n: ROW.play((n(3), n(0), "left")),
    lambda n: mayan.trace(ROW, (n(3), n(0), "left")),
    lambda n: mayan.replay(ROW, [(n(3), n(0), "left")]),
    lambda n: mayan.solve(ROW, max_moves=n(2)),
    lambda n: mayan.hint(ROW, max_moves=n(2)),
    lambda n: mayan.analyze(ROW, max_moves=n(2)),
    lambda n: mayan.generate(n(2), count=n(2), blocks=n(9), colours=n(2), width=n(5), inert=n(0), seed=n(1)),
    lambda n: mayan.pack(n(2), n(2), count=n(2), blocks=n(9), colours=n(2), width=n(5), seed=n(1)),
    lambda n: cluster.solve(ROW, max_moves=n(2), memory=n(100)),
]


@pytest.mark.parametrize("call", CALLS, ids=range(len(CALLS)))
def test_any_integer_type_works_and_a_bad_integer_is_an_input_error(call):
    expected = call(int)
    assert [call(kind) for kind in (np.int64, np.uint8, Index)] == [expected] * 3
    for bad in (lambda value: value + 0.5, np.float32, lambda value: -(1 << 70), lambda value: object()):
        with pytest.raises(gridsolve.InputError):
            call(bad)


def test_numpys_arrays_and_truth_values_are_arguments():
    cells = np.argwhere(np.asarray(POSITION) == -1)
    assert stake.analyze(POSITION, only=cells) == stake.analyze(POSITION)
    assert POSITION.play(cells[0]) == POSITION.play((0, 2))
    assert mayan.solve(ROW.with_moves(2), equal_swaps=np.False_) == mayan.solve(ROW.with_moves(2), equal_swaps=False)


def test_a_board_is_an_array_of_the_rows_that_it_prints():
    assert np.asarray(POSITION)[:2].tolist() == [[0, 1, -1, 1], [0, 0, -1, -1]]
    assert stake.Board.from_array(np.asarray(POSITION, dtype=np.int8)) == POSITION
    level = mayan.Board(".a*b..\nab*ab.", rules="panel-de-pon", moves=3)
    assert level.to_array(3) == [[0] * 6, [0, 1, mayan.INERT, 2, 0, 0], [1, 2, mayan.INERT, 1, 2, 0]]
    for array in (np.asarray(level), level.to_array(20)):
        assert mayan.Board.from_array(array, level.rules, level.moves) == level
    cleared = ROW.play((3, 0, "left"))
    assert mayan.Board.from_array(np.asarray(cleared), moves=0) == cleared


@pytest.mark.parametrize(
    "array", [[], [[]], [1, 0], [[1, 0], [1]], [[0.5, 1]], [[1, 99]], np.zeros((2, 2, 2), int), "01"]
)
def test_an_array_that_is_no_board_raises(array):
    for game in (mayan, stake):
        with pytest.raises(gridsolve.InputError):
            game.Board.from_array(array)


def test_a_floating_block_in_an_array_raises():
    with pytest.raises(gridsolve.InputError):
        mayan.Board.from_array([[1, 0, 0, 0, 0], [0, 1, 1, 0, 0]])


def test_a_stake_analysis_is_an_array_of_margins():
    analysis = stake.analyze(POSITION)
    margins = np.asarray(analysis)
    assert (np.isnan(margins) == (np.asarray(POSITION) >= 0)).all()
    assert margins[1, 2] == np.nanmax(margins) == 2
    again = stake.Analysis.from_array(POSITION, margins)
    assert (again.best, again.moves) == (analysis.best, analysis.moves)
    for wrong in (margins[1:], margins + 0.5, np.zeros((4, 4)), margins * np.nan, margins[..., None]):
        with pytest.raises(gridsolve.InputError):
            stake.Analysis.from_array(POSITION, wrong)


def test_a_mayan_analysis_is_an_array_of_first_moves():
    analysis = mayan.analyze(LEVEL)
    array = np.asarray(analysis)
    assert array.shape == (2, 5, 3) and array.sum() == len(analysis.first_moves) > 0
    assert all(array[-1 - y, x, ["right", "left", "up"].index(way)] == 1 for x, y, way in analysis.first_moves)
    assert mayan.Analysis.from_array(LEVEL, array).first_moves == analysis.first_moves
    with pytest.raises(gridsolve.InputError):
        mayan.Analysis.from_array(LEVEL, np.ones_like(array))


def test_an_analysis_draws_itself():
    def parts(analysis, tag):
        return ElementTree.fromstring(analysis._repr_svg_()).findall(f".//{{*}}{tag}")

    assert [text.text for text in parts(stake.analyze("..."), "text") if text.get("font-weight")] == ["+1"]
    assert any("~" in text.text for text in parts(stake.analyze(stake.Board.empty(7), nodes=2000), "text"))
    analysis = mayan.analyze(LEVEL)
    assert len(parts(analysis, "circle")) == len(analysis.first_moves)
    assert f"Difficulty: {analysis.difficulty}" in [text.text for text in parts(analysis, "text")]
    assert "No solution" in [text.text for text in parts(mayan.analyze("ab...\nbaa.."), "text")]


def test_nothing_needs_numpy():
    script = """if True:
        import sys
        sys.modules["numpy"] = None
        from gridsolve import cluster, mayan, stake
        for game, text in [(stake, "0.."), (mayan, "aa.a.")]:
            board = game.Board.from_array(game.Board(text).to_array())
            game.Analysis.from_array(board, game.analyze(board).to_array())._repr_svg_()
    """
    subprocess.run([sys.executable, "-c", script], check=True)
