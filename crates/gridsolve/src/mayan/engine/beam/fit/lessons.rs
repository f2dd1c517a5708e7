//! Solves random boards with narrow beams, and notes which of the boards that they kept led to the solution.

use super::super::features::{COLUMNS, ROWS};
use super::super::learned::Learned;
use super::super::network::Network;
use super::super::thumb::RuleOfThumb;
use super::super::{Aim, Beam, Shot};
use crate::control::SearchControl;
use crate::cpu::Cpu;
use crate::mayan::bits::{Movegen, Planes};
use crate::mayan::bound::Bound;
use crate::mayan::{Board, Rules};
use crate::threads::in_parallel;
use crate::{Limits, Rng};

const AIM: Aim = Aim { moves: 40, width: 64, temper: 0, roams: false };
pub(super) const CHOICES: usize = 12;

/// Boards that a beam kept after the same number of moves. The first is on its solution.
pub(super) type Lesson = [Planes<u64>; CHOICES];

/// The lessons from a board for each of `seeds`, and the mean length of their solutions, where a miss counts as the
/// longest. Without a network, the rule of thumb guides.
pub(super) fn collect(cpu: impl Cpu, network: Option<&Network>, seeds: &[u64]) -> (Vec<Lesson>, f64) {
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    let mut shares: Vec<_> = seeds.chunks(seeds.len().div_ceil(threads)).map(|seeds| (seeds, Vec::new(), 0)).collect();
    in_parallel(&mut shares, |(seeds, lessons, moves)| {
        let (limits, movegen) = (Limits::default(), Movegen::new(COLUMNS, Rules::Mayan, false, false));
        let (beam, mut bound) =
            (Beam { cpu, movegen, control: &SearchControl::start(&limits) }, Bound::new(COLUMNS, &limits));
        for &seed in *seeds {
            *moves += solve(&beam, &mut bound, network, &mut Rng::new(seed), lessons).unwrap_or(AIM.moves as usize);
        }
    });
    let moves: usize = shares.iter().map(|(_, _, moves)| moves).sum();
    (shares.into_iter().flat_map(|(_, lessons, _)| lessons).collect(), moves as f64 / seeds.len() as f64)
}

fn solve(
    beam: &Beam<u64, impl Cpu>,
    bound: &mut Bound,
    network: Option<&Network>,
    rng: &mut Rng,
    lessons: &mut Vec<Lesson>,
) -> Option<usize> {
    let (mut board, mut kept) = (random_board(rng), Vec::new());
    let keep = |boards: &[Planes<u64>]| kept.push(boards.to_vec());
    let shot = match network {
        Some(network) => beam.follow(|aim| Learned::new(network, aim.width), vec![bound], &board, AIM, keep),
        None => beam.follow(RuleOfThumb::new, vec![bound], &board, AIM, keep),
    };
    let Ok(Shot::Hit(line)) = shot else { return None };
    for (&drag, mut others) in line.iter().zip(kept) {
        board = beam.movegen.physics.played(beam.cpu, &board, drag);
        others.retain(|other| *other != board);
        rng.shuffle(&mut others);
        lessons.extend(others.first_chunk().map(|others: &Lesson| {
            let mut lesson = *others;
            lesson[0] = board;
            lesson
        }));
    }
    Some(line.len())
}

/// Scattered blocks, three or more of each colour. Full boards are the hardest, and so the likeliest.
fn random_board(rng: &mut Rng) -> Planes<u64> {
    let blocks = COLUMNS * ROWS - rng.below(14).saturating_sub(3);
    let colours = 4 + rng.below(blocks / 3 - 3);
    loop {
        let mut bag: Vec<_> =
            (0..blocks).map(|at| if at < 3 * colours { at / 3 } else { rng.below(colours) }).collect();
        let mut places: Vec<_> = (0..COLUMNS * ROWS).map(|cell| cell % COLUMNS).collect();
        rng.shuffle(&mut bag);
        rng.shuffle(&mut places);
        let mut columns = [const { Vec::new() }; COLUMNS];
        for (colour, x) in bag.into_iter().zip(places) {
            columns[x].push(1 + colour as u8);
        }
        if let Ok(board) = Board::new(&columns) {
            return board.planes.repacked();
        }
    }
}
