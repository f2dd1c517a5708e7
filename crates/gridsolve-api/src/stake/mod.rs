//! The verbs of Stake Your Claim.

mod analyze;
mod choose;
mod drill;
mod game;
mod generate;
mod play;
mod record;
mod solve;
mod text;
pub mod words;

pub use analyze::{Analysis, Analyze};
pub use choose::{Choice, Choose, Estimate, Estimates};
pub use drill::{Drill, Exercise};
pub use game::Stake;
pub use generate::Generate;
pub use record::{Mover, Record, Setup};
pub use solve::{AtLeast, Reach, Reached, Solution, Solve};
pub use text::Read;

use crate::verb::Verb;

/// Every verb. A row here gives it a route, and lets Python ask for it.
pub fn verbs() -> Vec<Verb<Stake>> {
    vec![
        Verb::of_text("read", text::read),
        Verb::of_record("show", text::show),
        Verb::of_record("play", |record, _| play::play(record)),
        Verb::query::<Solve>("solve"),
        Verb::query::<AtLeast>("at-least"),
        Verb::query::<Analyze>("analyze"),
        Verb::query::<Choose>("choose"),
        Verb::query::<Estimate>("estimate"),
        Verb::generator::<Generate>("generate"),
        Verb::generator::<Drill>("drill"),
    ]
}
