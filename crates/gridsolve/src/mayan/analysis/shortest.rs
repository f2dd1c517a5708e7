//! Walks the shortest solutions of a board, by asking the engine about each child.
//!
//! A board that has no solution of fewer than `depth` moves has no child with one of fewer than `depth - 1`. So the
//! precondition of [`Engine::first_shortest`] passes from each board to its children.

use std::ops::ControlFlow;

use crate::control::Stopped;
use crate::mayan::board::Board;
use crate::mayan::engine::Engine;
use crate::mayan::rules::Move;

/// Those of a board's `children` that start a solution of `depth` moves. The board must have no shorter one.
pub(super) fn on_shortest_lines(
    engine: &mut Engine,
    board: &Board,
    children: Vec<(Move, Board)>,
    depth: u32,
) -> Result<Vec<(Move, Board)>, Stopped> {
    // Each search below may be too short to check the limits itself.
    engine.control.check()?;
    let mut kept = Vec::new();
    for (played, child) in children {
        if child != *board && engine.first_shortest(&child, depth - 1)?.is_some() {
            kept.push((played, child));
        }
    }
    Ok(kept)
}

type Visitor<'a> = dyn FnMut(&[Move]) -> ControlFlow<()> + 'a;

/// Shows `visit` each solution of `length` moves, in order, until it breaks. The board must have no shorter one.
pub(crate) fn list(engine: &mut Engine, board: &Board, length: u32, visit: &mut Visitor) -> Result<(), Stopped> {
    list_after(engine, board, length, &mut Vec::new(), visit).map(drop)
}

/// Lists the solutions that start with `line`, which has led to `board`.
fn list_after(
    engine: &mut Engine,
    board: &Board,
    depth: u32,
    line: &mut Vec<Move>,
    visit: &mut Visitor,
) -> Result<ControlFlow<()>, Stopped> {
    if depth == 0 {
        return Ok(visit(line));
    }
    for (played, child) in on_shortest_lines(engine, board, engine.children(board), depth)? {
        line.push(played);
        let flow = list_after(engine, &child, depth - 1, line, visit)?;
        line.pop();
        if flow.is_break() {
            return Ok(flow);
        }
    }
    Ok(ControlFlow::Continue(()))
}
