//! `gridsolve.mayan.Board`.

use std::hash::{Hash, Hasher};

use gridsolve::mayan::{Direction, Level, MAX_MOVES, Move, ReadOptions, Rules};
use gridsolve::text::{Expected, Kind};
use gridsolve_api::mayan::{self, Mayan, Record, Setup};
use gridsolve_api::{Code, Error, Game, msg, svg};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use serde_json::json;

use crate::errors;
use crate::reading::{self, Boards};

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

fn drag((x, y, direction): (i64, i64, String)) -> PyResult<Move> {
    let direction = serde_json::from_value::<Direction>(direction.into()).map_err(errors::of_argument)?;
    let [x, y] = [x, y].map(|index| index.try_into().unwrap_or(usize::MAX));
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
        moves: Option<u32>,
        settle: bool,
        bottom_up: bool,
        format: Option<&str>,
    ) -> PyResult<MayanBoard> {
        let level = reading::only(py, Mayan::read(&mut text.as_bytes(), options(rules, (settle, bottom_up), format)?))?;
        let moves = moves.or(level.moves);
        MayanBoard::from(level).with_moves(moves)
    }

    /// A board from its columns, each from the bottom up, with colours from 1 to 15 and `INERT`.
    #[staticmethod]
    #[pyo3(signature = (columns, rules="mayan", moves=None, name=None))]
    fn from_columns(
        columns: Vec<Vec<i64>>,
        rules: &str,
        moves: Option<u32>,
        name: Option<String>,
    ) -> PyResult<MayanBoard> {
        let start = json!({ "columns": columns, "rules": rules_named(rules)?, "name": name });
        let record = serde_json::from_value::<Record>(json!({ "start": start })).map_err(errors::of_argument)?;
        MayanBoard(record.level().map_err(errors::of_request)?).with_moves(moves)
    }

    /// The same blocks with another move count, or none.
    fn with_moves(&self, moves: Option<u32>) -> PyResult<MayanBoard> {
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
    fn play(&self, r#move: (i64, i64, String)) -> PyResult<MayanBoard> {
        let mut level = self.0.clone();
        let none_left = || errors::of_move(msg!("request-no-move-left"));
        level.moves = level.moves.map(|left| left.checked_sub(1).ok_or_else(none_left)).transpose()?;
        level.board = level.board.play(drag(r#move)?, level.rules).map_err(|why| errors::of_move(&why))?;
        Ok(MayanBoard(level))
    }

    fn _trace(&self, r#move: (i64, i64, String)) -> PyResult<String> {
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
}
