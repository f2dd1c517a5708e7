import copy
import pickle
from xml.etree import ElementTree

import gridsolve
import pytest
from gridsolve import mayan, stake

BOARDS = [
    stake.Board("01.1\n00..\n.01.\n...1"),
    stake.Board("00.", to_move=0),
    stake.Board.empty(1).play((0, 0)),
    stake.Board.empty(8, 16),
    mayan.Board("aa.a."),
    mayan.Board("name: <b>&\"'\nmoves: 1\nxx.x.").play((3, 0, "left")),
    mayan.Board("4\n1 2 0\n0\n0\n0\n0\n0\n3 0", rules="move-the-box"),
    mayan.Board(".a*b..\nab*ab.", rules="panel-de-pon"),
]


@pytest.mark.parametrize("board", BOARDS, ids=range(len(BOARDS)))
def test_boards_are_values(board):
    again = eval(repr(board), {"Board": type(board)})
    for twin in (pickle.loads(pickle.dumps(board)), copy.deepcopy(board), again):
        assert (twin, hash(twin), str(twin)) == (board, hash(board), str(board))
    assert sum(other == board for other in BOARDS) == 1
    assert all(board.play(move) is not board for move in board.legal_moves)
    assert ElementTree.fromstring(board._repr_svg_()).tag.endswith("svg")
    with pytest.raises(AttributeError):
        board.legal_moves = ()


def test_a_mayan_board_with_no_move_left_reads_back() -> None:
    start = mayan.Board("moves: 1\naa.a.")
    for move in start.legal_moves:
        board = start.play(move)
        assert board.moves == 0
        assert mayan.Board(str(board)) == board


def test_a_stake_boards_text_keeps_its_turn():
    boards = [stake.Board("0.\n..", to_move=to_move) for to_move in (0, 1)]
    assert [stake.Board(str(board)) for board in boards] == boards
    assert [board.to_judge() for board in boards] == [None, "2\n0.\n..\n0\n"]
    with pytest.raises(IndexError):
        boards[0][-1, 0]


def test_a_stake_game_is_played_to_its_end():
    board = stake.Board.empty(3)
    while board.legal_moves:
        board = board.play(stake.solve(board).move)
    assert (board.is_full, board.scores[0] - board.scores[1], board[1, 1]) == (True, 1, 0)
    assert len(board.largest_group(0)) == board.scores[0]
    with pytest.raises(gridsolve.InputError, match="full"):
        stake.solve(board)


@pytest.mark.parametrize("cell", [(0, 0), (9, 0), (-1, 0)])
def test_an_illegal_cell_raises(cell):
    with pytest.raises(gridsolve.IllegalMoveError):
        stake.Board("0..").play(cell)


def test_a_move_count_past_the_limit_is_told_the_true_range() -> None:
    board = mayan.Board("aa.a.")
    assert board.with_moves(0).moves == 0
    with pytest.raises(gridsolve.InputError, match="a move count from 0 to 60"):
        board.with_moves(61)


def test_a_mayan_move_uses_up_the_count():
    board = mayan.Board("aa.a.", moves=1)
    cleared = board.play(mayan.Move(3, 0, "left"))
    assert (cleared.is_cleared, cleared.moves, board.columns) == (True, 0, ((1,), (1,), (), (1,), ()))
    assert [step.event for step in mayan.trace(board, (3, 0, "left"))] == ["drag", "clear"]
    for move in [(2, 0, "left"), (0, 0, "up"), (-1, 0, "right")]:
        with pytest.raises(gridsolve.IllegalMoveError):
            board.play(move)
    with pytest.raises(gridsolve.IllegalMoveError, match="no move is left"):
        board.play((0, 0, "right")).play((0, 0, "right"))


def test_an_error_has_its_place_and_comes_after_the_boards_before_it(tmp_path):
    path = tmp_path / "cases.in"
    path.write_bytes("1\n.\n2\n..\n.x\n0\n".encode("utf-16"))
    boards = stake.read(path)
    assert next(boards) == stake.Board.empty(1)
    with pytest.raises(gridsolve.ParseError, match="cases.in:5:2") as raised:
        next(boards)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.line, error.column, str(error)) == (5, 2, str(raised.value))


@pytest.mark.parametrize("text", ["", "aaa..", "a....\n.....", "aa.a.\n\naa.a."])
def test_a_text_that_is_not_one_board_raises(text):
    with pytest.raises(gridsolve.ParseError):
        mayan.Board(text)
