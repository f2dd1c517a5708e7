//! What an analysis adds to the picture of its board.

use gridsolve::mayan::{Direction, Move};
use gridsolve::stake::Cell;

use super::{BASELINE_DROP, CELL, INK, Picture, centre, escape};

const BEST: &str = "#1d7a3a";

impl Picture {
    /// Writes a short text in a cell.
    pub fn label(&mut self, Cell { row, col }: Cell, text: &str, is_best: bool) {
        let style = if is_best { format!(r#"fill="{BEST}" font-weight="bold""#) } else { format!(r#"fill="{INK}""#) };
        let y = centre(row) + BASELINE_DROP;
        self.body += &format!(r#"<text x="{}" y="{y}" {style}>{}</text>"#, centre(col), escape(text));
    }

    /// Marks the edge that a move crosses, on a level of so many rows: with an arrow, or with `?` if it is undecided.
    pub fn arrow(&mut self, played: Move, rows: usize, is_decided: bool) {
        let degrees = match played.direction {
            Direction::Right => 0,
            Direction::Left => 180,
            Direction::Up => 270,
        };
        let (fill, sign) = if is_decided {
            (BEST, r##"<path d="M-10 0H9M1-8l8 8-8 8" fill="none" stroke="#fff" stroke-width="4"/>"##.to_owned())
        } else {
            (INK, format!(r##"<text y="{BASELINE_DROP}" transform="rotate(-{degrees})" fill="#fff">?</text>"##))
        };
        self.body += &format!(
            r##"<g transform="translate({} {}) rotate({degrees}) translate({})"><circle r="20" fill="{fill}" stroke="#fff" stroke-width="3"/>{sign}</g>"##,
            centre(played.x),
            centre(rows.saturating_sub(played.y + 1)),
            CELL / 2,
        );
    }
}
