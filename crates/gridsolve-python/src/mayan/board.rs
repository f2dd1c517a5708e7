//! `gridsolve.mayan.Board`.

use std::hash::{Hash, Hasher};

use gridsolve::mayan::{Direction, Level, MAX_MOVES, Move, ReadOptions, Rules};
use gridsolve::text::{Expected, Kind};
use gridsolve_api::mayan::{self, Mayan, Record, Setup};
use gridsolve_api::{Code, Error, Game, msg, svg};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use serde_json::json;

use crate::integer::{Integer, optional};
use crate::reading::{self, Boards};
use crate::{arrays, errors};

/// Blocks at rest, with their rules and the moves that are left. It is immutable.
///
/// `text` is a picture, such as `"aa.a."`, one case in the judge's format, or a Panel Attack file of one puzzle.
#[pyclass(frozen, eq, hash, from_py_object, module = "gridsolve.mayan", name = "Board")]
#[derive(Clone)]
pub struct MayanBoard(pub Level);

/// Its colours become the letters from `a`, so that boards that are equal also look alike.
impl From<Level> for MayanBoard {
    fn from(read: Level) -> MayanBoard {
        let mut level = Level::new(read.board, read.rules, read.moves);
        level.name = read.name;
        MayanBoard(level)
    }
}

impl PartialEq for MayanBoard {
    fn eq(&self, other: &MayanBoard) -> bool {
        (self.0.board, self.0.rules, self.0.moves) == (other.0.board, other.0.rules, other.0.moves)
    }
}

impl Hash for MayanBoard {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.0.board, self.0.rules, self.0.moves).hash(state);
    }
}

fn rules_named(name: &str) -> PyResult<Rules> {
    name.parse().map_err(errors::of_argument)
}

fn options(rules: Option<&str>, (settle, bottom_up): (bool, bool), format: Option<&str>) -> PyResult<ReadOptions> {
    let rules = rules.map(rules_named).transpose()?;
    Ok(mayan::Read { source: None, input: reading::format(format)?, rules, settle, bottom_up }.options())
}

/// A move as Python has it: x, y and the direction.
type Drag = (Integer<i64>, Integer<i64>, String);

fn drag((x, y, direction): Drag) -> PyResult<Move> {
    let direction = serde_json::from_value::<Direction>(direction.into()).map_err(errors::of_argument)?;
    let [x, y] = [x, y].map(|Integer(index)| index.try_into().unwrap_or(usize::MAX));
    Ok(Move::new(x, y, direction))
}

#[pyfunction]
pub fn mayan_read(
    py: Python,
    mut text: &[u8],
    source: &str,
    rules: Option<&str>,
    switches: (bool, bool),
    format: Option<&str>,
) -> PyResult<Boards<MayanBoard>> {
    Ok(reading::all(py, Mayan::read(&mut text, options(rules, switches, format)?), source))
}

type Figures = (Option<u32>, Option<u128>, Option<u32>);

/// The arguments of `from_columns`.
type Parts = (Vec<Vec<u16>>, String, Option<u32>, Option<String>);

#[pymethods]
impl MayanBoard {
    #[new]
    #[pyo3(signature = (text, *, rules=None, moves=None, settle=false, bottom_up=false, format=None))]
    fn new(
        py: Python,
        text: &str,
        rules: Option<&str>,
        moves: Option<Integer<u32>>,
        settle: bool,
        bottom_up: bool,
        format: Option<&str>,
    ) -> PyResult<MayanBoard> {
        let level = reading::only(py, Mayan::read(&mut text.as_bytes(), options(rules, (settle, bottom_up), format)?))?;
        let moves = moves.or(level.moves.map(Integer));
        MayanBoard::from(level).with_moves(moves)
    }

    /// A board from its columns, each from the bottom up, with colours from 1 to 15 and `INERT`.
    #[staticmethod]
    #[pyo3(signature = (columns, rules="mayan", moves=None, name=None))]
    fn from_columns(
        columns: Vec<Vec<Integer<i64>>>,
        rules: &str,
        moves: Option<Integer<u32>>,
        name: Option<String>,
    ) -> PyResult<MayanBoard> {
        let colours = |column: Vec<Integer<i64>>| column.into_iter().map(|Integer(colour)| colour).collect();
        let columns: Vec<Vec<i64>> = columns.into_iter().map(colours).collect();
        let start = json!({ "columns": columns, "rules": rules_named(rules)?, "name": name });
        let record = serde_json::from_value::<Record>(json!({ "start": start })).map_err(errors::of_argument)?;
        MayanBoard(record.level().map_err(errors::of_request)?).with_moves(moves)
    }

    /// A board from its rows, each from the left and the top one first, with 0 for an empty cell.
    #[staticmethod]
    #[pyo3(signature = (array, rules="mayan", moves=None, name=None))]
    fn from_array(
        array: &Bound<PyAny>,
        rules: &str,
        moves: Option<Integer<u32>>,
        name: Option<String>,
    ) -> PyResult<MayanBoard> {
        let rows: Vec<Vec<Integer<i64>>> = arrays::rows(array)?;
        let column = |x: usize| {
            let mut column: Vec<_> = rows.iter().map(|row| row[x]).skip_while(|cell| cell.0 == 0).collect();
            column.reverse();
            column
        };
        MayanBoard::from_columns((0..rows[0].len()).map(column).collect(), rules, moves, name)
    }

    /// The lists that `from_array` takes, with empty rows on top to make at least so many `rows`.
    #[pyo3(signature = (rows=Integer(1)))]
    fn to_array(&self, rows: Integer<u8>) -> Vec<Vec<u16>> {
        let board = &self.0.board;
        let row = |y| (0..board.width()).map(|x| board.get(x, y).map_or(0, u16::from)).collect();
        (0..board.height().max(rows.0.into())).rev().map(row).collect()
    }

    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Py<PyAny>>,
        copy: Option<bool>,
    ) -> PyResult<Bound<'py, PyAny>> {
        arrays::to_numpy(py, self.to_array(Integer(1)), dtype, copy)
    }

    /// The same blocks with another move count, or none.
    fn with_moves(&self, moves: Option<Integer<u32>>) -> PyResult<MayanBoard> {
        let moves = optional(moves);
        if moves.is_some_and(|moves| moves > MAX_MOVES) {
            let expected = Expected::MovesLeft { most: MAX_MOVES as usize };
            return Err(errors::of_request(Error::new(Code::BadRequest, &Kind::WrongValue { expected })));
        }
        let mut level = self.0.clone();
        level.moves = moves;
        Ok(MayanBoard(level))
    }

    /// The columns, each from the bottom up.
    #[getter]
    fn columns<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let columns = self.0.board.columns().into_iter().map(|column| PyTuple::new(py, column));
        PyTuple::new(py, columns.collect::<PyResult<Vec<_>>>()?)
    }

    /// `"mayan"`, `"move-the-box"` or `"panel-de-pon"`.
    #[getter]
    fn rules(&self) -> String {
        self.0.rules.to_string()
    }

    /// The moves that are left, if they are counted.
    #[getter]
    fn moves(&self) -> Option<u32> {
        self.0.moves
    }

    /// Its name, if it has one. Boards that differ only in that are equal.
    #[getter]
    fn name(&self) -> Option<&str> {
        self.0.name.as_deref()
    }

    /// Whether no block is left but inert ones.
    #[getter]
    fn is_cleared(&self) -> bool {
        self.0.board.is_cleared()
    }

    /// The moves in order. A swap is listed once, as its left block going right.
    #[getter]
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let class = py.import("gridsolve.mayan")?.getattr("Move")?;
        let moves = self.0.board.moves(self.0.rules).into_iter().filter(|_| self.0.moves != Some(0));
        let moves = moves.map(|played| class.call1((played.x, played.y, played.direction.to_string())));
        PyTuple::new(py, moves.collect::<PyResult<Vec<_>>>()?)
    }

    /// The board at rest after a move, with one move fewer left.
    fn play(&self, r#move: Drag) -> PyResult<MayanBoard> {
        let mut level = self.0.clone();
        let none_left = || errors::of_move(msg!("request-no-move-left"));
        level.moves = level.moves.map(|left| left.checked_sub(1).ok_or_else(none_left)).transpose()?;
        level.board = level.board.play(drag(r#move)?, level.rules).map_err(|why| errors::of_move(&why))?;
        Ok(MayanBoard(level))
    }

    fn _trace(&self, r#move: Drag) -> PyResult<String> {
        let record = json!({ "start": Setup::from(&self.with_moves(None)?.0), "played": [drag(r#move)?] });
        let view = mayan::play(&serde_json::from_value(record).map_err(errors::of_argument)?);
        Ok(gridsolve_api::json::to_string(&view.map_err(errors::of_request)?))
    }

    /// The board in the judge's format, or `None` if it has no move count or does not fit.
    fn to_judge(&self) -> Option<String> {
        self.0.to_judge().filter(|_| self.0.moves != Some(0))
    }

    fn __str__(&self) -> String {
        self.0.to_picture().trim_end().to_owned()
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(format!("Board.from_columns{}", self.__reduce__(py)?.1.into_pyobject(py)?.repr()?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, Parts)> {
        // A `Vec<u8>` would become Python's `bytes`, not a list.
        let columns = self.0.board.columns().into_iter().map(|column| column.into_iter().map(u16::from).collect());
        let parts = (columns.collect(), self.rules(), self.0.moves, self.0.name.clone());
        Ok((py.get_type::<MayanBoard>().getattr("from_columns")?, parts))
    }

    fn _repr_svg_(&self) -> String {
        svg::document(&[Mayan::picture(&self.0, errors::language())])
    }

    /// The picture of an analysis. `figures` are the shortest length, the number of solutions and the difficulty.
    fn _draw(&self, solving: Vec<Drag>, undecided: Vec<Drag>, figures: Figures) -> PyResult<String> {
        let mut picture = Mayan::picture(&self.0, errors::language());
        for (moves, is_decided) in [(solving, true), (undecided, false)] {
            for played in moves {
                picture.arrow(drag(played)?, self.0.board.height(), is_decided);
            }
        }
        let (length, solutions, difficulty) = figures;
        let caption = [
            length.map(|moves| msg!("mayan-shortest", moves)),
            solutions.map(|solutions| {
                if length.is_some() { msg!("mayan-solutions", solutions) } else { msg!("mayan-no-solution") }
            }),
            difficulty.map(|difficulty| msg!("mayan-difficulty", difficulty)),
        ];
        caption.iter().flatten().for_each(|line| picture.add_caption(&line.text(errors::language())));
        Ok(svg::document(&[picture]))
    }
}
