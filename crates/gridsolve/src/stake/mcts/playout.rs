//! Playouts: games that are played to the end at random, a batch at a time.
//!
//! A *light* playout draws each move from all empty cells. A *heavy* one first narrows them by a few quick rules. Each
//! loop over the games of a batch is free of branches, and compiles to vector instructions.

use crate::rng::Rng;
use crate::stake::geometry::grid::{Grid, Word};

/// The playouts of one batch.
pub(super) const BATCH: usize = 16;
/// A move is drawn by halving the candidates at random this often, and taking the first that is left. Among many
/// candidates that favours the first in reading order.
const HALVINGS: usize = 4;
/// The random words of one move: one for each halving, and two for each of the heavy policy's three rules.
const DRAWS: usize = HALVINGS + 6;
/// A move reads its random words from a table, at one of this many offsets. That costs less than making them.
const NOISE_OFFSETS: usize = 1024;

/// A set of cells for each game of a batch.
type Batch<W> = [W; BATCH];

/// One player's stones in each game.
struct Stones<W> {
    all: Batch<W>,
    /// The group that was the largest at the start. It is flooded only two steps after each move, so it may lag behind.
    main: Batch<W>,
}

/// How a batch of games ended, for the player who was to move.
pub(super) struct Endings<W> {
    pub(super) stones: Batch<W>,
    pub(super) margins: [i32; BATCH],
}

pub(super) struct Playouts<W> {
    grid: Grid<W>,
    is_heavy: bool,
    rng: Rng,
    /// The table of random words. Each batch renews one of them.
    noise: Vec<W>,
}

impl<W: Word> Playouts<W> {
    pub(super) fn new(grid: Grid<W>, is_heavy: bool, seed: u64) -> Playouts<W> {
        let mut rng = Rng::new(seed);
        let noise = (0..NOISE_OFFSETS + DRAWS * BATCH).map(|_| W::random(&mut rng)).collect();
        Playouts { grid, is_heavy, rng, noise }
    }

    /// Plays a batch from the position in which the other player has just taken `last`.
    #[force_inline]
    pub(super) fn play(&mut self, mine: W, theirs: W, last: W) -> Endings<W> {
        let grid = self.grid;
        let renewed = self.rng.below(self.noise.len());
        self.noise[renewed] = W::random(&mut self.rng);
        let mut first = Stones { all: [mine; BATCH], main: [grid.largest(mine); BATCH] };
        let mut second = Stones { all: [theirs; BATCH], main: [grid.largest(theirs); BATCH] };
        let mut last = [last; BATCH];
        let mut mover = &mut first;
        let mut other = &mut second;
        for _ in 0..(grid.all ^ mine ^ theirs).count() {
            let noise = &self.noise[self.rng.below(NOISE_OFFSETS)..].as_chunks().0[..DRAWS];
            let mut choices = [W::NONE; BATCH];
            for (game, choice) in choices.iter_mut().enumerate() {
                *choice = grid.all ^ mover.all[game] ^ other.all[game];
            }
            if self.is_heavy {
                apply_heavy_policy(&grid, &mut choices, mover, other, &last, &noise[HALVINGS..]);
            }
            mover.take_one(&grid, &choices, &noise[..HALVINGS], &mut last);
            std::mem::swap(&mut mover, &mut other);
        }
        let mut margins = first.scores(&grid);
        for (margin, against) in margins.iter_mut().zip(second.scores(&grid)) {
            *margin -= against;
        }
        Endings { stones: first.all, margins }
    }
}

/// Narrows `choices` by three rules in turn, and skips a rule that would leave no move. The rules prefer moves that
/// join either player's main group to their other stones, moves around the last one, and moves that give the mover's
/// main group a new neighbour. Each errs on a random quarter of the cells, since strict rules mislead the search.
#[force_inline]
fn apply_heavy_policy<W: Word>(
    grid: &Grid<W>,
    choices: &mut Batch<W>,
    mover: &Stones<W>,
    other: &Stones<W>,
    last: &Batch<W>,
    noise: &[Batch<W>],
) {
    for game in 0..BATCH {
        let main = mover.main[game];
        let their_main = other.main[game];
        let theirs = other.all[game];
        let beside_main = grid.beside(main);
        let joining = beside_main & grid.beside(mover.all[game] ^ main);
        let cutting = grid.beside(their_main) & grid.beside(theirs ^ their_main);
        let leading_out = beside_main & grid.beside(grid.all & !(theirs | main | beside_main));
        let quarter = |draw: usize| noise[2 * draw][game] & noise[2 * draw + 1][game];
        choices[game] = choices[game]
            .prefer((joining | cutting) & !quarter(0))
            .prefer(grid.around(last[game]) & !quarter(1))
            .prefer(leading_out | quarter(2));
    }
}

#[force_inline]
impl<W: Word> Stones<W> {
    /// Takes one of `choices` at random in each game, and writes it to `taken`.
    fn take_one(&mut self, grid: &Grid<W>, choices: &Batch<W>, noise: &[Batch<W>], taken: &mut Batch<W>) {
        for game in 0..BATCH {
            let cell = noise.iter().fold(choices[game], |cells, half| cells.prefer(half[game])).first();
            let stones = self.all[game] | cell;
            let main = if self.main[game] == W::NONE { cell } else { self.main[game] };
            self.all[game] = stones;
            self.main[game] = grid.spread(grid.spread(main, stones), stones);
            taken[game] = cell;
        }
    }

    /// The size of the largest group in each game. It is mostly the main one, which is therefore flooded first.
    fn scores(&self, grid: &Grid<W>) -> [i32; BATCH] {
        let mut groups = self.main;
        let mut rest = self.all;
        let mut scores = [0; BATCH];
        loop {
            let mut growth = W::NONE;
            for game in 0..BATCH {
                let near = grid.spread(groups[game], rest[game]);
                groups[game] = grid.spread(near, rest[game]);
                growth = growth | (near ^ groups[game]);
            }
            if growth != W::NONE {
                continue;
            }
            let mut may_be_beaten = false;
            for game in 0..BATCH {
                scores[game] = scores[game].max(groups[game].count());
                // A lone stone beats no group.
                rest[game] = (rest[game] ^ groups[game]) & grid.beside(rest[game]);
                groups[game] = rest[game].first();
                may_be_beaten |= rest[game].count() > scores[game];
            }
            if !may_be_beaten {
                return scores;
            }
        }
    }
}

#[test]
fn every_playout_is_a_legal_ending_with_its_true_margin() {
    use crate::stake::geometry::{Position, Shape, size};

    fn check<W: Word + Into<u128>>(position: &Position, is_heavy: bool, seed: u64) {
        let mut playouts = Playouts::<W>::new(Grid::new(&position.shape), is_heavy, seed);
        let endings = playouts.play(W::of(position.mine), W::of(position.theirs), W::NONE);
        for (stones, margin) in endings.stones.into_iter().zip(endings.margins) {
            let share = stones.into() ^ position.mine;
            assert_eq!(share & !position.empty(), 0);
            assert_eq!(size(share), (size(position.empty()) + 1) / 2);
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
