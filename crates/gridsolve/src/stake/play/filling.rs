//! Plays a position to its end, several times at once, by a few quick rules and much chance.
//!
//! Each loop over the lanes is free of branches, and compiles to vector instructions.

use super::grid::{Grid, Word};
use crate::Rng;

/// The games of one batch.
pub(super) const LANES: usize = 16;
/// A move is drawn by halving the candidates at random this often, and taking the first that is left.
const HALVINGS: usize = 4;
const DRAWS: usize = HALVINGS + 6;
/// A move's random words are a stretch of a table, which costs less than making them.
const STRETCHES: usize = 1024;

type Lanes<W> = [W; LANES];

/// One player's stones in each game, and as much of their main group as has been noticed.
struct Side<W> {
    stones: Lanes<W>,
    main: Lanes<W>,
}

/// How a batch of games ended, for the player who was to move.
pub(super) struct Endings<W> {
    pub(super) stones: Lanes<W>,
    pub(super) margins: [i32; LANES],
}

pub(super) struct Filler<W> {
    pub(super) grid: Grid<W>,
    /// Without it the moves are blind, and overlook every threat.
    is_alert: bool,
    rng: Rng,
    noise: Vec<W>,
}

impl<W: Word> Filler<W> {
    pub(super) fn new(grid: Grid<W>, is_alert: bool, seed: u64) -> Filler<W> {
        let mut rng = Rng::new(seed);
        let noise = (0..STRETCHES + DRAWS * LANES).map(|_| W::random(&mut rng)).collect();
        Filler { grid, is_alert, rng, noise }
    }

    /// Finishes the game in which the other player has just taken `last`.
    #[force_inline]
    pub(super) fn fill(&mut self, mine: W, theirs: W, last: W) -> Endings<W> {
        let grid = self.grid;
        let renewed = self.rng.below(self.noise.len());
        self.noise[renewed] = W::random(&mut self.rng);
        let mut mover = Side { stones: [mine; LANES], main: [grid.largest(mine); LANES] };
        let mut other = Side { stones: [theirs; LANES], main: [grid.largest(theirs); LANES] };
        let (mut last, mut turn) = ([last; LANES], (&mut mover, &mut other));
        for _ in 0..(grid.all ^ mine ^ theirs).count() {
            let noise = &self.noise[self.rng.below(STRETCHES)..].as_chunks().0[..DRAWS];
            let mut choices = [W::NONE; LANES];
            for (lane, choice) in choices.iter_mut().enumerate() {
                *choice = grid.all ^ turn.0.stones[lane] ^ turn.1.stones[lane];
            }
            if self.is_alert {
                narrow(&grid, &mut choices, turn.0, turn.1, &last, &noise[HALVINGS..]);
            }
            turn.0.take_one(&grid, &choices, &noise[..HALVINGS], &mut last);
            turn = (turn.1, turn.0);
        }
        let (mut margins, against) = (mover.scores(&grid), other.scores(&grid));
        for (margin, against) in margins.iter_mut().zip(against) {
            *margin -= against;
        }
        Endings { stones: mover.stones, margins }
    }
}

/// Keeps the moves that join a main group to other stones, for either player; of those, the ones near the last move; and
/// those that lead the main group somewhere. Each rule errs on a quarter of the cells: strict rules mislead the search.
#[force_inline]
fn narrow<W: Word>(
    grid: &Grid<W>,
    choices: &mut Lanes<W>,
    mover: &Side<W>,
    other: &Side<W>,
    last: &Lanes<W>,
    noise: &[Lanes<W>],
) {
    for lane in 0..LANES {
        let (main, their_main, theirs) = (mover.main[lane], other.main[lane], other.stones[lane]);
        let beside_main = grid.beside(main);
        let joining = beside_main & grid.beside(mover.stones[lane] ^ main);
        let cutting = grid.beside(their_main) & grid.beside(theirs ^ their_main);
        let leading_out = beside_main & grid.beside(grid.all & !(theirs | main | beside_main));
        let quarter = |draw: usize| noise[2 * draw][lane] & noise[2 * draw + 1][lane];
        choices[lane] = choices[lane]
            .prefer((joining | cutting) & !quarter(0))
            .prefer(grid.around(last[lane]) & !quarter(1))
            .prefer(leading_out | quarter(2));
    }
}

#[force_inline]
impl<W: Word> Side<W> {
    fn take_one(&mut self, grid: &Grid<W>, choices: &Lanes<W>, noise: &[Lanes<W>], taken: &mut Lanes<W>) {
        for lane in 0..LANES {
            let cell = noise.iter().fold(choices[lane], |cells, half| cells.prefer(half[lane])).first();
            let stones = self.stones[lane] | cell;
            let main = if self.main[lane] == W::NONE { cell } else { self.main[lane] };
            (self.stones[lane], self.main[lane]) = (stones, grid.spread(grid.spread(main, stones), stones));
            taken[lane] = cell;
        }
    }

    /// The size of the largest group in each game. It is mostly the main one, which is therefore flooded first.
    fn scores(&self, grid: &Grid<W>) -> [i32; LANES] {
        let (mut groups, mut rest, mut scores) = (self.main, self.stones, [0; LANES]);
        loop {
            let mut growth = W::NONE;
            for lane in 0..LANES {
                let near = grid.spread(groups[lane], rest[lane]);
                groups[lane] = grid.spread(near, rest[lane]);
                growth = growth | near ^ groups[lane];
            }
            if growth != W::NONE {
                continue;
            }
            let mut may_be_beaten = false;
            for lane in 0..LANES {
                scores[lane] = scores[lane].max(groups[lane].count());
                // A lone stone beats no group.
                rest[lane] = (rest[lane] ^ groups[lane]) & grid.beside(rest[lane]);
                groups[lane] = rest[lane].first();
                may_be_beaten |= rest[lane].count() > scores[lane];
            }
            if !may_be_beaten {
                return scores;
            }
        }
    }
}

#[test]
fn every_filling_is_a_legal_ending_with_its_true_margin() {
    use crate::stake::geometry::{Position, Shape, size};

    fn check<W: Word + Into<u128>>(position: &Position, is_alert: bool, seed: u64) {
        let mut filler = Filler::<W>::new(Grid::new(&position.shape), is_alert, seed);
        let endings = filler.fill(W::of(position.mine), W::of(position.theirs), W::NONE);
        for (stones, margin) in endings.stones.into_iter().zip(endings.margins) {
            let share = stones.into() ^ position.mine;
            assert_eq!((share & !position.empty(), size(share)), (0, (size(position.empty()) + 1) / 2));
            assert_eq!(margin, position.margin_with(share));
        }
    }
    let mut rng = Rng::new(1);
    for (rows, cols) in [(1, 1), (1, 2), (3, 3), (8, 8), (1, 64), (64, 1), (5, 13), (11, 11), (1, 128), (64, 2)] {
        for seed in 0..40 {
            let shape = Shape::new(rows, cols);
            let taken = if seed < 4 { 0 } else { u128::random(&mut rng) & shape.all };
            let mine = taken & u128::random(&mut rng);
            let check = if rows * cols <= 64 { check::<u64> } else { check::<u128> };
            check(&Position { shape, mine, theirs: taken ^ mine }, seed % 2 == 0, seed);
        }
    }
}
