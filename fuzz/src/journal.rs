//! The checks of the `journal` target.
//!
//! An input is a journal in which a line may end in ` #`. The right checksum is put there, so that a mutated claim gets
//! as far as the parser and the solver.

use std::fmt::Debug;
use std::sync::Arc;

use gridsolve::long::{LeastCost, Problem, Step};
use gridsolve::mayan::{Goal, Question, Rules};
use gridsolve::stake::{Cell, Player};
use gridsolve::{Limits, mayan, stake};
use gridsolve_journal::Journaled;
use gridsolve_journal::format::{self, FormatError, OWN_VERSION};

/// The boards of the seeds in `.ci/fuzz`. Stake's search looks up claims only from 15 empty cells.
const MAYAN_COLUMNS: [&[u8]; 5] = [&[1, 1, 2, 1], &[1, 1], &[], &[2, 1, 2], &[]];
const STAKE_BOARD: &str = "....\n.0..\n....\n....";
const STAKE_SIZE: usize = 4;
/// A Mayan claim that takes more nodes to confirm is left out.
const MOST_NODES: u64 = 2000;

/// Checks one input, and returns how many of its claims reached a solver.
pub fn check(input: &[u8]) -> usize {
    if input.windows(b"stake".len()).any(|word| word == b"stake") {
        let problem = stake::long::Problem(STAKE_BOARD.parse().unwrap());
        let mut claims = read_claims(&problem, input);
        claims.retain(is_true_of_stake);
        let solve = |solver: &mut stake::Solver| solver.solve(&problem.0).unwrap();
        assert_same_answer(&problem, &claims, solve, || coordinate_stake(&problem, &claims));
        claims.len()
    } else {
        let goals = [Goal::Exactly(5), Goal::AtMost(5), Goal::Shortest(Some(5))];
        let question = Question::new(Rules::Mayan, goals[input.len() % goals.len()]);
        let board = mayan::Board::new(&MAYAN_COLUMNS).unwrap();
        let problem = mayan::long::Problem { board, question };
        let mut claims = read_claims(&problem, input);
        claims.retain(is_true_of_mayan);
        let solve = |solver: &mut mayan::Solver| solver.answer(&board, question);
        assert_same_answer(&problem, &claims, solve, || coordinate_mayan(&problem, &claims));
        claims.len()
    }
}

fn limits() -> Limits {
    Limits::default().memory(1 << 16)
}

fn with_checksums(description: &str, input: &[u8]) -> Vec<u8> {
    let complete = |line: &[u8]| match line.strip_suffix(b" #\n") {
        Some(text) => format::with_checksum(description, &String::from_utf8_lossy(text)).into_bytes(),
        None => line.to_vec(),
    };
    input.split_inclusive(|&byte| byte == b'\n').flat_map(complete).collect()
}

/// The input's claims, or none if it is refused. The error must name one of its lines, in words that cannot steer a
/// terminal. A journal that is accepted must give back what is appended to it.
fn read_claims<P: Journaled<Claim: PartialEq + Debug>>(problem: &P, input: &[u8]) -> Vec<P::Claim> {
    let description = problem.description();
    let read = |bytes: &[u8]| format::read(bytes, Some(&description), |line| problem.parse_claim(line));
    let mut journal = with_checksums(&description, input);
    let contents = match read(&journal) {
        Ok(contents) => contents,
        Err(FormatError::AtLine(line, cause)) => {
            assert!(line <= journal.split_inclusive(|&byte| byte == b'\n').count());
            assert!(!cause.to_string().contains(char::is_control), "{cause}");
            return Vec::new();
        }
        Err(FormatError::Io(error)) => panic!("{error}"),
    };
    journal.truncate(contents.length as usize);
    let claims = contents.into_claims();
    journal.extend(format::heading(OWN_VERSION, &description).bytes());
    for claim in &claims {
        journal.extend(format::with_checksum(&description, &problem.format_claim(claim)).bytes());
    }
    assert_eq!(read(&journal).unwrap().into_claims(), [&claims[..], &claims[..]].concat());
    claims
}

/// True claims must change the answer of neither a solver nor a coordinator, whatever boards they are about.
fn assert_same_answer<P: Problem, A: PartialEq + Debug>(
    problem: &P,
    claims: &[P::Claim],
    solve: impl Fn(&mut P::Solver) -> A,
    coordinate: impl FnOnce() -> A,
) {
    if claims.is_empty() {
        return;
    }
    let mut solver = P::solver(limits());
    let expected = solve(&mut solver);
    problem.load_claims(&mut solver, claims, Arc::new(drop), LeastCost::COARSE);
    assert_eq!(solve(&mut solver), expected);
    assert_eq!(coordinate(), expected);
}

fn coordinate_stake(problem: &stake::long::Problem, claims: &[stake::long::Claim]) -> stake::Outcome {
    let mut coordinator = stake::long::Coordinator::new(problem, limits(), claims, Arc::new(drop));
    let mut solver = stake::Solver::new(limits());
    problem.load_claims(&mut solver, claims, Arc::new(drop), LeastCost::COARSE);
    loop {
        let job = match coordinator.step() {
            Step::Answer(answer) => return answer,
            Step::Work(jobs) => jobs[0],
        };
        let (result, nodes) = stake::long::Coordinator::run_job(problem, &mut solver, &job, limits());
        coordinator.on_result(&job, result, nodes).unwrap();
    }
}

fn coordinate_mayan(problem: &mayan::long::Problem, claims: &[mayan::long::Claim]) -> mayan::Answer {
    let mut coordinator = mayan::long::Coordinator::new(problem, limits(), claims, Arc::new(drop));
    match coordinator.step(mayan::long::Capacity { threads: 1, memory: 0 }) {
        Step::Answer(answer) => answer,
        Step::Work(_) => panic!("the coordinator's local solve settles so small a board"),
    }
}

fn is_true_of_mayan(claim: &mayan::long::Claim) -> bool {
    let board = mayan::Board::new(&claim.columns).unwrap();
    let goal = if claim.is_exact { Goal::Exactly(claim.moves) } else { Goal::AtMost(claim.moves) };
    mayan::Solver::new(limits().nodes(MOST_NODES)).is_solvable(&board, Question::new(Rules::Mayan, goal)) == Some(false)
}

/// A Stake claim is true if its verdict holds even when the loser owns every empty cell outside the carrier.
fn is_true_of_stake(claim: &stake::long::Claim) -> bool {
    let [mine, theirs] = claim.stones;
    let holds = |cells: u128, cell: Cell| cells >> (cell.row * STAKE_SIZE + cell.col) & 1 == 1;
    let loser = if claim.reached { Player::One } else { Player::Zero };
    let owners = [(mine, Some(Player::Zero)), (theirs, Some(Player::One)), (claim.carrier, None)];
    let owner = |cell| owners.iter().find(|&&(cells, _)| holds(cells, cell)).map_or(Some(loser), |&(_, owner)| owner);
    let row = |row| (0..STAKE_SIZE).map(|col| owner(Cell::new(row, col))).collect();
    let rows: Vec<Vec<_>> = (0..STAKE_SIZE).map(row).collect();
    let board = stake::Board::new(&rows, Some(Player::Zero)).unwrap();
    if !claim.reached {
        return margin(&board) < claim.target;
    }
    // A win with no marked move says that every move wins. That is not checked, so such a claim is left out.
    let mut marked_moves = board.empty_cells().into_iter().filter(|&cell| holds(claim.best_move, cell));
    claim.best_move != 0 && marked_moves.all(|cell| -margin(&board.play(cell).unwrap()) >= claim.target)
}

/// The mover's margin under perfect play.
fn margin(board: &stake::Board) -> i32 {
    match stake::Solver::new(limits()).solve(board) {
        Ok(stake::Outcome::Solved { margin, .. }) => margin,
        Ok(stopped) => panic!("{stopped:?}"),
        Err(_) => board.score(board.to_move()) as i32 - board.score(board.to_move().other()) as i32,
    }
}
