use super::evaluator::Evaluator;
use super::linear::TRAINED_WEIGHTS;
use super::linear_evaluator::LinearEvaluator;
use super::network::TRAINED;
use super::network_evaluator::NetworkEvaluator;
use super::search::MIN_WORKER_WIDTH;
use super::{Beam, BeamParameters, BeamResult};
use crate::control::SearchControl;
use crate::cpu::{Cpu, Portable};
use crate::mayan::bits::Movegen;
use crate::mayan::bound::Bound;
use crate::mayan::{Board, Move, Rules};
use crate::{Limits, Rng};

const BEAM: BeamParameters = BeamParameters { max_moves: 40, width: 32, variant: 0, is_diverse: false };

/// Boards of six rows, with three blocks each of ten colours.
fn boards(count: usize) -> Vec<Board> {
    let mut rng = Rng::new(1);
    let mut blocks: Vec<u8> = (0..30).map(|at| 1 + at % 10).collect();
    let shuffled = std::iter::repeat_with(|| {
        rng.shuffle(&mut blocks);
        Board::new(blocks.as_chunks::<6>().0)
    });
    shuffled.flatten().take(count).collect()
}

fn solution<E: Evaluator<u64>>(
    cpu: impl Cpu,
    new_evaluator: fn(BeamParameters) -> E,
    threads: usize,
    board: &Board,
    parameters: BeamParameters,
) -> Option<Vec<Move>> {
    let limits = Limits::default();
    let movegen = Movegen::new(5, Rules::Mayan, false, false);
    let beam = Beam { cpu, movegen, control: &SearchControl::start(&limits), parameters };
    let mut bounds: Vec<_> = (0..threads).map(|_| Bound::new(5, &limits)).collect();
    let result = beam.run_with(&new_evaluator, bounds.iter_mut().collect(), &board.planes.repacked(), &mut |_| ());
    let Ok(BeamResult::Solved(line)) = result else { return None };
    assert!(line.iter().fold(*board, |board, &played| board.play(played, Rules::Mayan).unwrap()).is_empty());
    Some(line)
}

fn network(beam: BeamParameters) -> NetworkEvaluator<'static> {
    NetworkEvaluator::new(&TRAINED, beam.width)
}

fn linear(beam: BeamParameters) -> LinearEvaluator<u64> {
    LinearEvaluator::new(&TRAINED_WEIGHTS, beam)
}

/// The moves of all boards' solutions. A failure counts as the longest.
fn total(boards: &[Board], solve: impl Fn(&Board) -> Option<Vec<Move>>) -> usize {
    boards.iter().map(|board| solve(board).map_or(BEAM.max_moves as usize, |line| line.len())).sum()
}

#[test]
fn the_network_saves_a_move_a_board_over_the_weighted_sum() {
    let boards = boards(12);
    let by_network = total(&boards, |board| solution(Portable, network, 1, board, BEAM));
    let by_sum = total(&boards, |board| solution(Portable, linear, 1, board, BEAM));
    assert!(by_network + boards.len() <= by_sum, "{by_network} {by_sum}");
}

#[test]
fn both_cpu_paths_follow_the_same_boards() {
    let Some(tuned) = Limits::default().cpu.token() else { return };
    let lines: Vec<_> = boards(8).iter().map(|board| solution(tuned, network, 1, board, BEAM)).collect();
    assert!(lines.iter().flatten().count() >= 4);
    assert!(boards(8).iter().map(|board| solution(Portable, network, 1, board, BEAM)).eq(lines));
}

#[test]
fn threads_share_one_wide_beam() {
    let boards = boards(4);
    let moves = |threads, width| {
        total(&boards, |board| solution(Portable, network, threads, board, BeamParameters { width, ..BEAM }))
    };
    let narrow = moves(1, 8);
    let wide = moves(3, 3 * MIN_WORKER_WIDTH + 1);
    assert!(wide + boards.len() <= narrow, "{wide} {narrow}");
}
