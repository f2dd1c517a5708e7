//! Positions and outcomes in words.

use gridsolve::stake::{Board, Outcome, Player};

use crate::msg;
use crate::wording::Message;

/// A position's scores and turn.
pub fn caption(board: &Board) -> Message {
    let [zero, one] = [Player::Zero, Player::One].map(|player| board.score(player));
    if board.is_full() {
        msg!("stake-caption-over", zero, one)
    } else {
        msg!("stake-caption", zero, one, mover = board.to_move())
    }
}

/// One sentence on the best of all moves.
pub fn verdict(mover: Player, outcome: &Outcome) -> Message {
    sentence(mover, outcome, msg!("stake-best"))
}

/// One sentence on the best of the moves that were asked about.
pub fn verdict_on_some(mover: Player, outcome: &Outcome) -> Message {
    sentence(mover, outcome, msg!("stake-best-of-some"))
}

fn sentence(mover: Player, outcome: &Outcome, best: Message) -> Message {
    match *outcome {
        Outcome::Solved { best: cell, margin } => {
            let result = match margin {
                0 => msg!("stake-draw"),
                1.. => msg!("stake-win", winner = mover, lead = margin),
                _ => msg!("stake-win", winner = mover.other(), lead = -margin),
            };
            msg!("stake-solved", mover, best, cell, margin, result)
        }
        Outcome::Stopped { guess, at_least, at_most } => msg!("stake-stopped", mover, at_least, at_most, guess),
    }
}
