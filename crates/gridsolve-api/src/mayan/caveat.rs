//! Where an answer under Panel de Pon's turn-based rules may not hold in the game itself.

use gridsolve::mayan::{Answer, Level, Outcome, Reason, Rules};
use serde::Serialize;

use crate::msg;
use crate::wording::Message;

/// Why an answer may not hold in the game itself. Flattened into the answer, it adds one key.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Caveat {
    /// The number, from 1, of the solution's first move that can leave another board in Panel Attack.
    LandingDiffersAt(usize),
    /// The level is unsolvable only as far as every move is made at rest. It always holds `true`.
    AssumesRest(bool),
}

impl Caveat {
    pub(super) fn of(answer: &Answer, level: &Level) -> Option<Caveat> {
        if level.rules != Rules::PanelDePon {
            return None;
        }
        let moves = match (&answer.outcome, answer.reason) {
            // No timing gives a colour more blocks.
            (Outcome::Unsolvable { .. }, Some(Reason::TooFew { .. })) => return None,
            (Outcome::Unsolvable { .. }, _) => return Some(Caveat::AssumesRest(true)),
            (Outcome::Solved { moves }, _) => moves,
            (Outcome::Stopped { .. }, _) => answer.best.as_ref()?,
        };
        level.board.landing_differs_at(moves).map(|index| Caveat::LandingDiffersAt(index + 1))
    }

    pub(super) fn sentence(self) -> Message {
        match self {
            Caveat::LandingDiffersAt(number) => msg!("mayan-landing-differs", number),
            Caveat::AssumesRest(_) => msg!("mayan-assumes-rest"),
        }
    }
}
