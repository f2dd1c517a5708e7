//! Stake's levels against each other, on the 8x8 board.

use anyhow::{Context, Result};
use gridsolve::stake::{Board, Cell, Level, Solver};
use gridsolve::{Limits, Rng};

/// Random stones before the players take over. Each such opening is played from both sides.
const OPENING_STONES: usize = 4;
/// The top level's work for a move, which is a fraction of its usual second and repeats exactly on one CPU path.
const TOP_NODES: u64 = 60_000;

#[derive(Clone, Copy)]
enum Contestant {
    /// Makes their own largest group as large as one move can.
    Greedy,
    Engine(Level),
}

impl Contestant {
    fn choose(self, solver: &mut Solver, board: &Board, rng: &mut Rng) -> Result<Cell> {
        if let Contestant::Engine(level) = self {
            return Ok(solver.play(board, level, rng.next_u64())?.cell);
        }
        let mut cells = board.empty_cells();
        rng.shuffle(&mut cells);
        let score = |&cell: &Cell| board.play(cell).map_or(0, |after| after.score(board.to_move()));
        cells.into_iter().max_by_key(score).context("the board is full")
    }

    fn name(self) -> String {
        match self {
            Contestant::Greedy => "greedy".to_owned(),
            Contestant::Engine(level) => format!("level {}", level.number()),
        }
    }
}

/// The first player's margin.
fn game(solver: &mut Solver, players: [Contestant; 2], opening: u64) -> Result<i32> {
    let mut board = Board::empty(8, 8)?;
    let mut rng = Rng::new(opening);
    for _ in 0..OPENING_STONES {
        let cells = board.empty_cells();
        board = board.play(cells[rng.below(cells.len())])?;
    }
    while !board.is_full() {
        board = board.play(players[board.to_move() as usize].choose(solver, &board, &mut rng)?)?;
    }
    Ok(board.score(board.to_move()) as i32 - board.score(board.to_move().other()) as i32)
}

/// Prints how the greedy player fares against level 1, and each level against the one below.
pub fn run(limits: &Limits, openings: u64) -> Result<()> {
    let mut solver = Solver::new(limits.clone().nodes(TOP_NODES));
    let levels: Vec<_> = (1..=Level::TOP.number()).filter_map(Level::new).map(Contestant::Engine).collect();
    let neighbours = levels.windows(2).map(|pair| (pair[1], pair[0]));
    println!("\n{:<28} {:>5} {:>10} {:>12}", "match", "games", "score", "mean margin");
    for (upper, lower) in [(Contestant::Greedy, levels[0])].into_iter().chain(neighbours) {
        let mut margins = Vec::new();
        for opening in 0..openings {
            margins.push(game(&mut solver, [upper, lower], opening)?);
            margins.push(-game(&mut solver, [lower, upper], opening)?);
        }
        let mean = |of: fn(i32) -> i32| f64::from(margins.iter().copied().map(of).sum::<i32>()) / margins.len() as f64;
        let score = mean(|margin| 50 + 50 * margin.signum());
        let margin = mean(|margin| margin);
        let name = format!("{} against {}", upper.name(), lower.name());
        println!("{name:<28} {:>5} {score:>9.0}% {margin:>+12.1}", margins.len());
    }
    Ok(())
}
