//! The regular tests of a set, in order of importance.

use gridsolve::Rng;
use gridsolve_api::{Message, msg};

use super::cases::{CELLS, scattered, solvable, solvable_in_colours};
use super::edge_cases::EdgeCase;
use super::jury::Mayan;
use super::puzzle::{Answer, COLOURS, MOVES, Puzzle, RUN};
use crate::contest::{Contest, Stopped};
use crate::random::{pick, retry};

/// A slow test is the slowest of this many.
const SLOW_CANDIDATES: usize = 16;
const FIRST_EDGE_CASE_RANK: usize = 8;
/// One test in so many is slow, from the first after the edge cases on.
const RANKS_FOR_A_SLOW_TEST: usize = 8;

/// How heavy the tests of a set are.
#[derive(Clone, Copy)]
pub(super) struct Load {
    /// The most nodes that the classic search may need for a test.
    pub most_nodes: usize,
    /// The blocks of a slow test that has no solution.
    unsolvable_blocks: usize,
    /// The blocks of a slow test that has one.
    solvable_blocks: usize,
}

const STRICT: Load = Load { most_nodes: usize::MAX, unsolvable_blocks: 30, solvable_blocks: 28 };
/// The heaviest official test that we know takes 0.93 million nodes. At twice that the classic search still has most of
/// its time to spare, and a search with neither pruning runs out of it. Boards of these sizes often come near the limit.
pub(super) const LENIENT: Load = Load { most_nodes: 2_000_000, unsolvable_blocks: 21, solvable_blocks: 24 };

pub(super) fn test(
    jury: &mut Mayan,
    rng: &mut Rng,
    rank: usize,
    is_lenient: bool,
) -> Result<(Puzzle, Message), Stopped> {
    let load = if is_lenient { LENIENT } else { STRICT };
    loop {
        let (puzzle, purpose) = candidate(jury, rng, rank, load)?;
        if jury.work(&puzzle)? <= load.most_nodes {
            return Ok((puzzle, purpose));
        }
    }
}

fn candidate(jury: &mut Mayan, rng: &mut Rng, rank: usize, load: Load) -> Result<(Puzzle, Message), Stopped> {
    if let Some(edge_case) = rank.checked_sub(FIRST_EDGE_CASE_RANK).and_then(|index| EdgeCase::ALL.get(index)) {
        return Ok((edge_case.puzzle(jury, rng)?, edge_case.purpose()));
    }
    let needing = |rng: &mut Rng, moves, blocks| retry(|| solvable(rng, moves, blocks));
    Ok(match rank {
        0 => (needing(rng, 2, 9), msg!("purpose-sample")),
        1 => (slow_unsolvable(jury, rng, load)?, msg!("purpose-slow-unsolvable")),
        2 => (slow_solvable(jury, rng, load)?, msg!("purpose-slow-solvable")),
        3 => (needing(rng, 3, CELLS), msg!("purpose-full")),
        4 => (retry(|| solvable_in_colours(rng, 4, RUN * COLOURS, COLOURS)), msg!("purpose-ten-colours")),
        5 => (Puzzle { moves: 3, ..needing(rng, 4, 18) }, msg!("purpose-move-short")),
        6 => (Puzzle { board: retry(|| scattered(rng, RUN - 1, 1)), moves: MOVES }, msg!("purpose-too-few")),
        7 => (Puzzle { moves: MOVES, ..needing(rng, 2, 12) }, msg!("purpose-spare-moves")),
        _ if (rank - FIRST_EDGE_CASE_RANK - EdgeCase::ALL.len()).is_multiple_of(RANKS_FOR_A_SLOW_TEST) => {
            (slow_unsolvable(jury, rng, load)?, msg!("purpose-slow-unsolvable"))
        }
        _ => {
            let moves = pick(rng, 3..=MOVES);
            let blocks = pick(rng, 15..=30);
            (needing(rng, moves, blocks), msg!("purpose-solvable"))
        }
    })
}

/// A puzzle whose whole tree has to be searched, and where counting colours prunes little.
fn slow_unsolvable(jury: &mut Mayan, rng: &mut Rng, load: Load) -> Result<Puzzle, Stopped> {
    const BLOCKS_OF_A_COLOUR: usize = 4;
    let blocks = load.unsolvable_blocks;
    slowest(jury, load, |jury| {
        loop {
            let puzzle = Puzzle { board: retry(|| scattered(rng, blocks, blocks / BLOCKS_OF_A_COLOUR)), moves: MOVES };
            if jury.solve(&puzzle)? == Answer::Unsolvable {
                return Ok(puzzle);
            }
        }
    })
}

/// A puzzle much of whose tree comes before the first solution.
fn slow_solvable(jury: &mut Mayan, rng: &mut Rng, load: Load) -> Result<Puzzle, Stopped> {
    slowest(jury, load, |_| Ok(retry(|| solvable(rng, MOVES, load.solvable_blocks))))
}

/// Of the puzzles that `make` makes, the one that takes the most nodes within the limit, if any is within it.
fn slowest(
    jury: &mut Mayan,
    load: Load,
    mut make: impl FnMut(&mut Mayan) -> Result<Puzzle, Stopped>,
) -> Result<Puzzle, Stopped> {
    let mut counted = || {
        let puzzle = make(jury)?;
        Ok((puzzle, jury.work(&puzzle)?))
    };
    let mut slowest = counted()?;
    for _ in 1..SLOW_CANDIDATES {
        slowest = std::cmp::max_by_key(slowest, counted()?, |&(_, nodes)| (nodes <= load.most_nodes, nodes));
    }
    Ok(slowest.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_set::{TestSet, TestSetOptions};

    #[test]
    fn a_lenient_set_is_heavy_but_within_the_limit() {
        let mut jury = Mayan::default();
        let set = TestSet::<Mayan>::new(TestSetOptions { seed: 1, count: None, is_lenient: true }).unwrap();
        let nodes: Vec<usize> = set.tests.iter().map(|test| jury.work(&test.input).unwrap()).collect();
        assert!(nodes.iter().all(|&nodes| nodes <= LENIENT.most_nodes), "{nodes:?}");
        assert!(nodes.iter().filter(|&&nodes| nodes > LENIENT.most_nodes * 2 / 3).count() >= 2, "{nodes:?}");
    }
}
