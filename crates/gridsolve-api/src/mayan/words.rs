//! Levels, moves and reasons in words.

use gridsolve::mayan::{Direction, Goal, Level, Move, Reason, Rules};

use crate::msg;
use crate::wording::Message;

/// A move, as in `(2,1) right`.
pub fn spoken(Move { x, y, direction }: Move) -> Message {
    match direction {
        Direction::Right => msg!("mayan-right", x, y),
        Direction::Left => msg!("mayan-left", x, y),
        Direction::Up => msg!("mayan-up", x, y),
    }
}

/// The moves that a goal allows, as in `exactly 3 moves`.
pub fn allowance(moves: u32, goal: Goal) -> Message {
    if matches!(goal, Goal::Exactly(_)) { msg!("mayan-exactly", moves) } else { msg!("mayan-or-fewer", moves) }
}

/// A level's rules and move count.
pub fn caption(level: &Level) -> Message {
    let game = match level.rules {
        Rules::MoveTheBox => "Move the Box",
        Rules::PanelDePon => "Panel de Pon",
        _ => "Mayan",
    };
    match (level.moves, level.question().goal) {
        (Some(moves), Goal::Exactly(_)) => msg!("mayan-caption-exactly", game, moves),
        (Some(moves), _) => msg!("mayan-caption-at-most", game, moves),
        (None, _) => Message::verbatim(game),
    }
}

/// Why a board is impossible. `symbol` is that of the colour which the reason is about.
pub fn why(reason: Reason, symbol: Option<char>) -> Message {
    match (reason, symbol) {
        (Reason::TooFew { blocks, .. }, Some(symbol)) => msg!("mayan-why-too-few", symbol, blocks),
        (Reason::TooFew { blocks, .. }, None) => msg!("mayan-why-one-has-too-few", blocks),
        (Reason::NoRun, _) => msg!("mayan-why-no-run"),
        (Reason::Rows { arrangements }, _) => msg!("mayan-why-rows", arrangements),
        (Reason::Listed { positions }, _) => msg!("mayan-why-listed", positions),
        (other, _) => Message::verbatim(format!("{other:?}")),
    }
}
