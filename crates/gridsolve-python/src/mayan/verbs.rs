//! Mayan's verbs, by name.

use std::path::PathBuf;

use gridsolve::mayan::Level;
use gridsolve::mayan::long::Problem;
use gridsolve_api::batch::Budget;
use gridsolve_api::verb::{self, Query};
use gridsolve_api::{json, mayan};
use pyo3::prelude::*;

use super::board::MayanBoard;
use crate::errors;
use crate::integer::Integer;
use crate::running::Limits;

/// The long solve of `level`, for a `request` of `solve`.
pub fn problem(level: &Level, request: &str) -> PyResult<Problem> {
    let solve: mayan::Solve = json::object(request).and_then(json::from_object).map_err(errors::of_request)?;
    solve.check(level).map_err(errors::of_request)?;
    Ok(Problem { board: level.board, question: solve.question(level) })
}

/// The replies of the query `name` about `boards`, in order. A journal is for one board.
#[pyfunction]
pub fn mayan_ask(
    py: Python,
    name: &str,
    request: &str,
    boards: Vec<MayanBoard>,
    limits: &Limits,
    journal: Option<PathBuf>,
) -> PyResult<Vec<String>> {
    let query = verb::query(&mayan::verbs(), name, request).map_err(errors::of_request)?;
    let levels: Vec<Level> = boards.into_iter().map(|MayanBoard(level)| level).collect();
    match (journal, &levels[..]) {
        (Some(path), [level]) => {
            // A journal does not depend on the goal, so the overrides of any query make its problem.
            let overrides: mayan::Overrides =
                json::object(request).and_then(json::from_object).map_err(errors::of_request)?;
            let problem = Problem { board: level.board, question: overrides.question(level) };
            limits.ask_with_journal(py, query, level.clone(), problem, &path)
        }
        _ => limits.ask(py, query, levels),
    }
}

/// The first `count` replies of the generator `name`.
#[pyfunction]
pub fn mayan_make(
    py: Python,
    name: &str,
    request: &str,
    count: Integer<usize>,
    limits: &Limits,
) -> PyResult<Vec<String>> {
    limits.make(py, verb::generator(&mayan::verbs(), name, request).map_err(errors::of_request)?, count.0)
}

/// The levels of a pack in JSON, and the reason if they are fewer than were asked for.
#[pyfunction]
pub fn mayan_pack(py: Python, request: &str, limits: &Limits) -> PyResult<(String, Option<String>)> {
    let pack: mayan::Pack = json::object(request).and_then(json::from_object).map_err(errors::of_request)?;
    let job = move |budget: Budget| Ok(pack.levels(&mut pack.packer(budget.limits())?, None));
    let (levels, shortfall) = limits.run(py, &|| Ok(()), Box::new(job))?;
    let entries: Vec<_> = levels.iter().map(mayan::PackEntry::from).collect();
    Ok((json::to_string(&entries), shortfall.map(|error| error.message.text(errors::language()))))
}
