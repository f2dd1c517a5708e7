//! Falling and clearing as a contestant writes them, on an array, with that contestant's flaws.

use std::ops::Range;

use gridsolve::mayan::{Direction, Grid, Move};

use super::bug_variant::{BugVariant, Bugs, Habits, Loop, Mutant, Scan, Settling};
use super::{COLUMNS, ROWS};
use crate::BugClass::{OnlyThreeCleared, ShapesCleared};

/// The columns from the bottom up, with 0 for an empty cell.
pub(super) type Cells = [[u8; ROWS]; COLUMNS];

pub(super) fn cells(grid: &Grid) -> Cells {
    std::array::from_fn(|x| std::array::from_fn(|y| grid.get(x, y).unwrap_or(0)))
}

/// A place where a run may start.
struct Start {
    x: usize,
    y: usize,
    step: (usize, usize),
    /// The cells that the program looks at from here on.
    room: usize,
    /// Whether it has also looked at the cell before.
    has_previous: bool,
}

pub(super) struct Physics {
    pub habits: Habits,
    settling: Settling,
    starts: Vec<Start>,
    clears_in_place: bool,
    clears_shapes: bool,
    shortest_run: usize,
    longest_run: usize,
    falls: [Range<usize>; 2],
    checked_columns: Range<usize>,
}

impl Physics {
    pub fn new(bugs: Bugs) -> Physics {
        let (mut settling, mut habits, mut order) = (Settling::Rightly, Habits::default(), None);
        for &bug in bugs.0 {
            match bug {
                BugVariant::Settles(how, with) => (settling, habits) = (how, with),
                BugVariant::ClearsInPlace { scan, .. } => order = Some(scan),
                _ => {}
            }
        }
        let shortest_run =
            3 + usize::from(bugs.mutant(Mutant::RunsNeedFour)) - usize::from(bugs.mutant(Mutant::PairsClear));
        let longest_run = match (bugs.named(OnlyThreeCleared), bugs.mutant(Mutant::RunsEndAtFour)) {
            (true, _) => 3,
            (_, true) => 4,
            _ => ROWS,
        };
        Physics {
            habits,
            settling,
            starts: starts(bugs, order.unwrap_or(Scan::RowsThenColumns), shortest_run),
            clears_in_place: order.is_some(),
            clears_shapes: bugs.named(ShapesCleared),
            shortest_run,
            longest_run,
            falls: [bugs.span(Loop::FallsX, COLUMNS), bugs.span(Loop::FallsY, ROWS)],
            checked_columns: bugs.span(Loop::EmptyX, COLUMNS),
        }
    }

    pub fn is_empty(&self, cells: &Cells) -> bool {
        let rows = if self.habits.checks_floor { 1 } else { ROWS };
        cells[self.checked_columns.clone()].iter().all(|column| column[..rows].iter().all(|&colour| colour == 0))
    }

    /// Whether the program would take these legal moves for a solution.
    pub fn is_solved_by(&self, grid: &Grid, moves: &[Move]) -> bool {
        self.is_empty(&moves.iter().fold(cells(grid), |cells, &played| self.after(&cells, played)))
    }

    /// The board after a move that stays on it.
    pub fn after(&self, cells: &Cells, Move { x, y, direction }: Move) -> Cells {
        self.play(cells, x, y, if direction == Direction::Left { x - 1 } else { x + 1 })
    }

    /// The board once the cells (`x`, `y`) and (`to`, `y`) have been exchanged.
    pub fn play(&self, before: &Cells, x: usize, y: usize, to: usize) -> Cells {
        let mut cells = *before;
        (cells[x][y], cells[to][y]) = (before[to][y], before[x][y]);
        self.settle(&mut cells);
        cells
    }

    fn settle(&self, cells: &mut Cells) {
        use Settling::*;
        if matches!(self.settling, ClearBeforeFall | ClearsBeforeAndAsItFalls) {
            self.clear(cells);
        }
        if matches!(self.settling, ClearsAsItFalls | ClearsBeforeAndAsItFalls) {
            while self.fall(cells) | self.clear(cells) {}
            return;
        }
        if self.settling != NoFallAfterMove {
            self.fall(cells);
        }
        let mut rounds_left = if let Rounds(rounds) = self.settling { rounds } else { u8::MAX };
        while rounds_left > 0 && self.clear(cells) {
            rounds_left -= 1;
            if self.settling != NoFallAfterClear {
                self.fall(cells);
            }
        }
    }

    /// Whether anything fell.
    fn fall(&self, cells: &mut Cells) -> bool {
        let (before, [columns, rows]) = (*cells, self.falls.clone());
        for column in &mut cells[columns] {
            let column = &mut column[rows.clone()];
            let lower_cells = 0..column.len() - 1;
            let sink = |y: usize| {
                if column[y] == 0 {
                    column.swap(y, y + 1);
                }
            };
            match self.settling {
                Settling::OnePassUp | Settling::ClearsAsItFalls | Settling::ClearsBeforeAndAsItFalls => {
                    lower_cells.for_each(sink);
                }
                Settling::OnePassDown => lower_cells.rev().for_each(sink),
                _ => compact(column),
            }
        }
        *cells != before
    }

    /// Whether anything cleared.
    fn clear(&self, cells: &mut Cells) -> bool {
        let before = *cells;
        if self.clears_shapes {
            clear_shapes(cells);
        }
        for &Start { x, y, step: (dx, dy), room, has_previous } in &self.starts {
            let seen = if self.clears_in_place { &*cells } else { &before };
            let colour = seen[x][y];
            if colour == 0 || !self.clears_in_place && has_previous && seen[x - dx][y - dy] == colour {
                continue;
            }
            let length = (0..room).take_while(|index| seen[x + index * dx][y + index * dy] == colour).count();
            if length >= self.shortest_run {
                (0..length.min(self.longest_run)).for_each(|index| cells[x + index * dx][y + index * dy] = 0);
            }
        }
        *cells != before
    }
}

fn compact(column: &mut [u8]) {
    let mut height = 0;
    for y in 0..column.len() {
        if column[y] != 0 {
            column.swap(height, y);
            height += 1;
        }
    }
}

/// Clears every three joined blocks of a colour. Each of them has two neighbours of its colour, or touches one that has.
fn clear_shapes(cells: &mut Cells) {
    let before = *cells;
    for (x, y) in (0..COLUMNS).flat_map(|x| (0..ROWS).map(move |y| (x, y))) {
        let around = [(x, y), (x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))];
        let alike = around.into_iter().filter(|&(a, b)| a < COLUMNS && b < ROWS && before[a][b] == before[x][y]);
        if before[x][y] != 0 && alike.clone().count() >= 3 {
            alike.for_each(|(a, b)| cells[a][b] = 0);
        }
    }
}

fn starts(bugs: Bugs, scan: Scan, shortest_run: usize) -> Vec<Start> {
    let directions = [
        ((1, 0), Loop::RowRunsX, Loop::RowRunsY, !bugs.mutant(Mutant::NoRowRuns)),
        ((0, 1), Loop::ColumnRunsX, Loop::ColumnRunsY, !bugs.mutant(Mutant::NoColumnRuns)),
        ((1, 1), Loop::RowRunsX, Loop::ColumnRunsY, bugs.mutant(Mutant::DiagonalRuns)),
    ];
    let mut starts = Vec::new();
    for (step @ (dx, dy), across, up, _) in directions.into_iter().filter(|direction| direction.3) {
        let (columns, rows) = (bugs.span(across, COLUMNS), bugs.span(up, ROWS));
        for (x, y) in columns.clone().flat_map(|x| rows.clone().map(move |y| (x, y))) {
            let room = (0..).take_while(|index| x + index * dx < columns.end && y + index * dy < rows.end).count();
            let has_previous = x >= columns.start + dx && y >= rows.start + dy;
            starts.extend((room >= shortest_run).then_some(Start { x, y, step, room, has_previous }));
        }
    }
    starts.sort_by_key(|&Start { x, y, step: (dx, dy), .. }| match scan {
        Scan::RowsThenColumns => [dy, x, y],
        Scan::ColumnsThenRows => [dx, x, y],
        Scan::CellsRowFirst => [x, y, dy],
        Scan::CellsColumnFirst => [x, y, dx],
        Scan::CellsAlongRows => [y, x, dy],
    });
    starts
}
