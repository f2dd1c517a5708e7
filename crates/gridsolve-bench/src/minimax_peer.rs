//! Stake Your Claim on bitboards for the `minimax` crate, a general alpha-beta library with a table.

use gridsolve::stake::{Board, Cell};
use minimax::{Evaluation, Evaluator, Game, IterativeOptions, IterativeSearch, Strategy, Winner};

/// An 8x8 board, the mover's stones first.
#[derive(Clone, Copy)]
struct Stones(u64, u64);

struct Stake;

impl Game for Stake {
    type S = Stones;
    type M = u8;

    fn generate_moves(stones: &Stones, moves: &mut Vec<u8>) -> Option<Winner> {
        let mut empty = !(stones.0 | stones.1);
        while empty != 0 {
            moves.push(empty.trailing_zeros() as u8);
            empty &= empty - 1;
        }
        None
    }

    fn apply(stones: &mut Stones, cell: u8) -> Option<Stones> {
        Some(Stones(stones.1, stones.0 | 1 << cell))
    }

    /// The search goes exactly as deep as the game, and the evaluation there is the margin.
    fn get_winner(_: &Stones) -> Option<Winner> {
        None
    }

    fn zobrist_hash(stones: &Stones) -> u64 {
        gridsolve::Rng::new(gridsolve::Rng::new(stones.0).next_u64() ^ stones.1).next_u64()
    }
}

fn score(mut stones: u64) -> Evaluation {
    const LEFT_EDGE: u64 = 0x0101_0101_0101_0101;
    let mut best = 0;
    while stones.count_ones() > best {
        let mut group = 0;
        let mut grown = 1 << stones.trailing_zeros();
        while grown != group {
            group = grown;
            grown = stones & (group | group << 8 | group >> 8 | group << 1 & !LEFT_EDGE | (group & !LEFT_EDGE) >> 1);
        }
        best = best.max(group.count_ones());
        stones ^= group;
    }
    best as Evaluation
}

impl Evaluator for Stake {
    type G = Stake;

    fn evaluate(&self, stones: &Stones) -> Evaluation {
        score(stones.0) - score(stones.1)
    }
}

/// The mover's margin on an 8x8 board.
pub fn margin(board: &Board) -> i32 {
    let owned =
        |player| (0..64).filter(|at| board.get(Cell::new(at / 8, at % 8)) == Some(player)).map(|at| 1 << at).sum();
    let empty = board.empty_cells().len();
    let mut search = IterativeSearch::new(Stake, IterativeOptions::new().with_table_byte_size(1 << (empty + 7)));
    search.set_max_depth(empty as u8);
    search.choose_move(&Stones(owned(board.to_move()), owned(board.to_move().other())));
    search.root_value().into()
}
