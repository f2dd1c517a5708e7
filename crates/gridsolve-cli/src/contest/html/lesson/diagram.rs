//! Boards with arrows, rings and letters on them. The blocks and stones are those that the page defines once.

use std::cmp::Ordering;

use gridsolve::mayan::Grid;
use gridsolve::stake::Board;
use maud::{Markup, Render, html};

/// The side of a cell, which the pieces are drawn for.
pub const CELL: usize = 100;
/// The room for the coordinates, on the left and below.
const AXIS: usize = 50;

/// A cell's column and row, in its game's own numbering.
pub type Place = (usize, usize);

pub struct Diagram {
    pub columns: usize,
    pub rows: usize,
    /// Whether row 0 is at the bottom.
    counts_up: bool,
    /// What lies on the board, from the lowest layer up.
    layers: Vec<Markup>,
}

impl Diagram {
    /// The blocks, on a board of so many rows.
    pub fn mayan(grid: &Grid, rows: usize) -> Diagram {
        let mut diagram = Diagram { columns: grid.width(), rows, counts_up: true, layers: Vec::new() };
        for (x, y) in diagram.places() {
            if let Some(colour) = grid.get(x, y) {
                diagram.put((x, y), html! { use href={ "#block-" (colour) } {} });
            }
        }
        diagram
    }

    pub fn stake(board: &Board) -> Diagram {
        let mut diagram = Diagram { columns: board.cols(), rows: board.rows(), counts_up: false, layers: Vec::new() };
        let stones = board.to_rows();
        for (col, row) in diagram.places() {
            if let Some(player) = stones[row][col] {
                diagram.put((col, row), html! { use href={ "#stone-" (player) } {} });
            }
        }
        diagram
    }

    pub fn places(&self) -> impl Iterator<Item = Place> + use<> {
        let rows = self.rows;
        (0..self.columns).flat_map(move |x| (0..rows).map(move |y| (x, y)))
    }

    fn centre(&self, (x, y): Place) -> (usize, usize) {
        let from_top = if self.counts_up { self.rows - 1 - y } else { y };
        (x * CELL + CELL / 2, from_top * CELL + CELL / 2)
    }

    /// Draws `shape` with its origin at the centre of a cell.
    pub fn put(&mut self, place: Place, shape: Markup) {
        let (x, y) = self.centre(place);
        self.layers.push(html! { g transform=(format!("translate({x} {y})")) { (shape) } });
    }

    /// Lays a square over each of `places`. Its `class` makes it a ring, or fades what is below.
    pub fn mark(mut self, class: &str, places: impl IntoIterator<Item = Place>) -> Diagram {
        for place in places {
            self.put(place, html! { rect class=(class) x="-47" y="-47" width="94" height="94" rx="12" {} });
        }
        self
    }

    /// Draws an arrow that goes sideways or down.
    pub fn arrow(mut self, from: Place, to: Place) -> Diagram {
        let length = CELL * (from.0.abs_diff(to.0) + from.1.abs_diff(to.1));
        let degrees = match to.0.cmp(&from.0) {
            Ordering::Greater => 0,
            Ordering::Equal => 90,
            Ordering::Less => 180,
        };
        let outline = format!("M10-9H{}v-15l40 24-40 24v-15H10z", length - 40);
        self.put(from, html! { path.arrow d=(outline) transform=(format!("rotate({degrees})")) {} });
        self
    }

    /// The board without its coordinates, for use inside another picture.
    pub fn bare(&self) -> Markup {
        let lines = (1..self.columns).map(|x| format!("M{} 0V{}", x * CELL, self.rows * CELL));
        let lines = lines.chain((1..self.rows).map(|y| format!("M0 {}H{}", y * CELL, self.columns * CELL)));
        html! {
            rect.ground width=(self.columns * CELL) height=(self.rows * CELL) {}
            path.lines d=(lines.collect::<String>()) {}
            @for layer in &self.layers { (layer) }
        }
    }
}

/// The board with its coordinates. A cell is 1 em wide, so the style sheet sizes a board by its font.
impl Render for Diagram {
    fn render(&self) -> Markup {
        let width = self.columns * CELL + 2 * AXIS;
        let height = self.rows * CELL + AXIS;
        let size = format!("width:{}em", width as f64 / CELL as f64);
        html! {
            svg.board viewBox=(format!("-{AXIS} 0 {width} {height}")) style=(size) {
                (self.bare())
                @for x in 0..self.columns { text.axis x=(self.centre((x, 0)).0) y=(height - AXIS / 2) { (x) } }
                @for y in 0..self.rows { text.axis x={ "-" (AXIS / 2) } y=(self.centre((0, y)).1) { (y) } }
            }
        }
    }
}
