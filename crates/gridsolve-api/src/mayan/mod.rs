//! The verbs of Mayan, Move the Box and Panel de Pon.

mod analyze;
mod caveat;
mod game;
mod generate;
mod hint;
mod overrides;
mod padding;
mod panel_attack;
mod play;
mod record;
mod replay;
mod solve;
mod text;
pub mod words;

pub use analyze::{Analysis, Analyze};
pub use game::Mayan;
pub use generate::{Generate, LevelList, Pack, PackEntry};
pub use hint::{Hint, NextMove};
pub use overrides::Overrides;
pub use panel_attack::PuzzleFile;
pub use play::{View, play};
pub use record::{Record, Setup};
pub use replay::{Replay, Verdict};
pub use solve::{Solution, Solve, Wanted};
pub use text::Read;

use crate::verb::Verb;

/// Every verb. A row here gives it a route, and lets Python ask for it.
pub fn verbs() -> Vec<Verb<Mayan>> {
    vec![
        Verb::of_text("read", text::read),
        Verb::of_record("show", text::show),
        Verb::of_record("play", |record, _| play(record)),
        Verb::query::<Solve>("solve"),
        Verb::query::<Hint>("hint"),
        Verb::query::<Analyze>("analyze"),
        Verb::query::<Replay>("replay"),
        Verb::generator::<Generate>("generate"),
        Verb::generator::<Pack>("pack"),
    ]
}
