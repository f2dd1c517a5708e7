//! Levels as a puzzle file of Panel Attack.

use gridsolve::mayan::Level;
use serde::Serialize;

use crate::error::{Code, Error};
use crate::msg;

/// A file of version 2, which old and new releases of the game both read. It has one set.
#[derive(Serialize)]
pub struct PuzzleFile {
    #[serde(rename = "Version")]
    version: u32,
    #[serde(rename = "Puzzle Sets")]
    sets: [Set; 1],
}

#[derive(Serialize)]
struct Set {
    #[serde(rename = "Set Name")]
    name: String,
    #[serde(rename = "Puzzles")]
    puzzles: Vec<Puzzle>,
}

#[derive(Serialize)]
#[serde(rename_all = "PascalCase")]
struct Puzzle {
    #[serde(rename = "Puzzle Type")]
    kind: &'static str,
    #[serde(rename = "Do Countdown")]
    has_countdown: bool,
    moves: u32,
    stack: String,
}

impl PuzzleFile {
    /// A file whose set has this name, and no puzzles yet.
    pub fn new(name: String) -> PuzzleFile {
        PuzzleFile { version: 2, sets: [Set { name, puzzles: Vec::new() }] }
    }

    /// Adds a level, unless the format cannot hold it.
    pub fn add(&mut self, level: &Level) -> Result<(), Error> {
        let stack = level.to_stack().ok_or_else(|| Error::new(Code::BadRequest, msg!("mayan-not-for-panel-attack")))?;
        self.sets[0].puzzles.push(Puzzle {
            kind: "moves",
            has_countdown: false,
            moves: level.moves.unwrap_or(0),
            stack,
        });
        Ok(())
    }

    /// Whether it has no puzzle.
    pub fn is_empty(&self) -> bool {
        self.sets[0].puzzles.is_empty()
    }
}
