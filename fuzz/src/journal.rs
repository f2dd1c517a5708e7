//! The checks of the `journal` target.
//!
//! An input is a journal in which a line may end in ` #`. The right checksum is put there, so that a mutated claim gets
//! as far as the parser and the solver.

use std::fmt::Debug;

use gridsolve::long::{ClaimOf, Coordinator, LeastCost, Problem, SolverOf, Step};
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
        assert_same_answer::<stake::long::Coordinator>(&problem, &claims, |solver| solver.solve(&problem.0).unwrap());
        claims.len()
    } else {
        let goals = [Goal::Exactly(5), Goal::AtMost(5), Goal::Shortest(Some(5))];
        let question = Question::new(Rules::Mayan, goals[input.len() % goals.len()]);
        let board = mayan::Board::new(&MAYAN_COLUMNS).unwrap();
        let problem = mayan::long::Problem { board, question };
        let mut claims = read_claims(&problem, input);
        claims.retain(is_true_of_mayan);
        assert_same_answer::<mayan::long::Coordinator>(&problem, &claims, |solver| solver.answer(&board, question));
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
fn assert_same_answer<C: Coordinator<Answer: PartialEq + Debug>>(
    problem: &C::Problem,
    claims: &[ClaimOf<C>],
    solve: impl Fn(&mut SolverOf<C>) -> C::Answer,
) {
    if claims.is_empty() {
        return;
    }
    let mut solver = C::Problem::solver(limits());
    let expected = solve(&mut solver);
    let sink = std::sync::Arc::new(drop);
    problem.load_claims(&mut solver, claims, sink.clone(), LeastCost::COARSE);
    assert_eq!(solve(&mut solver), expected);

    let mut coordinator = C::new(problem, limits(), claims, sink);
    loop {
        let job = match coordinator.step() {
            Step::Answer(answer) => return assert_eq!(answer, expected),
            Step::Jobs(mut jobs) => jobs.swap_remove(0),
        };
        let (result, nodes) = C::run_job(problem, &mut solver, &job, limits());
        coordinator.on_result(&job, result, nodes).unwrap();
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
