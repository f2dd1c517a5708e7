//! Times the engines on one thread, on generated cases, beside their peers.

mod matches;
mod minimax_peer;
mod program_peer;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use clap::Parser;
use gridsolve::{CpuPath, Limits, Stats, mayan, stake};

/// Times the engines on one thread, on generated cases. The node counts repeat exactly on one CPU path.
#[derive(Parser)]
struct Options {
    /// A Mayan program in the judge's format, run once for each contest case
    #[arg(long, value_name = "PROGRAM")]
    mayan_peer: Vec<PathBuf>,
    /// A Stake program in the judge's format, run once on all contest cases
    #[arg(long, value_name = "PROGRAM")]
    stake_peer: Vec<PathBuf>,
    /// The openings of each match between Stake's levels, each played from both sides; 0 for no matches
    #[arg(long, value_name = "N", default_value_t = 20)]
    openings: u64,
    /// Search without special instructions
    #[arg(long)]
    portable: bool,
}

fn report(set: &str, cases: usize, stats: Stats) -> Duration {
    println!("{set:<28} {cases:>5} {:>10.4} {:>12}", stats.elapsed.as_secs_f64(), stats.nodes);
    stats.elapsed
}

fn report_peer(name: &str, ours: Duration, (elapsed, differing): (Duration, usize)) {
    let seconds = elapsed.as_secs_f64();
    let ratio = elapsed.div_duration_f64(ours);
    println!("  {name:<32} {seconds:>10.4}   {ratio:.0} times as long, {differing} answers differ");
}

fn mayan_levels(moves: u32, count: usize) -> Result<Vec<mayan::Level>> {
    let mut levels = Vec::new();
    for (blocks, colours) in [(21, 5), (27, 6), (30, 8)] {
        let mut recipe = mayan::Recipe::new(moves);
        recipe.blocks = Some(blocks);
        recipe.colours = Some(colours);
        let mut generator = mayan::Generator::new(recipe, 1, Limits::default())?;
        for _ in 0..count {
            levels.push(generator.generate()?);
        }
    }
    Ok(levels)
}

fn bench_mayan(limits: &Limits, peers: &[PathBuf]) -> Result<()> {
    let mut levels = [mayan_levels(5, 2)?, mayan_levels(6, 2)?].concat();
    let mut solver = mayan::Solver::new(limits.clone());
    let mut cases = Vec::new();
    for level in &mut levels {
        level.moves = Some(5);
        let outcome = solver.solve(&level.board, level.question());
        let answer =
            outcome.moves().map_or("-1\n".to_owned(), |moves| moves.iter().map(|m| format!("{m}\n")).collect());
        cases.push((level.to_judge().unwrap_or_default(), vec![answer]));
    }
    let ours = report("mayan, 5 moves, half -1", levels.len(), solver.stats());
    for peer in peers {
        report_peer(&peer.display().to_string(), ours, program_peer::run(peer, &cases)?);
    }

    let levels = mayan_levels(9, 2)?;
    let mut solver = mayan::Solver::new(limits.clone());
    for level in &levels {
        solver.solve(&level.board, level.question().with_goal(mayan::Goal::Shortest(None)));
    }
    report("mayan, shortest is 9 moves", levels.len(), solver.stats());
    Ok(())
}

/// A position, its best move and its margin.
type Solved = (stake::Board, stake::Cell, i32);

/// Solves 8x8 positions, and returns them with the time taken.
fn stake_set(limits: &Limits, empty: usize, count: usize) -> Result<(Vec<Solved>, Duration)> {
    let mut generator = stake::Generator::new(stake::Recipe::new(8, empty), 1, Limits::default())?;
    let mut solver = stake::Solver::new(limits.clone());
    let mut solved = Vec::new();
    for _ in 0..count {
        let board = generator.generate()?;
        let stake::Outcome::Solved { best, margin } = solver.solve(&board)? else { bail!("stopped without a limit") };
        solved.push((board, best, margin));
    }
    Ok((solved, report(&format!("stake, 8x8, {empty} empty"), count, solver.stats())))
}

fn bench_stake(limits: &Limits, peers: &[PathBuf]) -> Result<()> {
    for (empty, count) in [(10, 2000), (14, 40)] {
        let (solved, ours) = stake_set(limits, empty, count)?;
        let start = Instant::now();
        let differing = solved.iter().filter(|(board, _, margin)| minimax_peer::margin(board) != *margin).count();
        report_peer("minimax crate (margins only)", ours, (start.elapsed(), differing));

        let input = solved.iter().filter_map(|(board, ..)| board.to_judge()).collect::<String>() + "0\n";
        let case = [(input, solved.iter().map(|(_, best, margin)| format!("{best} {margin}\n")).collect())];
        for peer in peers.iter().filter(|_| empty == 10) {
            report_peer(&peer.display().to_string(), ours, program_peer::run(peer, &case)?);
        }
    }
    stake_set(limits, 22, 20).map(drop)
}

fn main() -> Result<()> {
    let options = Options::parse();
    let cpu = if options.portable { CpuPath::Portable } else { CpuPath::detect() };
    println!("One thread, {cpu} path.\n{:<28} {:>5} {:>10} {:>12}", "set", "cases", "seconds", "nodes");
    bench_mayan(&Limits::default().cpu(cpu), &options.mayan_peer)?;
    bench_stake(&Limits::default().cpu(cpu), &options.stake_peer)?;
    if options.openings > 0 {
        matches::run(&Limits::default().cpu(cpu), options.openings)?;
    }
    Ok(())
}
