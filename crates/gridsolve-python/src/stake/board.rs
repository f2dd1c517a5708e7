//! `gridsolve.stake.Board`.

use gridsolve::stake::{Board, Cell, Player, ReadOptions};
use gridsolve_api::stake::{self, Mover, Setup, Stake};
use gridsolve_api::{Game, svg};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyTuple, PyType};

use crate::integer::Integer;
use crate::reading::{self, Boards};
use crate::{arrays, errors};

/// Stones on a rectangle, and the player to move. It is immutable.
///
/// `text` is a picture, such as `"01.\n..."`, or one position in the judge's format.
#[pyclass(frozen, eq, hash, from_py_object, module = "gridsolve.stake", name = "Board")]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct StakeBoard(pub Board);

impl From<Board> for StakeBoard {
    fn from(board: Board) -> StakeBoard {
        StakeBoard(board)
    }
}

fn mover(Integer(number): Integer<u8>) -> PyResult<Mover> {
    Mover::try_from(number).map_err(errors::of_argument)
}

fn options(to_move: Option<Integer<u8>>, format: Option<&str>) -> PyResult<ReadOptions> {
    let to_move = to_move.map(mover).transpose()?;
    Ok(stake::Read { source: None, input: reading::format(format)?, to_move }.options())
}

pub fn cell_type(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static CELL: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    CELL.import(py, "gridsolve.stake", "Cell")
}

fn cells(py: Python<'_>, cells: Vec<Cell>) -> PyResult<Bound<'_, PyTuple>> {
    let cells = cells.into_iter().map(|cell| cell_type(py)?.call1((cell.row, cell.col)));
    PyTuple::new(py, cells.collect::<PyResult<Vec<_>>>()?)
}

#[pyfunction]
pub fn stake_read(
    py: Python,
    mut text: &[u8],
    source: &str,
    to_move: Option<Integer<u8>>,
    format: Option<&str>,
) -> PyResult<Boards<StakeBoard>> {
    Ok(reading::all(py, Stake::read(&mut text, options(to_move, format)?), source))
}

/// An empty cell in an array.
const EMPTY: i64 = -1;

/// The arguments of `from_rows`.
type Parts = (Vec<String>, u8);

#[pymethods]
impl StakeBoard {
    #[new]
    #[pyo3(signature = (text, *, to_move=None, format=None))]
    fn new(py: Python, text: &str, to_move: Option<Integer<u8>>, format: Option<&str>) -> PyResult<StakeBoard> {
        reading::only(py, Stake::read(&mut text.as_bytes(), options(to_move, format)?)).map(StakeBoard)
    }

    /// The board before the first move. It is square unless `cols` is given.
    #[staticmethod]
    #[pyo3(signature = (rows, cols=None))]
    fn empty(rows: Integer<usize>, cols: Option<Integer<usize>>) -> PyResult<StakeBoard> {
        Board::empty(rows.0, cols.unwrap_or(rows).0).map(StakeBoard).map_err(errors::of_argument)
    }

    /// A board from its rows of `0`, `1` and `.`.
    #[staticmethod]
    #[pyo3(signature = (rows, to_move=None))]
    fn from_rows(rows: Vec<String>, to_move: Option<Integer<u8>>) -> PyResult<StakeBoard> {
        let to_move = to_move.map(mover).transpose()?;
        Setup { rows, to_move }.board().map(StakeBoard).map_err(errors::of_request)
    }

    /// A board from its rows of 0 and 1, with -1 for an empty cell.
    #[staticmethod]
    #[pyo3(signature = (array, to_move=None))]
    fn from_array(array: &Bound<PyAny>, to_move: Option<Integer<u8>>) -> PyResult<StakeBoard> {
        let symbol = |&Integer(cell): &Integer<i64>| match cell {
            EMPTY => Ok('.'),
            0 => Ok('0'),
            1 => Ok('1'),
            _ => Err(errors::of_argument(format!("a cell must be 0, 1, or -1 if it is empty, and one is {cell}"))),
        };
        let rows = arrays::rows(array)?.iter().map(|row| row.iter().map(symbol).collect()).collect::<PyResult<_>>()?;
        StakeBoard::from_rows(rows, to_move)
    }

    /// The lists that `from_array` takes.
    fn to_array(&self) -> Vec<Vec<i64>> {
        let number = |stone: Option<Player>| stone.map_or(EMPTY, |player| player as i64);
        self.0.to_rows().into_iter().map(|row| row.into_iter().map(number).collect()).collect()
    }

    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Py<PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        arrays::to_numpy(py, self.to_array(), dtype, copy)
    }

    /// The numbers of rows and columns.
    #[getter]
    fn shape(&self) -> (usize, usize) {
        (self.0.rows(), self.0.cols())
    }

    /// Whose turn it is: 0 or 1.
    #[getter]
    fn to_move(&self) -> u8 {
        self.0.to_move() as u8
    }

    /// Whether the game is over.
    #[getter]
    fn is_full(&self) -> bool {
        self.0.is_full()
    }

    /// The sizes of the largest groups of players 0 and 1.
    #[getter]
    fn scores(&self) -> (usize, usize) {
        (self.0.score(Player::Zero), self.0.score(Player::One))
    }

    /// The empty cells, in reading order.
    #[getter]
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        cells(py, self.0.empty_cells())
    }

    /// The cells of a player's largest group.
    fn largest_group<'py>(&self, py: Python<'py>, player: Integer<u8>) -> PyResult<Bound<'py, PyTuple>> {
        cells(py, self.0.largest_group(mover(player)?.0))
    }

    /// The board after the player to move takes `cell`.
    fn play(&self, cell: [Integer<i64>; 2]) -> PyResult<StakeBoard> {
        let [row, col] = cell.map(|Integer(index)| usize::try_from(index));
        let cell = row
            .and_then(|row| Ok(Cell::new(row, col?)))
            .map_err(|_| errors::IllegalMoveError::new_err("rows and columns count from 0"))?;
        self.0.play(cell).map(StakeBoard).map_err(|why| errors::of_move(&why))
    }

    /// A whole input file in the judge's format, or `None` if the board is not square or its stones do not tell the turn.
    fn to_judge(&self) -> Option<String> {
        self.0.to_judge().filter(|_| Setup::from(&self.0).to_move.is_none()).map(|text| text + "0\n")
    }

    fn __getitem__(&self, cell: [Integer<i64>; 2]) -> PyResult<Option<u8>> {
        match cell.map(|Integer(index)| usize::try_from(index)) {
            [Ok(row), Ok(col)] if row < self.0.rows() && col < self.0.cols() => {
                Ok(self.0.get(Cell::new(row, col)).map(|player| player as u8))
            }
            _ => Err(PyIndexError::new_err("the cell is not on the board")),
        }
    }

    fn __str__(&self) -> String {
        let Setup { rows, to_move } = Setup::from(&self.0);
        let turn = to_move.map_or_else(String::new, |Mover(player)| format!("turn: {player}\n"));
        turn + &rows.join("\n")
    }

    fn __repr__(&self) -> String {
        format!("Board.from_rows({:?}, to_move={})", Setup::from(&self.0).rows, self.0.to_move())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Parts)> {
        Ok((py.get_type::<StakeBoard>().getattr("from_rows")?, (Setup::from(&self.0).rows, self.to_move())))
    }

    fn _repr_svg_(&self) -> String {
        svg::document(&[Stake::picture(&self.0, errors::language())])
    }

    /// The picture of an analysis. A label is a cell, its text, and whether it is among the best.
    fn _draw(&self, labels: Vec<((usize, usize), String, bool)>) -> String {
        let mut picture = Stake::picture(&self.0, errors::language());
        labels.iter().for_each(|&((row, col), ref text, is_best)| picture.label(Cell::new(row, col), text, is_best));
        svg::document(&[picture])
    }
}
