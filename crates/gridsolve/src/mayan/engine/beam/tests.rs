use super::*;
use crate::cpu::Portable;
use crate::mayan::{Board, Move, Rules};
use crate::{Limits, Rng};

const AIM: Aim = Aim { moves: 40, width: 32, temper: 0, roams: false };

/// Boards of six rows, with three blocks each of ten colours.
fn boards(count: usize) -> Vec<Board> {
    let (mut rng, mut bag) = (Rng::new(1), (0..30).map(|at| 1 + at % 10).collect::<Vec<u8>>());
    let shuffled = std::iter::repeat_with(|| {
        rng.shuffle(&mut bag);
        Board::new(bag.as_chunks::<6>().0)
    });
    shuffled.flatten().take(count).collect()
}

fn solution<G: Guide<u64>>(
    cpu: impl Cpu,
    guide: impl Fn(Aim) -> G,
    threads: usize,
    board: &Board,
    aim: Aim,
) -> Option<Vec<Move>> {
    let limits = Limits::default();
    let beam =
        Beam { cpu, movegen: Movegen::new(5, Rules::Mayan, false, false), control: &SearchControl::start(&limits) };
    let mut bounds: Vec<_> = (0..threads).map(|_| Bound::new(5, &limits)).collect();
    let shot = beam.follow(guide, bounds.iter_mut().collect(), &board.planes.repacked(), aim, |_| ());
    let Ok(Shot::Hit(line)) = shot else { return None };
    let line: Vec<_> = line.into_iter().map(Drag::to_move::<u64>).collect();
    assert_eq!(line.iter().fold(*board, |board, &played| board.play(played, Rules::Mayan).unwrap()).blocks(), 0);
    Some(line)
}

fn learned(aim: Aim) -> Learned<'static> {
    Learned::new(&network::FITTED, aim.width)
}

/// A miss counts as the longest solution.
fn total(boards: &[Board], solve: impl Fn(&Board) -> Option<Vec<Move>>) -> usize {
    boards.iter().map(|board| solve(board).map_or(AIM.moves as usize, |line| line.len())).sum()
}

#[test]
fn the_network_saves_two_moves_a_board_over_the_rule_of_thumb() {
    let boards = boards(12);
    let by_network = total(&boards, |board| solution(Portable, learned, 1, board, AIM));
    let by_thumb = total(&boards, |board| solution(Portable, RuleOfThumb::new, 1, board, AIM));
    assert!(by_network + 2 * boards.len() <= by_thumb, "{by_network} {by_thumb}");
}

#[test]
fn both_cpu_paths_follow_the_same_boards() {
    let Some(tuned) = Limits::default().cpu.token() else { return };
    let lines: Vec<_> = boards(8).iter().map(|board| solution(tuned, learned, 1, board, AIM)).collect();
    assert!(lines.iter().flatten().count() >= 4);
    assert!(boards(8).iter().map(|board| solution(Portable, learned, 1, board, AIM)).eq(lines));
}

#[test]
fn threads_share_one_wide_beam() {
    let boards = boards(4);
    let narrow = total(&boards, |board| solution(Portable, learned, 1, board, Aim { width: 8, ..AIM }));
    let wide = total(&boards, |board| solution(Portable, learned, 3, board, Aim { width: 3 * LANE_WIDTH + 1, ..AIM }));
    assert!(wide + boards.len() <= narrow, "{wide} {narrow}");
}
