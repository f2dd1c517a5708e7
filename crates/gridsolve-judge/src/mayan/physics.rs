//! Falling and clearing as a contestant writes them, on an array, with that contestant's bugs.

use std::ops::Range;

use gridsolve::mayan::{Direction, Grid, Move};

use super::bug_variant::{Bugs, Loop, Scan, Settling, Shortcuts, Slip, Variant};
use super::puzzle::{COLUMNS, ROWS, RUN, places};
use crate::bug_class::BugClass::{OnlyThreeCleared, ShapesCleared};

/// The columns from the bottom up, with 0 for an empty cell.
pub(super) type Cells = [[u8; ROWS]; COLUMNS];

pub(super) fn cells(grid: &Grid) -> Cells {
    std::array::from_fn(|x| std::array::from_fn(|y| grid.get(x, y).unwrap_or(0)))
}

/// A move as a program makes it: the cells (`x`, `y`) and (`to`, `y`) change places, even if the first is empty.
#[derive(Clone, Copy)]
pub(super) struct Exchange {
    pub x: usize,
    pub y: usize,
    pub to: usize,
}

impl From<Move> for Exchange {
    /// The move must stay on the board.
    fn from(Move { x, y, direction }: Move) -> Exchange {
        Exchange { x, y, to: if direction == Direction::Left { x - 1 } else { x + 1 } }
    }
}

/// A place where a run may start, and the step from each of its cells to the next.
struct RunStart {
    x: usize,
    y: usize,
    dx: usize,
    dy: usize,
    /// How many cells the program looks at from here on.
    room: usize,
    /// Whether the program also looks at the cell before.
    has_previous: bool,
}

pub(super) struct Physics {
    pub shortcuts: Shortcuts,
    /// `None` if falls and clears follow each other as the rules say.
    settling: Option<Settling>,
    /// The places where the program looks for a run, in its order.
    run_starts: Vec<RunStart>,
    clears_in_place: bool,
    clears_shapes: bool,
    /// The blocks of a run past so many stay on the board.
    longest_run: usize,
    falling_columns: Range<usize>,
    falling_rows: Range<usize>,
    /// The columns that the test for an empty board looks at.
    checked_columns: Range<usize>,
}

impl Physics {
    pub fn new(bugs: Bugs) -> Physics {
        let mut settling = None;
        let mut shortcuts = Shortcuts::default();
        let mut in_place_scan = None;
        for &bug in bugs.0 {
            match bug {
                Variant::Settles(its_settling, its_shortcuts) => {
                    settling = Some(its_settling);
                    shortcuts = its_shortcuts;
                }
                Variant::ClearsInPlace { scan, .. } => in_place_scan = Some(scan),
                _ => {}
            }
        }
        let longest_run = if bugs.has_class(OnlyThreeCleared) {
            RUN
        } else if bugs.has(Slip::RunsEndAtFour) {
            RUN + 1
        } else {
            ROWS
        };
        Physics {
            shortcuts,
            settling,
            run_starts: run_starts(bugs, in_place_scan.unwrap_or(Scan::RowsThenColumns)),
            clears_in_place: in_place_scan.is_some(),
            clears_shapes: bugs.has_class(ShapesCleared),
            longest_run,
            falling_columns: Loop::FallsX.range(bugs, COLUMNS),
            falling_rows: Loop::FallsY.range(bugs, ROWS),
            checked_columns: Loop::EmptyX.range(bugs, COLUMNS),
        }
    }

    /// Whether the program takes the board for empty.
    pub fn is_empty(&self, cells: &Cells) -> bool {
        let rows = if self.shortcuts.checks_floor { 1 } else { ROWS };
        cells[self.checked_columns.clone()].iter().all(|column| column[..rows].iter().all(|&colour| colour == 0))
    }

    /// Whether the program would take these legal moves for a solution.
    pub fn is_solved_by(&self, grid: &Grid, moves: &[Move]) -> bool {
        let end = moves.iter().fold(cells(grid), |cells, &played| self.play(&cells, played.into()));
        self.is_empty(&end)
    }

    /// The board that the program has after a move.
    pub fn play(&self, before: &Cells, Exchange { x, y, to }: Exchange) -> Cells {
        let mut cells = *before;
        cells[x][y] = before[to][y];
        cells[to][y] = before[x][y];
        self.settle(&mut cells);
        cells
    }

    fn settle(&self, cells: &mut Cells) {
        use Settling::*;
        if matches!(self.settling, Some(ClearBeforeFall | ClearsBeforeAndAsItFalls)) {
            self.clear(cells);
        }
        if matches!(self.settling, Some(ClearsAsItFalls | ClearsBeforeAndAsItFalls)) {
            // The `|` clears after every step of the fall, where `||` would wait for its end.
            while self.fall(cells) | self.clear(cells) {}
            return;
        }
        if self.settling != Some(NoFallAfterMove) {
            self.fall(cells);
        }
        let mut clears_left = match self.settling {
            Some(OneClearAtMost) => 1,
            Some(TwoClearsAtMost) => 2,
            Some(ThreeClearsAtMost) => 3,
            _ => usize::MAX,
        };
        while clears_left > 0 && self.clear(cells) {
            clears_left -= 1;
            if self.settling != Some(NoFallAfterClear) {
                self.fall(cells);
            }
        }
    }

    /// Lets blocks fall, and says whether any did.
    fn fall(&self, cells: &mut Cells) -> bool {
        use Settling::*;
        let before = *cells;
        for column in &mut cells[self.falling_columns.clone()] {
            let column = &mut column[self.falling_rows.clone()];
            let lower_cells = 0..column.len() - 1;
            let fill_from_above = |y: usize| {
                if column[y] == 0 {
                    column.swap(y, y + 1);
                }
            };
            match self.settling {
                Some(OnePassUp | ClearsAsItFalls | ClearsBeforeAndAsItFalls) => lower_cells.for_each(fill_from_above),
                Some(OnePassDown) => lower_cells.rev().for_each(fill_from_above),
                _ => compact(column),
            }
        }
        *cells != before
    }

    /// Clears runs, and says whether there were any.
    fn clear(&self, cells: &mut Cells) -> bool {
        let before = *cells;
        if self.clears_shapes {
            clear_shapes(cells);
        }
        for &RunStart { x, y, dx, dy, room, has_previous } in &self.run_starts {
            let seen = if self.clears_in_place { &*cells } else { &before };
            let colour = seen[x][y];
            if colour == 0 {
                continue;
            }
            let continues_a_run = !self.clears_in_place && has_previous && seen[x - dx][y - dy] == colour;
            if continues_a_run {
                continue;
            }
            let length = (0..room).take_while(|index| seen[x + index * dx][y + index * dy] == colour).count();
            if length >= RUN {
                for index in 0..length.min(self.longest_run) {
                    cells[x + index * dx][y + index * dy] = 0;
                }
            }
        }
        *cells != before
    }
}

/// Lands every block of a column.
fn compact(column: &mut [u8]) {
    let mut height = 0;
    for y in 0..column.len() {
        if column[y] != 0 {
            column.swap(height, y);
            height += 1;
        }
    }
}

/// Clears every three joined blocks of a colour. Each has two neighbours of its colour, or touches a block that has.
fn clear_shapes(cells: &mut Cells) {
    let before = *cells;
    for (x, y) in places().filter(|&(x, y)| before[x][y] != 0) {
        let around = [(x, y), (x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
        let alike = around.into_iter().filter(|&(a, b)| a < COLUMNS && b < ROWS && before[a][b] == before[x][y]);
        if alike.clone().count() >= RUN {
            alike.for_each(|(a, b)| cells[a][b] = 0);
        }
    }
}

fn run_starts(bugs: Bugs, scan: Scan) -> Vec<RunStart> {
    let mut starts = Vec::new();
    let mut add_direction = |dx: usize, dy: usize, across: Loop, up: Loop| {
        let columns = across.range(bugs, COLUMNS);
        let rows = up.range(bugs, ROWS);
        let is_looked_at = |x, y| columns.contains(&x) && rows.contains(&y);
        for (x, y) in places() {
            let room = (0..).take_while(|index| is_looked_at(x + index * dx, y + index * dy)).count();
            if room >= RUN {
                let has_previous = x >= columns.start + dx && y >= rows.start + dy;
                starts.push(RunStart { x, y, dx, dy, room, has_previous });
            }
        }
    };
    add_direction(1, 0, Loop::RowRunsX, Loop::RowRunsY);
    add_direction(0, 1, Loop::ColumnRunsX, Loop::ColumnRunsY);
    if bugs.has(Slip::DiagonalRuns) {
        add_direction(1, 1, Loop::RowRunsX, Loop::ColumnRunsY);
    }
    starts.sort_by_key(|&RunStart { x, y, dx, dy, .. }| match scan {
        Scan::RowsThenColumns => [dy, x, y],
        Scan::ColumnsThenRows => [dx, x, y],
        Scan::CellsRowFirst => [x, y, dy],
        Scan::CellsColumnFirst => [x, y, dx],
        Scan::CellsAlongRows => [y, x, dy],
    });
    starts
}
